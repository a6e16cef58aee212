# The Long Interval. Everything below is a spoiler.
#
# Three habits keep it fair: nothing that the player has earned is taken back; an item is used up only by the one
# puzzle that needs it; and no way out depends on something that can be dropped. "zuul check" proves the result.

format: 1
id: zuul
title: The Long Interval
author: the zuul authors
ifid: 9BDBCD22-F635-41B8-B3BB-2FA2E3ADC61A
start: entrance
# Only the moon (100) tests this limit. It takes both the rock cake (+40) and the cloud (-40), and
# everything else together weighs under 30.
carry: 50
figures: false
challenge: 66
# Where two events answer one command, the one in the earlier file is heard.
include:
  - zuul/verbs.yaml
  - zuul/props.yaml
  - zuul/last-act.yaml
  - zuul/last-minute.yaml
  - zuul/desk.yaml
  - zuul/dawn.yaml
  - zuul/miss-vane.yaml
  - zuul/front-of-house.yaml
  - zuul/backstage.yaml
  - zuul/stage.yaml
  - zuul/island.yaml
  - zuul/lighthouse.yaml
  - zuul/near-misses.yaml
  - zuul/company.yaml
  - zuul/business.yaml
  - zuul/asides.yaml
  - zuul/endings.yaml
  - zuul/voyages.yaml
  - zuul/tunes.yaml

intro: >
  Forty years ago, one line from the end of the play, the curtain fell at the Theatre Royal, Zuul. The
  management called it an interval. You are the new stage manager.

  Try "south" for work, or "north" then "sail" for the sea. "help" lists commands, and "hint" nudges.

about: >
  A comedy in one act, most of it interval. It cannot be made unwinnable, and it warns you before it lets you lose.
  Examine things, and ask people about them, and about each other.

  There is a short way to the final curtain, which earns 40 points and a short notice. The other 60 are for giving
  the audience the whole last act, and getting away with it. "quests" lists what you know of; some
  points are for things that nobody asks you to do.
  "hint" knows the short way; for the rest, "think", or ask for a "hint about" something.

