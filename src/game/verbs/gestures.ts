import { isHolder, isPortable, the } from '../../world/things.js';
import { informed, instead, type Verb } from '../verb.js';
import { isHeld, take } from './carry.js';
import { enter, exitOf, leadsSomewhere } from './go.js';
import { examine } from './look.js';

type Gesture = Verb & Required<Pick<Verb, 'reply'>>;

interface Replies {
  readonly alone?: string;
  /** With `%` for the thing. */
  readonly toThing?: string;
}

/** A verb that does nothing until a scenario's events answer it. */
export function gesture(
  name: string,
  phrasings: string[],
  { alone = 'Nothing happens.', toThing = 'Nothing happens.' }: Replies,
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
    conveys: true,
    suits: leadsSomewhere,
    reply: (scenario, state, action) =>
      action.thing && exitOf(action.thing)
        ? instead({ verb: enter, thing: action.thing, sense: action.sense })
        : idle.reply(scenario, state, action),
  };
}

const hold: Gesture = {
  name: 'hold',
  phrasings: ['hold|grip|grasp|clutch [up] <thing>', 'hold on|onto [to] <thing>'],
  events: 'instead',
  reply(scenario, state, { thing }) {
    if (thing && isPortable(thing) && !isHeld(thing, scenario, state)) return instead({ verb: take, thing });
    return informed(`You hold ${thing ? the(thing) : 'still'} for a moment.`);
  },
};

const search: Gesture = {
  name: 'search',
  phrasings: [
    'search|rummage|explore <thing>',
    'rummage|explore {in} <thing>',
    'look|l|feel|reach|check|search {in|inside|under|behind|beneath} <thing>',
    'search [room]',
  ],
  events: 'instead',
  reply(_scenario, _state, { thing, sense = 'in' }) {
    if (!thing) return informed('You find nothing new. Try searching something in particular.');
    return isHolder(thing) && sense !== 'in'
      ? informed(`You find nothing ${sense} ${the(thing)}.`)
      : instead({ verb: examine, thing });
  },
};

