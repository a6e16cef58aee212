# Mending the lighting desk: a light to see by, something to do for a fuse, the reason why fuses blow, and what
# brings down a soufflé that has been on the stage.

rooms:
  dimmer-room:
    name: Dimmer Room
    dark: { not: { flag: desk-live } }
    description:
      - Drainpipes full of brine stand in a row, with cables going in. On the wall are a fuse box and a slate.
      - when: { flag: desk-live }
        text: Everything is bubbling gently, under a bulb that has seen the joke about the name.
        else: It could hardly be dimmer.
    picture: |2
       |  |  |  |   .-------.
       |  |  |  |   | ]   [ |
      .|..|..|..|.  '-------'
      | || || || |   _______
      |~||~||~||~|  | ~~ ~~ |
      | || || || |  |_~~~___|
      |_||_||_||_|_____________
    exits: { west: technician }
    scenery:
      fuse-box:
        aliases: [fuse, fuses, clips, clip, gap, fusebox, brass clips, scorch mark]
        description:
          when: { flag: desk-live }
          text: It is holding, and against every regulation.
          else: >
            Two brass clips, an inch apart, and a scorch mark in the shape of the last fuse. One cable leaves for the
            desk. Another has been twisted on by an amateur, and slinks off through the wall.
      spur:
        name: other cable
        aliases: [second cable, amateur's cable, cables, wire, splice, joint, crimp]
        description:
          - The rest are the electrician's. This one is as thick as your wrist, and he never noticed it.
          - when: { flag: fuse-blown }
            sequence:
              - ""
              - The joint, now that you look again, has been finished off with a very neat crimp, like a pie.
      slate:
        aliases: [log, chalk, wall]
        description: >
          The electrician's log. "Out of fuse wire. Used hairpin. Used watch chain. Used lining of cigarette packet,
          best yet. Holds all through the play, and goes in the interval, when I have hardly a lamp on. WHY? Have given
          up smoking. Have given up."
      dimmers:
        aliases: [drainpipes, pipes, brine]
        description: The deeper the cable is dipped, the brighter the day. One of them has a pickled egg in it.
      egg: { name: pickled egg, description: It is the only thing in the room that has improved. }
      dimmer-bulb:
        name: bulb
        aliases: [light]
        description:
          when: { flag: desk-live }
          text: Forty watts, and making the most of it.
          else: There is nothing wrong with it that a fuse would not cure.

items:
  wisp:
    name: wisp of straw
    weight: 0
    light: true
    droppable: false
    aliases: glowing straw
    description: It slept next to the moon for years, and some of it has rubbed off.
  foil:
    name: silver wrapper
    weight: 0
    droppable: false
    aliases: [foil, paper, toffee paper, toffee wrapper, strip]
    description: Real foil, from the days when a toffee was an occasion.
  tin-star:
    weight: 0
    droppable: false
    aliases: [star, point]
    description: An inch across. On the back it says "in olive oil".
  cutting:
    name: bad notice
    weight: 0
    droppable: false
    aliases: [review, bad review, bad notices, newspaper cutting, clipping, slip, notice aloud, notice out loud, review aloud]
    description: >
      "Overblown, half-baked and mostly air. One kept waiting for it to be taken off." It is signed Scathe, and would
      do for almost anybody.

events:
  straw-taken:
    on: [take straw, search straw, touch straw, pull straw, use straw, search crate, empty crate]
    when: { not: { any: [{ has: wisp }, { flag: desk-live }] } }
    once: false
    say: You pull out a wisp of straw. It clings to your sleeve and goes on shining, about enough to read by.
    do: { give: wisp }
    hints:
      - The dimmer room is dark. Something that was packed with the moon may have caught a little of it.
      - Take some straw from the crate in the scene dock.
  foil-taken:
    on: take toffee-papers
    when: { not: { any: [{ has: foil }, { flag: desk-live }] } }
    once: false
    say: You pick one up and smooth it flat with your thumbnail, as everybody always has.
    do: { give: foil }
    hints:
      - Read the slate in the dimmer room. Who has been dropping something like the lining of a cigarette packet?
      - Once the audience has gone in, take a toffee paper from the lobby.
  tin-star-taken:
    on: [take tin-stars, pull tin-stars]
    when: { not: { any: [{ has: tin-star }, { flag: desk-live }] } }
    once: false
    say: You unhook a small one from the Plough, which will have to manage.
    do: { give: tin-star }
  enough-taken:
    on: [take straw, take toffee-papers, take tin-stars]
    say: You have had all that you need of those. The rest can wait for the broom.
  litter-dropped:
    on: [drop foil, drop tin-star, drop wisp]
    instead: true
    say: You are the one who would have to sweep it up.
  # Nothing may be left where it could not be found again.
  nothing-left:
    on: drop anything
    instead: true
    when: { at: dimmer-room }
    say: Everything in here is either wet or live. You hold on to it.
  desk-mended:
    on: &fusing
      - use foil on fuse-box
      - use tin-star on fuse-box
      - mend fuse-box with foil
      - mend fuse-box with tin-star
      - mend fuse-box
      - correct fuse-box
      - bridge the gap
    when: { at: dimmer-room, dark: false, flag: range-off, any: &fuse-to-hand [{ has: foil }, { has: tin-star }] }
    once: false
    say: >
      You wedge it between the clips, and wait for the bang. What comes is a hum, and it climbs through the building
      floor by floor, like somebody remembering a name. Next door, four switches sit up. The bulb comes on, and
      you brush your sleeves clear of straw and scraps.
    do: [{ set: desk-live }, { remove: foil }, { remove: tin-star }, { remove: wisp }]
    hints:
      - The fuse box wants an inch of thin metal, and nothing greedy on the same circuit.
      - With the kitchen range turned off, put the silver wrapper in the fuse box.
  fuse-blown:
    on: *fusing
    when: { at: dimmer-room, dark: false, any: *fuse-to-hand }
    once: false
    say:
      - { when: { not: { has: tin-star } }, text: "You tear off a strip, and wedge it between the clips." }
      - { when: { not: { has: foil } }, text: "You bend a point off the star, and wedge it between the clips." }
      - { when: { all: *fuse-to-hand }, text: You wedge an inch of it between the clips. }
      - sequence:
          - >
            It is a perfect fuse. The bulb comes on, the brine
            stirs, and you have counted five when the bulb sags, as if somebody heavy had sat down at the other end of
            the building. Bang.

            Nothing on the desk was even switched on. You have plenty left, but it would only go the same way.
          - Five seconds, and bang. It is nice to find something in this building that keeps time.
          - Bang. In the hush, a long way off, something made of iron is going tink, tink, tink.
          - Bang. This time there is a distinct smell of cheese.
          - Bang. Something in the kitchen is taking all the current, and will until it is turned off.
    do: { set: fuse-blown }
  range-lit:
    on: [burn range, switch on range, switch on knob, use range]
    say:
      when: { flag: range-off }
      text: Not until the play is over. It is the skies or the supper.
      else: It is on already. It has been on for forty years, and is only waiting for some current to be on with.
  cutting-taken:
    on: &clipping
      - take newspaper
      - tear newspaper
      - cut newspaper
      - take review
      - tear review
      - cut review
      - take notices
      - tear notices
      - search notices
      - pull notices
      - take mattress
      - search mattress
      - open mattress
      - tear mattress
      - cut mattress
      - empty mattress
    when: &needed { flag: spoon-found, not: { any: [{ flag: range-off }, { has: cutting }] } }
    once: false
    say:
      when: { at: understage }
      text: You work a bad notice out through the ticking, holding it by the edges.
      else: You leave the front page for posterity. Further in, Mr Scathe has been to a matinee, and you tear that out.
    do: { give: cutting }
    hints:
      - The soufflé is an artiste, and very pleased with itself. What takes the air out of one of those?
      - Take a bad notice, from the newspaper in the box office or the mattress under the stage.
  cutting-commissioned:
    on: [ask critic about "souffle", ask critic about "review", ask critic about "notice"]
    when: { <<: *needed, at: theatre }
    once: false
    say: '"I have not seen it," says Mr Scathe, "so I can be quite impartial." He writes for ten seconds, and hands you the slip.'
    do: { give: cutting }
  cutting-spared:
    on: *clipping
    say:
      - when: { at: understage }
        text: You draw one out an inch, and read "lamentable".
        else: Overleaf are the tide tables, and Mr Scathe on a matinee.
      - when: { any: [{ has: cutting }, { flag: range-off }] }
        text: One of those is enough for anybody.
        else: You have nothing against anybody just yet, and leave it where it is.
  range-off:
    on:
      - give cutting to souffle
      - give cutting to range
      - use cutting on souffle
      - use cutting on range
      - use cutting on knob
      - put cutting under range
      - use cutting
      - wave cutting
      - examine cutting
      - heckle souffle
      - heckle range
    when: { at: kitchen, has: cutting }
    once: false
    say: >
      You open the iron door, and read it the notice. At "overblown" it quivers. At "mostly air" it says, as they
      all do, that it never reads them; or at any rate there is a long, high hiss. Then forty years go out of it at
      once, and it lets go of the knob.

      You turn the range off, and leave the notice with it. It will want to go over that again.
    do: [{ set: range-off }, { remove: cutting }]
    hints: In the kitchen, read the bad notice to the soufflé.
  knob-held:
    on:
      - switch range
      - switch knob
      - rotate range
      - rotate knob
      - set knob to anything
      - set range to anything
      - use knob
      - push knob
      - pull knob
      - break knob
      - extinguish range
      - grease knob
      - use butter on knob
    when: &risen { not: { flag: range-off } }
    say:
      sequence:
        - >
          You get the knob as far as TEPID, and it is turned firmly back from the inside. A soufflé has risen into
          the works, and does not intend to be taken off.
        - Back it goes to FIERCE. So long as that soufflé is up, the range is on.
        - You use both hands. So does it.
        - It is like trying to get Grendel out of a spotlight. This is not cookery any more; it is temperament.
        - It will let go when it thinks less of itself, and there is a man in this town who does that for a living.
        - One of Mr Scathe's reviews would do it. There is one in the box office.
  flex-tugged:
    on: [unplug range, unplug flex, pull flex, cut flex, switch flex, take flex, break flex, use sword on flex]
    when: *risen
    say: The Goblin put it in to last, with suet and solder. It is the knob or nothing.
  souffle-startled:
    on:
      - close range
      - knock on range
      - attack range
      - push range
      - break range
      - wave range
      - slam
      - slam anything
      - knock on pans
      - play pans
      - attack pans
      - throw pans
      - shout
      - shout anything
      - jump
    when: { at: kitchen, <<: *risen }
    say:
      sequence:
        - You make a noise that would flatten any soufflé in France. This one takes it for applause, and rises an inch.
        - Another inch. It has lived in a theatre for forty years, and thinks that all noise is about itself.
        - It takes a second call, and seems to be looking about for flowers.
        - Nobody was ever brought down in this building by a bang. It is done quietly, next morning.
        - It is done over breakfast, in half a column, by Mr Scathe.
  souffle-bounced:
    on: [use pogo-stick, ride pogo-stick, jump pogo-stick]
    when: { at: kitchen, has: pogo-stick, flag: pogo-greased, <<: *risen }
    say: Boing. Every pan leaps on its hook. The soufflé, which thinks that the house is stamping for it, rises an inch.
  souffle-pricked:
    on:
      - attack souffle
      - touch souffle
      - push souffle
      - cut souffle
      - break souffle
      - use sword on souffle
      - use hook on souffle
      - use pogo-stick on souffle
    when: *risen
    say:
      sequence:
        - It gives, and gives, and comes back up with a brave little smile.
        - It closes over the place, and carries on like a trouper.
        - You have now been in to the elbow, and met nothing at all.
        - Sticks and stones are no use. It is held up entirely by its opinion of itself.
        - It wants a second opinion, and Mr Scathe has published several.
  souffle-chilled:
    on: [whistle, whistle souffle, play souffle, water souffle]
    when: { at: kitchen, <<: *risen }
    say: A cold draught goes through the range. The soufflé has played Skegness, and does not notice.
  souffle-heckled:
    on:
      - heckle
      - heckle souffle
      - heckle range
      - say "overblown"
      - say "you are overblown"
      - ask souffle about "overblown"
      - ask souffle about "bad"
      - ask souffle about "awful"
      - ask souffle about "terrible"
      - ask souffle about "review"
      - ask souffle about "notice"
      - ask souffle about "scathe"
    when: { at: kitchen, <<: *risen }
    say:
      sequence:
        - You put it as woundingly as you can. The soufflé has never listened to staff.
        - It supposes that you are jealous, and is very sweet about it.
        - You bring its mother into it. It rises above that.
        - It sinks a quarter of an inch, reflects that nobody else will ever hear of this, and recovers.
        - Anybody can say such things. Now, if it were in print.
  souffle-encouraged:
    on:
      - cue souffle
      - cue range
      - applaud
      - applaud souffle
      - talk to souffle
      - ask souffle about anything
      - urge souffle
      - please
      - please souffle
      - comfort souffle
      - kiss souffle
      - sing
      - use hand-mirror on souffle
    when: { at: kitchen, <<: *risen }
    say:
      sequence:
        - The soufflé swells visibly. It is very good at attention.
        - It swells again. A rivet leaves the range.
        - You are only encouraging it.
        - It has had forty years of kind words, and not one of the other sort.
        - What it needs is a really bad notice.
  souffle-shown:
    on: [give anything to souffle, use anything on souffle, use anything on range]
    when: *risen
    say:
      sequence:
        - The soufflé accepts tributes only at the stage door.
        - It does not work with props.
        - The soufflé looks straight through it, at its public.
        - The soufflé looks it over, finds nothing in it about soufflés, and loses interest.
        - It would attend to something written, if it thought that it was mentioned.
  cutting-shown:
    on: [give cutting to goblin, give cutting to grendel, give cutting to wilfred, give cutting to vane, give cutting to doris]
    say: There is a flinch, and a hand goes up. Keep it for somebody who has been asking for it.
  range-left:
    on: [switch range, switch knob, rotate range, rotate knob, use knob, extinguish range, unplug range, set knob to anything]
    say: It is off, and the soufflé is at peace.
  range-opened:
    on: [open range, search range, take souffle, remove souffle, eat souffle, touch souffle, talk to souffle, comfort souffle]
    say:
      when: { flag: range-off }
      text: Inside is a sort of cheese beret. It is thinking of going into teaching.
      else: >
        The door goes back like a curtain, and the soufflé, which fills the oven to the corners, turns its best side
        to you. There is no getting it out. After a decent interval you ring the door down again.
  range-felt:
    on: [touch range, listen range, smell range]
    say:
      when: { flag: fuse-blown, not: { flag: range-off } }
      text: It is as warm as a seat that somebody has just left, and now and then it goes tink.
      else: Cold iron, and a memory of cheese.
  flex-followed:
    on: follow flex
    say: It goes through the wall, heading south, with a furtive air.
  foil-thickened:
    on: [fold foil, roll foil, fold tin-star]
    say: You could make a fuse that would never blow. Then the theatre would.
  spur-pulled:
    on: [pull spur, cut spur, unplug spur, take spur, remove spur, untie spur, break spur, switch spur, mend spur]
    say: With wet feet, in a room full of brine? Whatever it feeds will have a switch of its own.
  spur-followed:
    on: follow spur
    say: It goes into the wall at about the height of your knee, heading north. So would you, with a drill.
  egg-fished:
    on: [take egg, remove egg, eat egg, rake egg, pull egg, touch egg]
    say: On the pipe is chalked "NOT THE EGG. Tried without. Worse." You leave it to its work.
  fuse-keyed:
    on: [use pass-key on fuse-box, use garden-key on fuse-box]
    say: A fuse has to be thin enough to go before the theatre does. A key would see you all out.
  fuse-overbuilt:
    on:
      - use sword on fuse-box
      - use hook on fuse-box
      - use pogo-stick on fuse-box
      - use hand-mirror on fuse-box
      - use beamer on fuse-box
    when: { not: { flag: desk-live } }
    say: >
      The right stuff, or painted to look like it, but far too much of it.
  fuse-thatched:
    on: use wisp on fuse-box
    say: It is bright, but it is not metal, and it is what you are seeing by.
  fuse-bodged:
    on: [use anything on fuse-box, mend fuse-box, correct fuse-box, take fuse-box, use fuse-box, switch fuse-box, touch fuse-box, open fuse-box]
    say:
      - when: { flag: desk-live }
        text: It is working. The first rule of the trade is to walk away.
      - when: { not: { flag: desk-live } }
        sequence:
          - The clips want something to bridge them, and are particular.
          - The clips remain an inch apart, like certain people.
          - Nothing. You begin to see the electrician's point of view.
          - The slate says what they have liked before. It was all thin, and it was all shiny.
          - A scrap of foil would do, of the sort that an audience drops.
  dark-groped:
    on: [search, listen, smell, grope, grope anything]
    when: { at: dimmer-room, dark: true }
    say:
      sequence:
        - Brine, and old scorching. This is no place to go feeling about with your hands, or to look for a switch.
        - Something drips. You put your hands in your pockets.
        - You learn that the room has corners.
        - Nothing in here will light until the fuse is mended. You want something that shines without being plugged in.
        - The moon would do, or anything that had been shut up with it for long enough.
  beamer-lit:
    on: [burn beamer, switch beamer]
    say:
      - It keeps its light for exits. You can "charge" it, and "fire" it.
      - { when: { dark: true }, text: "What you want here is something feebler, that stays on." }
