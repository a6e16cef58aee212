import { uniqueBy } from '../../collections.js';
import { isDark } from '../../rules/conditions.js';
import { factsOf, narratorOf } from '../../rules/draft.js';
import { holderOf, holdersAround, isClosed } from '../../rules/holders.js';
import { thingsRemembered } from '../../rules/memory.js';
import { recite } from '../../rules/prose.js';
import { thingsInReach } from '../../rules/reach.js';
import { cardinalOf, ordinalOf } from '../../text/english.js';
import { quote } from '../../text/printable.js';
import { type Room, roomOf, type Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import {
  bareName,
  type Holder,
  isCreature,
  isHolder,
  isPortable,
  The,
  type Thing,
  the,
} from '../../world/things.js';
import { roomsSeen } from '../../world/whereabouts.js';
import type { Phrased } from '../verb.js';
import { isHeld, isLoose } from '../verbs/carry.js';
import { describeAbsence } from './absence.js';
import { isMentioned, type Parsed, parsed, unclear, unknownRoom, unseenThing, whichOf } from './failure.js';
import { fits, isPlural, isWholeName, meanings, type NounPreference } from './names.js';
import { hasSameName } from './naming.js';
import { type Token, typedText } from './tokens.js';
import { placeBeyond } from './ways.js';

type Suits = (thing: Thing) => boolean;

/** What a slot of a command is best filled with. */
interface Wanted extends NounPreference<Thing> {
  readonly suits: Suits;
  /** What `all` takes in, if not all that suits. */
  readonly isAmongAll?: Suits;
}

/** What the pronouns stand for. */
export interface Mentions {
  /** The last thing, or group of things, that a command named. */
  readonly latest: readonly Thing[];
  readonly object?: Thing;
  readonly creature?: Thing;
}

const PRONOUNS = new Set(['it', 'that', 'him', 'her', 'them']);
const isPersonal = (word: string) => word === 'him' || word === 'her';
const TOO_MUCH = 'That is too much at once. Name what you mean.';
const ONLY_WHAT_IS_CARRIED = 'It is too dark to find anything but what you carry.';
const EVERYTHING = new Set(['all', 'everything', 'both']);
const EXCEPT = new Set(['except', 'but']);
const AND = new Set(['and', ',', '&']);
/** Of a name that has "and" in it. */
const MOST_PARTS = 4;
const FILLERS = new Set(['of', 'the', 'items', 'things']);

/** The phrases of a list. A name that has "and" in it is kept whole. */
function listed(tokens: readonly Token[], reach: readonly Thing[]): (readonly Token[])[] {
  const breaks = [...tokens.flatMap(({ word }, at) => (AND.has(word) ? at : [])), tokens.length];
  const phrases: (readonly Token[])[] = [];
  for (let start = 0; start < tokens.length; ) {
    const [shortest = [], ...longer] = breaks
      .flatMap((end) => (end >= start ? [tokens.slice(start, end)] : []))
      .slice(0, MOST_PARTS);
    const phrase =
      longer.findLast((each) => shortest.length > 0 && reach.some((thing) => isWholeName(each, thing))) ??
      shortest;
    if (phrase.length > 0) phrases.push(phrase);
    start += phrase.length + 1;
  }
  return phrases;
}

/** Finds what the noun phrases of one command refer to, among what the player can see. */
export class Nouns {
  private inReach?: Thing[];
  private source?: Holder;

  constructor(
    readonly scenario: Scenario,
    readonly state: State,
    private readonly command: string,
    private readonly mentions: Mentions,
  ) {}

  get reach(): Thing[] {
    this.inReach ??= thingsInReach(this.scenario, this.state);
    return this.inReach;
  }

  suiting({ suits, isMoot }: Phrased): Wanted {
    const { scenario, state, source } = this;
    if (source)
      return {
        suits: (thing) => isPortable(thing) && holderOf(factsOf(scenario, state), thing.id) === source,
      };
    return {
      suits: (thing) => suits?.(thing, scenario, state) ?? true,
      isMoot: isMoot && ((thing) => isMoot(thing, scenario, state)),
    };
  }

  private readonly isHeld: Suits = (thing) => isHeld(thing, this.scenario, this.state);

  get asTool(): Wanted {
    return {
      suits: this.isHeld,
      isMoot: (thing) => !this.isHeld(thing),
      isAmongAll: (thing) => isLoose(thing, this.scenario, this.state),
    };
  }

  /** What suits a verb that says where from, when that is no holder. `all` is then only what lies loose, and nobody has any. */
  suitingFrom(tokens: readonly Token[], verb: Phrased): Wanted {
    const wanted = this.suiting(verb);
    const facts = factsOf(this.scenario, this.state);
    const isFromSomeone = meanings(tokens, this.reach).some(isCreature);
    return {
      ...wanted,
      isAmongAll: (thing) => !isFromSomeone && wanted.suits(thing) && !holderOf(facts, thing.id),
    };
  }

  /** The same, but seeing only what is in or on a holder, if that is what a phrase names. */
  within(tokens: readonly Token[]): Nouns | undefined {
    const [holder] = meanings(tokens, this.reach.filter(isHolder));
    if (!holder) return undefined;
    const facts = factsOf(this.scenario, this.state);
    const narrowed = new Nouns(this.scenario, this.state, this.command, this.mentions);
    narrowed.inReach = this.reach.filter(
      (thing) => thing.kind === 'item' && holdersAround(facts, thing.id).includes(holder),
    );
    narrowed.source = holder;
    return narrowed;
  }

  /** What a verb with no object could be meant for: things in hand, where any of those suit. */
  likely(verb: Phrased): Thing[] {
    const suited = this.reach.filter(this.suiting(verb).suits);
    return suited.some(this.isHeld) ? suited.filter(this.isHeld) : suited;
  }

  /** One phrase, which may be `all`, a list, a number or a pronoun, and so may mean several things. */
  things(tokens: readonly Token[], wanted: Wanted, verb: Phrased): Parsed<Thing[]> {
    const whole = meanings(tokens, this.reach, wanted);
    if (whole.length === 1) return parsed(whole);
    if (whole.length > 1)
      return verb.several && isPlural(tokens, whole) ? parsed(whole) : this.single(tokens, whole);
    const [first, second] = tokens;
    if (first && !second && PRONOUNS.has(first.word)) return this.pronoun(first, wanted.suits);
    if (first && EVERYTHING.has(first.word)) return this.everything(tokens.slice(1), wanted, verb);
    const phrases = listed(tokens, this.reach);
    if (phrases.length < 2) return this.numbered(tokens, wanted, verb) ?? this.unseen(tokens);
    const things = new Set<Thing>();
    for (const phrase of phrases) {
      const found = this.things(phrase, wanted, verb);
      if (found.kind !== 'parsed') return found;
      for (const thing of found.value) things.add(thing);
    }
    return parsed([...things]);
  }

  /** Something that is in reach, or else that the player has seen elsewhere. */
  known(tokens: readonly Token[], verb: Phrased): Parsed<Thing[]> {
    const wanted = this.suiting(verb);
    const found = meanings(
      tokens,
      [...new Set([...this.reach, ...thingsRemembered(this.scenario, this.state)])],
      wanted,
    );
    const near = found.filter((thing) => this.reach.includes(thing));
    if (found.length > 0) return this.single(tokens, near.length > 0 ? near : found);
    const word = tokens.length === 1 ? (tokens[0]?.word ?? '') : '';
    const meant = isPersonal(word)
      ? this.mentions.creature
      : PRONOUNS.has(word) && this.mentions.latest.at(-1);
    if (meant) return parsed([meant]);
    const phrase = quote(typedText(this.command, tokens).replace(/^(?:the|an?) /i, ''));
    return unclear(`You do not remember seeing any ${phrase}.`, tokens);
  }

  /** "two rocks", "the second coin", "the other key". */
  private numbered(tokens: readonly Token[], { suits }: Wanted, verb: Phrased): Parsed<Thing[]> | undefined {
    const [first, ...rest] = tokens[0]?.word === 'the' ? tokens.slice(1) : tokens;
    const place = first?.word === 'other' ? 2 : ordinalOf(first?.word ?? '');
    const number = place ?? cardinalOf(first?.word ?? '');
    const noun = rest.filter(({ word }, at) => at > 0 || word !== 'of');
    const fitting =
      number === undefined || noun.length === 0 ? [] : this.reach.filter((thing) => fits(noun, thing));
    if (number === undefined || fitting.length === 0) return undefined;
    if (place === undefined && number > 1 && !verb.several) return unclear(TOO_MUCH);
    const named = meanings(noun, fitting).filter((thing) => isWholeName(noun, thing));
    const alike = fitting.filter((thing) => named.some((each) => hasSameName(each, thing)));
    const among = place === undefined ? fitting.filter(suits) : alike.length > 1 ? alike : fitting;
    if (among.length < number)
      return unclear(
        `There ${among.length === 1 ? 'is' : 'are'} ${among.length > 0 ? `only ${among.length}` : 'none'} to ${verb.name}.`,
      );
    return parsed(among.slice(place === undefined ? 0 : number - 1, number));
  }

  room(tokens: readonly Token[]): Parsed<Room> {
    const visited = roomsSeen(this.scenario, this.state);
    const found = meanings(tokens, visited);
    const [room] = found;
    if (!room) return unknownRoom(this.command, tokens, visited);
    return found.every(({ name }) => name === room.name)
      ? parsed(room)
      : whichOf(tokens, found, ({ name }) => name);
  }

  /** There is no asking "which?" of things that have the same name: "the second" tells those apart. */
  private single(tokens: readonly Token[], found: Thing[]): Parsed<Thing[]> {
    const choices = uniqueBy(found, bareName);
    return choices.length === 1 ? parsed(choices) : whichOf(tokens, choices, the);
  }

  private unseen(tokens: readonly Token[]): Parsed<Thing[]> {
    const { scenario, state, source } = this;
    if (source) return unclear(this.lacking(source, 'no such thing'), tokens);
    if (isDark(factsOf(scenario, state))) return unclear(ONLY_WHAT_IS_CARRIED, tokens);
    const { description, sides } = roomOf(scenario, state.room);
    const prose = [description, ...Object.values(sides).map((side) => side.description)];
    const isInScene = isMentioned(tokens, recite(narratorOf(scenario, state), prose.flat()));
    const beyond = placeBeyond(scenario, state, tokens, isInScene);
    if (beyond) return parsed([beyond]);
    const absence = isInScene ? undefined : describeAbsence(scenario, state, tokens, this.reach);
    return absence ? unclear(absence, tokens) : unseenThing(this.command, tokens, this.reach, isInScene);
  }

  private lacking(holder: Holder, what: string): string {
    const isShut = isClosed(factsOf(this.scenario, this.state), holder);
    return isShut ? `${The(holder)} is closed.` : `There is ${what} ${holder.holds.how} ${the(holder)}.`;
  }

  private pronoun(token: Token, suits: Suits): Parsed<Thing[]> {
    const { latest, object, creature } = this.mentions;
    const reach = new Set(this.reach);
    const here = (thing: Thing | undefined): thing is Thing => thing !== undefined && reach.has(thing);
    if (token.word === 'them' && latest.some(here)) return parsed(latest.filter(here));
    const personal = isPersonal(token.word);
    const company = this.reach.filter(isCreature);
    const meant = personal
      ? [creature, company.length === 1 ? company[0] : undefined]
      : [latest.at(-1), object, creature];
    const thing =
      meant.filter(here).find(suits) ?? (personal ? meant.find(here) : meant.slice(0, 1).find(here));
    if (thing) return parsed([thing]);
    const [gone] = meant;
    const reason = gone ? `You no longer see ${the(gone)}.` : `It is not clear what "${token.word}" means.`;
    return unclear(reason, [token]);
  }

  private everything(rest: readonly Token[], wanted: Wanted, verb: Phrased): Parsed<Thing[]> {
    if (!verb.several) return unclear(TOO_MUCH);
    const { suits, isAmongAll = suits } = wanted;
    const exceptAt = rest.findIndex(({ word }) => EXCEPT.has(word));
    const kind = (exceptAt < 0 ? rest : rest.slice(0, exceptAt)).filter(({ word }) => !FILLERS.has(word));
    let things = this.reach.filter((thing) => isAmongAll(thing) && (kind.length === 0 || fits(kind, thing)));
    const exceptions = exceptAt < 0 ? [] : rest.slice(exceptAt + 1).filter(({ word }) => word !== 'for');
    if (exceptAt >= 0 && exceptions.length === 0) return unclear('All except what?');
    for (const phrase of listed(exceptions, this.reach)) {
      const found = this.things(phrase, wanted, verb);
      if (found.kind !== 'parsed' && found.kind !== 'ambiguous') return found;
      const spared = new Set<object>(found.kind === 'parsed' ? found.value : found.choices);
      things = things.filter((thing) => !spared.has(thing));
    }
    if (things.length > 0) return parsed(things);
    if (!this.source && isDark(factsOf(this.scenario, this.state))) return unclear(ONLY_WHAT_IS_CARRIED);
    return unclear(
      this.source
        ? this.lacking(this.source, `nothing to ${verb.name}`)
        : `There is nothing to ${verb.name}.`,
    );
  }
}
