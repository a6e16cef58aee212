import { quote } from '../../text/printable.js';
import { didYouMean } from '../../text/spelling.js';
import { the } from '../../world/things.js';
import type { Action, Phrased } from '../verb.js';
import type { Grammar, Reading } from './grammar.js';
import { meanings } from './names.js';
import { isPuzzled, type Nouns } from './nouns.js';
import type { Puzzlement } from './puzzlement.js';
import { type Token, typedText } from './tokens.js';
import { isQuestion, understand } from './understand.js';

/** What a command is read against. */
interface Setting<V extends Phrased> {
  readonly grammar: Grammar<V>;
  readonly nouns: Nouns;
  isUsable(verb: Phrased): boolean;
}

/** Of the ways in which readings of a command fail, a question says most about what the player meant. */
function helpfulness(puzzlement: Puzzlement): number {
  if (puzzlement.choices) return 2;
  return isQuestion(puzzlement) ? 1 : -Number(puzzlement.isFarFetched === true);
}

/** The refusal for an order ashore, or for a landsman's command at sea. */
function misplaced({ verb, fills }: Reading<Phrased>, otherwise?: Puzzlement): Puzzlement {
  if (otherwise && (fills.length > 0 || verb.where === 'afloat')) return otherwise;
  return verb.where === 'afloat'
    ? { reason: 'That is an order for a boat, and you are not at sea.' }
    : { reason: 'You cannot do that at sea. "help" lists the orders, and "abandon" gives up the voyage.' };
}

function unreadable(
  { grammar, nouns, isUsable }: Setting<Phrased>,
  command: string,
  tokens: readonly Token[],
): Puzzlement {
  const culprit = tokens.slice(0, 1);
  const opener = culprit[0]?.word ?? '';
  const typed = quote(typedText(command, culprit));
  if (grammar.startingWith(opener).some(({ verb }) => !verb.secret)) {
    return { reason: `I understood ${typed}, but not the rest. Try "help ${opener}".` };
  }
  const [thing] = meanings(tokens, nouns.reach);
  if (thing)
    return { reason: `What do you want to do with ${the(thing)}? You could examine it, for a start.` };
  const advice = didYouMean(opener, grammar.firstWords(isUsable)) || ' Type "help" for some that I do.';
  return { reason: `I do not know the word ${typed}.${advice}`, culprit };
}

/** The actions of the likeliest reading that makes sense here, or else the most helpful reason why none does. */
export function interpret<V extends Phrased>(setting: Setting<V>, command: string): Action<V>[] | Puzzlement {
  const { grammar, nouns, isUsable } = setting;
  const { tokens, readings } = grammar.analyse(command);
  let best: Puzzlement | undefined;
  for (const reading of readings) {
    if (!isUsable(reading.verb) || (best && reading.missing && helpfulness(best) > 0)) continue;
    const result = understand(reading, command, nouns);
    if (!isPuzzled(result)) return result;
    if (!best || helpfulness(result) > helpfulness(best)) best = result;
  }
  const [likeliest] = readings;
  if (likeliest && !isUsable(likeliest.verb)) return misplaced(likeliest, best);
  return best ?? unreadable(setting, command, tokens);
}
