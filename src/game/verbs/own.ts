import { factsOf } from '../../rules/draft.js';
import { applies, recite } from '../../rules/prose.js';
import { spelledWords } from '../../text/words.js';
import type { OwnVerb } from '../../world/scenario.js';
import { type Action, informed, type Verb } from '../verb.js';

/** A scenario's own verb. Where it has the name of one that gives way to it, it keeps that one's phrasings and rule. */
export function ownVerb({ id, aliases, reply, help }: OwnVerb, inherited?: Verb): Verb {
  const phrasings = [id, ...aliases].flatMap((name) => {
    const words = spelledWords(name).join(' ');
    return [
      words,
      `${words} [to] <thing>`,
      `${words} <thing> with|using <item>`,
      `${words} <item> to|at <thing>`,
      `${words} <item> {on|in|into|onto|under|through} <thing>`,
    ];
  });
  // With a tool it is the tool that must be in hand, so "wear" would put on what had never been taken.
  const isRuled = ({ thing, tool }: Action) => thing !== undefined && !(tool && inherited?.handles);
  return {
    ...inherited,
    name: id,
    phrasings: [...(inherited?.phrasings ?? []), ...phrasings],
    help: help === undefined ? inherited?.help : { group: 'Things', summary: help, examples: [] },
    secret: help === undefined && !inherited,
    where: undefined,
    conveys: inherited?.conveys && reply.length === 0,
    events: inherited?.events ?? 'instead',
    perform:
      inherited?.perform &&
      ((world, action) => (isRuled(action) ? inherited.perform?.(world, action) : undefined)),
    reply(scenario, state, action) {
      if (inherited?.reply && !applies(factsOf(scenario, state), reply))
        return inherited.reply(scenario, state, action);
      return informed((narrator) => recite(narrator, reply) || 'Nothing happens.');
    },
  };
}