export const GESTURES: readonly Gesture[] = [
  {
    ...conveyance(
      'climb',
      [
        'climb|scale|cross <thing>',
        'cross up <thing>',
        '{ascend|descend} [up] <thing>',
        'climb|scale|get {up} <thing>',
        'climb over <thing>',
      ],
      {
        toThing: 'You find no way to climb %.',
      },
    ),
    contrary: 'down',
  },
  search,
  gesture(
    'push',
    [
      'push|press|shove|move|slide|kick <thing>',
      'push|press|shove|move|slide <thing> [to] [the] {left|right|up|down|in|out|forward|back}',
      'push|press {up|down|in} <thing>',
      'knock|tip over|down <thing>',
      'push|press|shove|move|slide <thing> [to] [the] <direction>',
      'push|press|shove|move <thing> [out] with|using <item>',
    ],
    { toThing: 'You push %, to no effect.' },
  ),
  gesture(
    'pull',
    [
      'pull|tug|drag|yank|haul [on] <thing>',
      '{lift|raise|lower} <thing>',
      ...particle('pull|tug|drag|yank|haul', '{up|down}'),
      'pull|tug|drag|yank|haul <thing> [to] [the] {left|right}',
    ],
    {
      toThing: 'You heave at %, to no effect.',
    },
  ),
  gesture(
    'rotate',
    [
      'rotate|turn|twist|spin|wind|crank <thing>',
      'rotate|turn|twist|wind|crank <thing> with|using <item>',
      'rotate|turn|twist|spin|wind|crank <thing> [to] [the] {left|right|up|down|clockwise|anticlockwise|counterclockwise}',
      'rotate|turn|twist|spin|wind|crank {up|down} <thing>',
    ],
    { toThing: 'You try turning %, and nothing happens.' },
  ),
  gesture(
    'switch',
    [
      'switch|flip|toggle <thing>',
      ...particle('switch|turn|flip', '{on|off}'),
      '{start|stop|deactivate} <thing>',
    ],
    {
      toThing: 'You find no way to switch % on or off.',
    },
  ),
  gesture('touch', withTool('touch|feel|rub|stroke|pat|pet|poke|polish|clean'), {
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
  gesture('drink', ['drink|sip [from] <thing>'], { toThing: 'You find no way to drink %.' }),
  gesture(
    'throw',
    ['throw|toss|hurl <thing>', 'throw|toss|hurl <item> {at|to|in|into|over|on|through|across} <thing>'],
    { toThing: 'You weigh up the throw, and think better of it.' },
    true,
  ),
  gesture(
    'wave',
    [
      'wave',
      'wave|shake|swing|brandish <thing>',
      'wave to|at <thing>',
      'wave|swing|brandish <item> at <thing>',
    ],
    { alone: 'You wave.', toThing: 'Nothing comes of shaking %.' },
    true,
  ),
  gesture('knock', ['knock', 'knock|tap|bang [on] <thing>'], {
    alone: 'Nobody answers.',
    toThing: 'You knock on %. Nothing answers.',
  }),
  gesture('break', withTool('break|smash|destroy|force|pry'), { toThing: 'You find no way to break %.' }),
  gesture('cut', withTool('cut|slice|chop'), { toThing: 'You find no way to cut %.' }),
  gesture('burn', withTool('light|burn|ignite|kindle'), { toThing: 'You find no way to light %.' }),
  gesture('extinguish', ['extinguish|douse|quench|snuff <thing>', ...particle('blow|put|snuff', 'out')], {
    toThing: 'You find no way to put % out.',
  }),
  gesture('mend', withTool('mend|fix|repair'), { toThing: 'You find no way to mend %.' }),
  gesture('fill', ['fill <thing>', 'fill <thing> with|from <item>'], {
    toThing: 'You find no way to fill %.',
  }),
  gesture('empty', ['empty|pour|spill <thing>', 'empty|spill <item> {in|into|on|onto|over} <thing>'], {
    toThing: 'You find no way to empty %. To get things out, take them.',
  }),
  gesture('tie', ['tie|attach|fasten <item> to|on|round|around <thing>', 'tie|attach|fasten|screw <thing>'], {
    toThing: 'You find no way to make % fast.',
  }),
  gesture('untie', withTool('untie|unfasten|detach|unscrew'), { toThing: 'You find no way to unfasten %.' }),
  gesture('dig', ['dig', ...withTool('dig [in]')], {
    alone: 'You scrape at the ground, and turn up nothing.',
    toThing: 'You scrape at %, and turn up nothing.',
  }),
  gesture('play', ['play|blow|ring|sound <thing>'], { toThing: 'You get no music out of %.' }),
  conveyance('ride', ['ride|mount <thing>'], { toThing: 'You find no way to ride %.' }),
  gesture('sit', ['sit|lie|rest [down]', '{sit|lie|stand} [down] on|in|at <thing>'], {
    alone: 'You rest a moment, and get up again.',
    toThing: 'You try % for comfort, and think better of it.',
  }),
  gesture('stand', ['stand|rise [up]', 'get up|down|off', 'dismount'], {
    alone: 'You are on your feet already.',
  }),
  hold,
  gesture('point', ['point', 'point at|to <thing>', 'point|aim|shine <item> at|to|towards|on <thing>'], {
    alone: 'You point, at nothing in particular.',
    toThing: 'You point at %, and nothing happens.',
  }),
  gesture('shoot', ['shoot', ...withTool('shoot [at]'), 'shoot|fire <item> at <thing>'], {
    alone: 'You find no way to shoot anything.',
    toThing: 'You find no way to shoot %.',
  }),
  gesture(
    'roll',
    ['roll', 'roll <thing>', ...particle('roll', '{up|down}'), 'roll <thing> [to] [the] <direction>'],
    {
      alone: 'You would rather stay upright.',
      toThing: 'You find no way to roll %.',
    },
  ),
  gesture('unroll', ['unroll|unfold|unwrap|unwind <thing>'], { toThing: 'You find no way to open % out.' }),
  gesture('fold', ['fold|crease|bend <thing>'], { toThing: 'You find no way to fold %.' }),
  gesture('tear', ['tear|rip|shred <thing>'], { toThing: 'You think better of tearing %.' }),
  gesture('squeeze', ['squeeze|crush|wring <thing>'], { toThing: 'You squeeze %, and nothing happens.' }),
  gesture('wash', withTool('wash|scrub|wipe'), { toThing: 'You give % a wipe, and it looks much the same.' }),
  gesture('stir', withTool('stir|mix'), { toThing: 'You find no way to stir %.' }),
  gesture('catch', withTool('catch'), { toThing: 'You find no way to catch %.' }),
  gesture('hide', ['hide|duck|crouch|kneel', 'hide|crouch {in|inside|under|behind} <thing>'], {
    alone: 'You keep low for a moment, and straighten up again.',
    toThing: 'You find no way to hide there.',
  }),
  gesture('apologise', ['apologise|apologize|sorry', 'apologise|apologize [to] <someone>'], {
    alone: 'You apologise, to the world at large.',
    toThing: 'You apologise to %.',
  }),
  gesture('comfort', ['comfort|console|soothe|reassure|calm <someone>'], {
    toThing: 'You say a few kind words to %.',
  }),
  gesture('smile', ['smile|grin|laugh', 'smile|grin|laugh at <thing>'], {
    alone: 'It does you good.',
    toThing: 'You beam at %.',
  }),
  gesture('cry', ['cry|weep|sigh'], { alone: 'You pull yourself together.' }),
  gesture('wake', ['wake|rouse [up] <thing>', 'wake <thing> up'], {
    toThing: 'You try to rouse %, and nothing changes.',
  }),
  gesture('kiss', ['kiss|hug|embrace <thing>'], { toThing: 'You hardly know %.' }),
  gesture('thank', ['thank|thanks [you]', 'thank <someone>'], {
    alone: 'You are welcome.',
    toThing: 'You thank %. Manners cost nothing.',
  }),
  gesture('wonder', ['why|what|who|how|when|where <question>'], {
    alone: 'You can "examine" a thing, "ask" someone about a subject, or try a "hint".',
  }),
  gesture('buy', ['buy|purchase|order <thing>'], { toThing: 'Nobody offers to sell you %.' }),
  gesture('jump', ['jump|hop|leap|bounce', 'jump|leap|bounce {over|across|off} <thing>'], {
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
  {
    name: 'whistle',
    phrasings: ['whistle [for] [a|the] [wind]'],
    where: 'afloat',
    secret: true,
    reply: () => informed('You whistle. Out here the wind has ideas of its own.'),
  },
  gesture('shout', ['shout|yell|scream|call', 'shout|yell|scream|call <words>'], {
    alone: 'Your voice dies away.',
  }),
  gesture('dance', ['dance|bow'], { alone: 'It is done with feeling, at least.' }),
  gesture('sleep', ['sleep|nap'], { alone: 'There is too much to do.' }),
  gesture('pray', ['pray'], { alone: 'No answer comes.' }),
  gesture('think', ['think|ponder'], { alone: 'Nothing comes to mind. A "hint" might.' }),
  gesture('introspect', ['examine|x|look [at] me|myself|self', 'who am i'], {
    alone: 'You look much as you always do.',
  }),
];