pictures:
  title: |2
    )))))))))))))))))))))))))))^(((((((((((((((((((((((((((
    ))))'    ____  _   _  _   _  _          (   |\    '((((
    )))'    |_  / | | | || | | || |             | \    '(((
    ))'      / /_ | |_| || |_| || |__          _|__\_   '((
    )|______/____|_\___/__\___/_|____|___~~~~~~\____/~~~_|(
  ending: |2
    )))))))))))))))))))))))))))^(((((((((((((((((((((((((((
    )))))'    *              .---.        .          '(((((
    ))))'            .      ( o  .)             *     '((((
    )))'     .               '---'     *               '(((
    ))'                      o   o                      '((
    )|                      /|\_/|\                      |(
    )|______________________/_\__/\______________________|(
       \o/  \o/  \o/  \o/    \|/    \o/  \o/  \o/  \o/
        |    |    |    |     [_]     |    |    |    |
                       T H E   E N D

# Five quests open at once, and only the first is heard. So the rooms where the others are pursued play theirs.
quests:
  - id: report
    title: Report to Wilfred, the prompter, beside the stage
    music: report
    points: 5
    done: { flag: briefed }
    hints:
      - The stage is through the lobby and down the length of the theatre.
      - From the entrance go south, south, down and east, then talk to Wilfred.
  - id: house
    title: Get the audience back into their seats
    music: house
    points: 5
    after: report
    done: { flag: house-in }
    hints: The audience is in the waiting room. Ask them why.
  - id: curtain
    title: Find ten hands to raise the curtain
    music: curtain
    points: 5
    after: report
    done: { flag: kracken-billed }
    hints: You passed ten idle arms on your way in.
  - id: moon
    title: Find the moon, and hang it in the flies
    music: moon
    points: 5
    after: report
    done: { flag: moon-hung }
    hints:
      - The moon went to the Isle of Resting, north across the harbour.
      - It is in the walled garden there, and weighs 100. You will need to be both stronger and lighter.
      - Eat the rock cake from the kitchen, and carry the cloud from the scene dock.
  - id: star
    title: Bring Miss Vane back to the stage
    music: star
    points: 10
    after: report
    done: { flag: star-home }
    hints:
      - She keeps the lighthouse, east of the Isle of Resting, and will want a reason to leave it.
      - Show her the last page of the prompt book, then lead her to the stage.
  - id: finish
    title: Cue the play, and see it to its end
    music: finish
    points: 10
    after: [house, curtain, moon, star]
    done: { flag: line-given }
    hints: Stand on the stage and "cue". After that, see who needs prompting.
  - id: ghost-light
    title: Keep the ghost light burning to the end
    music: ghost-light
    after: report
    done: { flag: line-given }
    lost: { flag: dark }
  - id: desk
    title: Get the lighting desk working, to play the whole last act
    optional: true
    points: 5
    after: report
    done: { flag: desk-live }
    hints:
      - The fault is in the dimmer room, east of the technician's. One room backstage is lit without a lamp.
      - The straw in the moon's crate glows. Take some to the dimmer room, and read the slate.
      - A fuse is a scrap of thin metal. Look where the audience has walked, or among the stars.
      - A toffee paper from the lobby will do for a fuse, or a tin star from the flies.
      - The fuse always blew in the interval, when the Goblin put the supper on. The kitchen range must go off.
      - The soufflé holds the knob, and is an artiste. Read it a bad notice from the newspaper.
  - id: rehearsal
    title: Rehearse all four skies
    optional: true
    points: 5
    after: desk
    done: { all: [{ flag: seen-dawn }, { flag: seen-dusk }, { flag: seen-storm }, { flag: seen-worse-storm }] }
    lost: &too-late { any: [{ flag: whole-act }, { flag: curtain-up }] }
    hints: On the stage, cue Dawn, Dusk, Storm and Worse Storm.
  # Whichever way the player comes upon the empty posts, the work counts from then on.
  - id: short-handed
    title: Start getting the last act ready
    optional: true
    secret: true
    done: { any: [{ flag: desk-live }, { flag: doris-known }, { flag: crown-won }, { flag: bearded }] }
  - { id: tray, title: A good home for Doris's tray, optional: true, secret: true, done: { flag: tray-placed } }
  - id: dawn
    title: Find somebody to play the Dawn
    optional: true
    points: 5
    after: short-handed
    done: { flag: dawn-cast }
    lost: *too-late
    hints:
      - Somebody has been practising in the studio. Look at the chalk marks, and then at people's feet.
      - Ask Doris about the chalk. She needs the Dawn's crown from the island, and a good home for her tray.
      - The Goblin would take the tray if it were one spoon short. Hide one where he could not find the last.
      - For the crown, wear the horse to the club, charge the beamer there, and telephone from the box office.
  - id: sea
    title: Find somebody to work the wooden sea
    optional: true
    points: 5
    after: short-handed
    done: { flag: sea-manned }
    lost: *too-late
    hints:
      - It wants a sailor who need never get wet. The Captain would, if he had his beard.
      - The wind that you whistle up takes the beard to Lost Property, a rock among the Hecklers. Sail by it.
      - A captain is the last to leave. One of the seas on the cue board is the news that he is waiting for.
  - { <<: &coup { optional: true, secret: true, points: 5 }, id: crown, title: "The Dawn's crown, from under Miss Pym", done: { flag: crown-won } }
  - { <<: *coup, id: violets, title: Violets for Miss Vane, done: { flag: violets-worn } }
  - { <<: *coup, id: chatter, title: Hush the house, done: { flag: chatter-saved } }
  - { <<: *coup, id: fright, title: Get the Dawn up, done: { flag: fright-saved } }
  - { <<: *coup, id: fire, title: Put out Vesuvius, done: { flag: fire-saved } }
  - { <<: *coup, id: calm, title: Wreck the ship, done: { flag: calm-saved } }
  - { <<: *coup, id: lingering, title: Get Grendel off, done: { flag: lingering-saved } }
  - { <<: *coup, id: walkout, title: Hold the critic, done: { flag: walkout-saved } }
