import { isSlot, partsOf, usualWords } from '../../game/parser/grammar.js';
import { isUsable } from '../../game/parser/parser.js';
import { RESERVED } from '../../game/parser/reserved.js';
import { tokenise } from '../../game/parser/tokens.js';
import { HELP_GROUPS, type Phrased } from '../../game/verb.js';
import { list } from '../../text/english.js';
import { quote } from '../../text/printable.js';
import { didYouMean } from '../../text/spelling.js';
import { isAtSea } from '../../world/state.js';
import { answered, type Command, type CommandContext, type CommandResult, declined } from '../command.js';

const PARSER_WORDS: readonly Phrased[] = [
  {
    name: 'again',
    phrasings: ['again|g'],
    help: { group: 'The game', summary: 'Repeat your last command.', examples: ['g'] },
  },
  {
    name: 'oops',
    phrasings: ['oops <word>'],
    help: {
      group: 'The game',
      summary: 'Correct the one word that was not understood.',
      examples: ['oops lamp'],
    },
  },
];

function overview({ parser, scenario, state }: CommandContext): CommandResult {
  const listed = [...parser.grammar.verbs.filter((verb) => isUsable(verb, scenario, state)), ...PARSER_WORDS];
  const groups = HELP_GROUPS.flatMap((group) => {
    const names = new Set(listed.filter(({ help }) => help?.group === group).map(({ name }) => name));
    return names.size > 0 ? `${group}: ${[...names].join(', ')}` : [];
  });
  const [example, chain] = isAtSea(state) ? ['tack', 'sail up. wait 5'] : ['take', 'n. take all'];
  return answered(
    [...groups, `"help ${example}" explains one. Commands can be chained: "${chain}".`].join('\n'),
  );
}

const usage = (phrasing: string) =>
  partsOf(phrasing)
    .flatMap((part) => (isSlot(part) ? `<${part.label}>` : usualWords(part)))
    .join(' ');

const openers = ({ phrasings }: Phrased) =>
  phrasings.flatMap((phrasing) =>
    partsOf(phrasing)
      .slice(0, 1)
      .flatMap((part) => (isSlot(part) ? [] : part.words)),
  );

function explain(verb: Phrased): string {
  const { name, phrasings, help } = verb;
  const others = [...new Set(openers(verb))].filter((word) => word !== name.split(' ')[0]);
  return [
    `${usage(phrasings[0] ?? name)}: ${help?.summary ?? 'Try it wherever it seems to fit.'}`,
    ...(others.length > 0 ? [`Also: ${others.join(', ')}.`] : []),
    ...(help?.examples.length ? [`For example: ${list(help.examples.map(quote), 'or')}.`] : []),
  ].join('\n');
}

function about({ parser, scenario, state }: CommandContext, topic: string): CommandResult {
  const tokens = tokenise(topic);
  const words = tokens.map(({ word }) => word).join(' ');
  const verbs = [...parser.grammar.verbs, ...PARSER_WORDS].filter(({ secret }) => !secret);
  const usableFirst = verbs.toSorted(
    (a, b) => Number(isUsable(b, scenario, state)) - Number(isUsable(a, scenario, state)),
  );
  const verb =
    usableFirst.find(({ name }) => name === words) ??
    parser.grammar.read(tokens).find((reading) => !reading.verb.secret)?.verb ??
    usableFirst.find((each) => openers(each).includes(words));
  if (verb)
    return answered(explain(usableFirst.find(({ name, help }) => help && name === verb.name) ?? verb));
  return declined(`There is no command ${quote(topic)}.${didYouMean(words, verbs.flatMap(openers))}`);
}

export const help: Command = {
  kind: 'command',
  name: 'help',
  phrasings: RESERVED.help,
  where: 'anywhere',
  help: { group: 'The game', summary: 'List the commands, or explain one.', examples: ['help', 'help take'] },
  run: (session, { text }) => (text === undefined ? overview(session) : about(session, text)),
};
