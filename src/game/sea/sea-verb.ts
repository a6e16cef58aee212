import type { Course } from '../../sailing/course.js';
import type { Voyage } from '../../sailing/voyage.js';
import type { Passage } from '../../world/passage.js';
import { courseOf } from '../../world/scenario.js';
import { isAtSea } from '../../world/state.js';
import { type Action, type Answer, type Remark, refused, type Sailed, type Verb } from '../verb.js';

/** What a verb at sea has to work with. */
export interface SeaContext {
  readonly course: Course;
  readonly voyage: Voyage;
  /** Whether the voyage is the whole game. */
  readonly racing: boolean;
  /** Makes a later moment of the voyage the game's own. */
  sailOn(voyage: Voyage, report: Passage[]): Sailed | Remark;
}

type SeaVerb = Pick<Verb, 'name' | 'phrasings'> & {
  readonly help?: Omit<NonNullable<Verb['help']>, 'group'>;
  perform(sea: SeaContext, action: Action): Answer;
};

export function seaVerb({ help, perform, ...words }: SeaVerb): Verb {
  return {
    ...words,
    help: help && { ...help, group: 'Sailing' },
    where: 'afloat',
    reply(scenario, state, action) {
      if (!state.crossing) return refused('You are not at sea.');
      const sailOn = (voyage: Voyage, passages: Passage[]): Sailed | Remark =>
        isAtSea(state)
          ? { kind: 'sailed', crossing: { ...state.crossing, voyage }, passages }
          : refused('The voyage is over.');
      const course = courseOf(scenario, state.crossing.course);
      return perform(
        { course, voyage: state.crossing.voyage, racing: scenario.race !== undefined, sailOn },
        action,
      );
    },
  };
}
