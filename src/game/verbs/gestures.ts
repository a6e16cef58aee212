import { recite } from '../../rules/conditions.js';
import { wordsOf } from '../../text/words.js';
import type { OwnVerb } from '../../world/scenario.js';
import { the } from '../../world/things.js';
import { informed, instead, type Verb } from '../verb.js';
import { enter, exitOf, leadsSomewhere } from './go.js';
import { examine } from './look.js';

type Gesture = Verb & Required<Pick<Verb, 'reply'>>;

interface Replies {
  readonly alone?: string;
  /** With `%` for the thing. */
  readonly toThing?: string;
}

/** A verb that does nothing until a scenario's events answer it. */
function gesture(
  name: string,
  phrasings: string[],
  { alone = '', toThing = '' }: Replies,
  handles = false,
): Gesture {
  return {
    name,
    phrasings,
    handles,
    events: 'instead',
    reply: (_scenario, _state, { thing }) => informed(thing ? toThing.replace('%', () => the(thing)) : alone),
  };
}

const withTool = (words: string) => [`${words} <thing>`, `${words} <thing> with|using <item>`];
const particle = (verbs: string, word: string) => [`${verbs} ${word} <thing>`, `${verbs} <thing> ${word}`];

/** A gesture that takes the player through the exit that a thing stands for, if it stands for one. */
function conveyance(name: string, phrasings: string[], replies: Replies): Gesture {
  const idle = gesture(name, phrasings, replies);
  return {
    ...idle,
    suits: leadsSomewhere,
    reply: (scenario, state, action) =>
      action.thing && exitOf(action.thing)
        ? instead({ verb: enter, thing: action.thing })
        : idle.reply(scenario, state, action),
  };
}

const search: Gesture = {
  name: 'search',
  phrasings: [
    'search|rummage|explore [in] <thing>',
    'look|feel|reach|check in|inside|under|behind|beneath <thing>',
    'search [room]',
  ],
  events: 'instead',
  reply: (_scenario, _state, { thing }) =>
    thing
      ? instead({ verb: examine, thing })
      : informed('You find nothing new. Try searching something in particular.'),
};

