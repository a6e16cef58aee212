import * as z from 'zod';
import { list } from '../text/english.js';
import { quote } from '../text/printable.js';
import { withPlainSpaces } from '../text/words.js';
import type { Condition, Effect, Prose, Sentence } from '../world/rules.js';
import { PLAYER } from '../world/things.js';
import { together } from './cross-check.js';
import { actualKind, type Declared, type IdKind } from './declared.js';

/** Text that is shown on one line. */
export const oneLine = z
  .string()
  .overwrite((text) => text.replace(/[^\S\u00a0]+/g, ' ').trim())
  .min(1)
  .max(200);

/** Text that is matched rather than shown, so that a no-break space in it is an ordinary one. */
export const code = z.string().overwrite(withPlainSpaces);

/** `z.int()`, except that a fraction does not stop the cross-checks above it. */
export const integer = z
  .number()
  .check(({ value, issues }) => {
    if (!Number.isInteger(value)) issues.push({ code: 'invalid_type', expected: 'int', input: value });
  })
  .meta({ type: 'integer' });

export const oneOrMany = <Value>(one: z.ZodType<Value>) =>
  z.union([one, z.array(one)]).transform((value): Value[] => (Array.isArray(value) ? value : [value]));

export const art = z.string().max(20_000);

const isGiven = <Value>(value: Value | undefined): value is Value => value !== undefined;

/** An unknown key has been complained of already, so it counts as something. */
function needsSomething(given: object, context: z.RefinementCtx, keys: readonly string[]): void {
  if (context.issues.length > 0 || Object.values(given).some(isGiven)) return;
  context.addIssue({ code: 'custom', message: `give one of ${list(keys, 'or')}` });
}

/** The parts that a scenario is written in: references, conditions, effects and prose. */
export function vocabulary(declared: Declared) {
  function idOf(kinds: readonly IdKind[], ...also: string[]) {
    const known = new Set([...kinds.flatMap((kind) => [...declared[kind]]), ...also]);
    const complaint = kinds[0] === 'flag' ? 'no event sets the flag' : `no ${list(kinds, 'or')} has the id`;
    return code.refine((id) => known.has(id), {
      error: ({ input }) => `${complaint} ${quote(String(input))}${actualKind(declared, String(input))}`,
      params: { known },
    });
  }
  const id = {
    room: idOf(['room']),
    place: idOf(['room'], PLAYER),
    item: idOf(['item']),
    monster: idOf(['monster']),
    character: idOf(['character']),
    creature: idOf(['character', 'monster']),
    movable: idOf(['item', 'monster', 'character']),
    voyage: idOf(['voyage']),
    quest: idOf(['quest']),
    flag: idOf(['flag']),
  };

  const nested: z.ZodType<Condition> = z.lazy(() => condition);
  const tests = {
    at: id.room.transform((at) => ({ at })).describe('The player is in this room.'),
    has: id.item.transform((has) => ({ has })).describe('The player carries this item.'),
    dead: id.monster.transform((dead) => ({ dead })).describe('This monster is dead.'),
    flag: id.flag.transform((flag) => ({ flag })).describe('This flag is set.'),
    with: id.creature
      .transform((who) => ({ with: who }))
      .describe("This character or monster is in the player's room."),
    is: id.movable.describe('This thing is in the room that "in" names.'),
    in: id.room.describe('Goes with "is".'),
    all: z
      .array(nested)
      .transform((all) => ({ all }))
      .describe('All of these hold.'),
    any: z
      .array(nested)
      .transform((any) => ({ any }))
      .describe('At least one of these holds.'),
    not: nested.transform((not) => ({ not })).describe('This does not hold.'),
  };
  const condition = z
    .strictObject(tests)
    .partial()
    .superRefine((given, context) => needsSomething(given, context, Object.keys(tests)))
    .refine((given) => isGiven(given.is) === isGiven(given.in), together('"is" and "in" go together'))
    .transform(({ is, in: room, ...others }): Condition => {
      const all = [...Object.values(others), is && room ? { is, in: room } : undefined].filter(isGiven);
      return all.length === 1 && all[0] ? all[0] : { all };
    })
    .meta({ id: 'condition' });

  const deeds = {
    put: id.movable.describe('Moves a thing to the room that "in" names.'),
    in: id.room.describe('Goes with "put".'),
    set: code
      .min(1)
      .transform((set) => ({ set }))
      .describe('Sets a flag.'),
    clear: id.flag.transform((clear) => ({ clear })).describe('Clears a flag.'),
    remove: id.movable.transform((remove) => ({ remove })).describe('Takes a thing out of play.'),
    give: id.item
      .transform((give) => ({ give }))
      .describe("Puts an item in the player's hands. What they cannot carry falls."),
    follow: id.character.transform((follow) => ({ follow })).describe('Makes a character follow the player.'),
    dismiss: id.character.transform((dismiss) => ({ dismiss })).describe('Stops a character following.'),
    teleport: id.room.transform((teleport) => ({ teleport })).describe('Moves the player to a room.'),
    lose: z
      .string()
      .transform((lose) => ({ lose }))
      .describe('Loses the game, with these words.'),
  };
  const effect = z
    .strictObject(deeds)
    .partial()
    .superRefine((given, context) => needsSomething(given, context, Object.keys(deeds)))
    .refine((given) => isGiven(given.put) === isGiven(given.in), together('"put" and "in" go together'))
    .transform(({ put, in: room, ...others }): Effect[] =>
      [put && room ? { put, in: room } : undefined, ...Object.values(others)].filter(isGiven),
    )
    .meta({ id: 'effect' });

  const sentence = z.union([
    z.string().transform((text): Prose => [{ text }]),
    z
      .strictObject({
        when: condition.describe('Chooses between "text" and "else".'),
        text: z.string().default('').describe('Shown while the condition holds.'),
        else: z.string().default('').describe('Shown while it does not.'),
      })
      .transform(
        ({ when, text, else: otherwise }): Prose => [
          { when, text },
          { when: { not: when }, text: otherwise },
        ],
      ),
  ]);
  const prose = z
    .union([sentence, z.array(sentence).transform((parts) => parts.flat())])
    .transform(
      (parts): Prose => parts.map((part) => ({ ...part, text: part.text.trim() })).filter(({ text }) => text),
    )
    .meta({ id: 'prose' });

  const always = art.transform((text): Sentence => ({ text }));
  const sometimes = z.strictObject({
    when: condition.describe('This version is shown while the condition holds, unless an earlier one is.'),
    text: art.describe('ASCII art.'),
  });
  const picture = z
    .union([always.transform((only) => [only]), z.array(z.union([always, sometimes]))])
    .meta({ id: 'picture' });

  return {
    declared,
    id,
    picture,
    condition,
    effects: z.union([effect, z.array(effect).transform((each) => each.flat())]),
    prose,
  };
}

export type Vocabulary = ReturnType<typeof vocabulary>;
