import * as z from 'zod';
import { list } from '../text/english.js';
import { quote } from '../text/printable.js';
import type { Condition, Effect, Prose } from '../world/rules.js';
import { PLAYER } from '../world/things.js';
import type { Declared } from './declared.js';

type Kind = Exclude<keyof Declared, 'verbs'>;

/** Text that is shown on one line. */
export const line = z
  .string()
  .overwrite((text) => text.replace(/\s+/g, ' ').trim())
  .min(1)
  .max(200);

export const oneOrMany = <Value>(one: z.ZodType<Value>) =>
  z.union([one, z.array(one)]).transform((value): Value[] => (Array.isArray(value) ? value : [value]));

/** A mapping of which each key is one case of a union, as `{ at: hall }` is. It reads as the cases given. */
function cases<Case>(shape: Readonly<Record<string, z.ZodType>>, placing: string) {
  return z
    .strictObject(shape)
    .partial()
    .superRefine((given, context) => {
      if (context.issues.length > 0) return;
      if (Object.values(given).every((value) => value === undefined)) {
        context.addIssue({ code: 'custom', message: `give one of ${list(Object.keys(shape), 'or')}` });
      } else if ((given[placing] === undefined) !== (given.in === undefined)) {
        context.addIssue({ code: 'custom', message: `"${placing}" and "in" go together` });
      }
    })
    .transform(({ in: room, ...given }) =>
      Object.entries(given)
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => ({ [key]: value, ...(key === placing && { in: room }) }) as Case),
    );
}

/** The parts that a scenario is written in: references, conditions, effects and prose. */
export function vocabulary(declared: Declared) {
  function idOf(kinds: readonly Kind[], ...also: string[]) {
    const known = new Set([...kinds.flatMap((kind) => [...declared[kind]]), ...also]);
    const complaint = kinds[0] === 'flag' ? 'no event sets the flag' : `no ${list(kinds, 'or')} has the id`;
    return z.string().refine((id) => known.has(id), {
      error: ({ input }) => `${complaint} ${quote(String(input))}`,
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
  const condition = cases<Condition>(
    {
      at: id.room.describe('The player is in this room.'),
      has: id.item.describe('The player carries this item.'),
      dead: id.monster.describe('This monster is dead.'),
      flag: id.flag.describe('This flag is set.'),
      with: id.creature.describe("This character or monster is in the player's room."),
      is: id.movable.describe('This thing is in the room that "in" names.'),
      in: id.room.describe('Goes with "is".'),
      all: z.array(nested).describe('All of these hold.'),
      any: z.array(nested).describe('At least one of these holds.'),
      not: nested.describe('This does not hold.'),
    },
    'is',
  )
    .transform((all): Condition => (all.length === 1 && all[0] ? all[0] : { all }))
    .meta({ id: 'condition' });

  const effect = cases<Effect>(
    {
      set: z.string().min(1).describe('Sets a flag.'),
      clear: id.flag.describe('Clears a flag.'),
      remove: id.movable.describe('Takes a thing out of play.'),
      give: id.item.describe("Puts an item in the player's hands. What they cannot carry falls."),
      put: id.movable.describe('Moves a thing to the room that "in" names.'),
      in: id.room.describe('Goes with "put".'),
      follow: id.character.describe('Makes a character follow the player.'),
      dismiss: id.character.describe('Stops a character following.'),
      teleport: id.room.describe('Moves the player to a room.'),
      lose: z.string().describe('Loses the game, with these words.'),
    },
    'put',
  ).meta({ id: 'effect' });

  const sentence = z.union([
    z.string().transform((text): Prose => [{ text }]),
    z
      .strictObject({
        when: condition,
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

  return {
    id,
    condition,
    effects: z.union([effect, z.array(effect).transform((each) => each.flat())]),
    prose,
  };
}

export type Vocabulary = ReturnType<typeof vocabulary>;