export const GESTURES: readonly Gesture[] = [
  conveyance('climb', ['climb|scale|ascend|descend|cross [up] <thing>', 'climb over <thing>'], {
    toThing: 'Climbing that would get you nowhere.',
  }),
  search,
  gesture(
    'push',
    ['push|press|shove|move|slide|kick <thing>', 'push|press|shove|move|slide <thing> <direction>'],
    { toThing: 'You push %, to no effect.' },
  ),
  gesture('pull', ['pull|tug|drag|yank|haul [on] <thing>', 'lift|raise|lower <thing>'], {
    toThing: 'You heave at %, to no effect.',
  }),
  gesture(
    'rotate',
    [
      'rotate|turn|twist|spin|wind|crank [up] <thing>',
      'rotate|turn|twist|wind|crank <thing> with|using <item>',
    ],
    { toThing: 'Turning % achieves nothing.' },
  ),
  gesture('switch', [...particle('switch|turn', 'on|off'), 'switch|start|flip <thing>'], {
    toThing: 'You find no way to switch % on or off.',
  }),
  gesture('touch', ['touch|feel|rub|stroke|pat|pet|poke|polish|clean <thing>'], {
    toThing: 'You touch %, and learn nothing new.',
  }),
  gesture('listen', ['listen', 'listen|hear [to] <thing>'], {
    alone: 'You hear nothing unexpected.',
    toThing: 'You hear nothing unexpected from %.',
  }),
  gesture('smell', ['smell|sniff', 'smell|sniff <thing>'], {
    alone: 'You smell nothing unexpected.',
    toThing: 'You sniff %, and are none the wiser.',
  }),
  gesture('taste', ['taste|lick|bite <thing>'], { toThing: 'You think better of tasting %.' }),
  gesture('drink', ['drink|sip [from] <thing>'], { toThing: 'You cannot drink %.' }),
  gesture(
    'wear',
    ['wear|don|wield|equip <thing>', ...particle('put|try', 'on')],
    { toThing: 'There is no need to put % on.' },
    true,
  ),
  gesture('remove', ['remove|doff <thing>', ...particle('take', 'off')], {
    toThing: 'You leave % be. To move a thing, take it or drop it.',
  }),
  gesture(
    'throw',
    ['throw|toss|hurl <thing>', 'throw|toss|hurl <item> at|to|in|into|over|on <thing>'],
    { toThing: 'You weigh up the throw, and think better of it.' },
    true,
  ),
  gesture(
    'wave',
    ['wave', 'wave|shake|swing|brandish <thing>'],
    { alone: 'You wave.', toThing: 'Nothing comes of shaking %.' },
    true,
  ),
  gesture('close', withTool('close|shut|lock'), { toThing: 'There is no need to close %.' }),
  gesture('knock', ['knock', 'knock|tap|bang [on] <thing>'], {
    alone: 'Nobody answers.',
    toThing: 'You knock on %. Nothing answers.',
  }),
  gesture('break', withTool('break|smash|destroy|force|pry'), { toThing: 'Breaking % would not help.' }),
  gesture('cut', withTool('cut|slice|chop'), { toThing: 'Cutting % would not help.' }),
  gesture('burn', withTool('light|burn|ignite|kindle'), { toThing: 'You find no way to light %.' }),
  gesture('mend', withTool('mend|fix|repair'), { toThing: 'You find no way to mend %.' }),
  gesture('fill', ['fill <thing>', 'fill <thing> with|from <item>'], {
    toThing: 'You find no way to fill %.',
  }),
  gesture('empty', ['empty|pour|spill <thing>'], { toThing: 'There is no need to empty %.' }),
  gesture('tie', ['tie|attach|fasten <item> to|on|round|around <thing>', 'tie|attach|fasten <thing>'], {
    toThing: 'Tying anything to % would not help.',
  }),
  gesture('untie', ['untie|unfasten|detach|unscrew <thing>'], { toThing: 'There is no need to unfasten %.' }),
  gesture('dig', ['dig', ...withTool('dig [in]')], {
    alone: 'Digging here would get you nowhere.',
    toThing: 'Digging at % would get you nowhere.',
  }),
  gesture('play', ['play|blow|ring|sound <thing>'], { toThing: 'You get no music out of %.' }),
  conveyance('ride', ['ride|mount <thing>'], { toThing: 'You cannot ride %.' }),
  gesture('sit', ['sit|lie|rest [down]', 'sit|lie|stand [down] on|in|at <thing>'], {
    alone: 'You rest a moment, and get up again.',
    toThing: 'You try % for comfort, and think better of it.',
  }),
  gesture('wake', ['wake|rouse [up] <thing>', 'wake <thing> up'], { toThing: 'There is no need to wake %.' }),
  gesture('kiss', ['kiss|hug|embrace <thing>'], { toThing: 'You hardly know %.' }),
  gesture('thank', ['thank|thanks [you]', 'thank <someone>'], {
    alone: 'You are welcome.',
    toThing: 'You thank %. Manners cost nothing.',
  }),
  gesture('follow', ['follow|chase <someone>', 'follow|chase <whom>'], {
    alone: 'To follow someone, go the way that they went.',
    toThing: 'You are already as near to % as you need be.',
  }),
  gesture('wonder', ['why|what|who|how|when|where <question>'], {
    alone: 'You can "examine" a thing, "ask" someone about a subject, or try a "hint".',
  }),
  gesture('buy', ['buy|purchase|order <thing>'], { toThing: 'Nobody offers to sell you %.' }),
  gesture('jump', ['jump|hop|leap|bounce', 'jump|leap|bounce over|across|off <thing>'], {
    alone: 'You jump on the spot.',
    toThing: 'You size up %, and stay where you are.',
  }),
  gesture('swim', ['swim|dive', 'swim|dive [in] <thing>'], {
    alone: 'You would rather stay dry.',
    toThing: 'You would rather stay dry.',
  }),
  gesture('sing', ['sing|hum|whistle', 'sing to|for <thing>'], {
    alone: 'You manage a few bars.',
    toThing: 'You sing a few bars to %.',
  }),
  gesture('shout', ['shout|yell|scream|call'], { alone: 'Your voice dies away.' }),
  gesture('dance', ['dance|bow'], { alone: 'It is done with feeling, at least.' }),
  gesture('sleep', ['sleep|nap'], { alone: 'There is too much to do.' }),
  gesture('pray', ['pray'], { alone: 'No answer comes.' }),
  gesture('think', ['think|ponder'], { alone: 'Nothing comes to mind. A "hint" might.' }),
  gesture('introspect', ['examine|x|look [at] me|myself|self', 'who am i'], {
    alone: 'You look much as you always do.',
  }),
  gesture('say', ['say|answer <words>', 'yes|no'], {
    alone: 'To speak with someone, "talk to" them, or "ask" them about something.',
  }),
];

/** A scenario's own verb. Where it has the name of a gesture, it keeps that one's phrasings too. */
export function ownVerb({ id, aliases, reply, help }: OwnVerb): Verb {
  const inherited = GESTURES.find(({ name }) => name === id);
  const phrasings = [id, ...aliases].flatMap((name) => {
    const words = wordsOf(name).join(' ');
    return [
      words,
      `${words} [to] <thing>`,
      `${words} <thing> with|using <item>`,
      `${words} <item> on|to|at|in|into <thing>`,
    ];
  });
  return {
    name: id,
    phrasings: [...(inherited?.phrasings ?? []), ...phrasings],
    help: help === undefined ? undefined : { group: 'Things', summary: help, examples: [] },
    secret: help === undefined && !inherited,
    handles: inherited?.handles,
    events: 'instead',
    reply(scenario, state, action) {
      const ownWords = recite(scenario, state, reply);
      return !ownWords && inherited
        ? inherited.reply(scenario, state, action)
        : informed(ownWords || 'Nothing happens.');
    },
  };
}
