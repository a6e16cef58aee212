# Behind the pass door.

rooms:
  studio:
    name: Studio
    description:
      - >
        A rehearsal room, its floor a palimpsest of chalk marks. In the corner stands a vanishing cabinet,
        one of a pair.
      - when: { flag: alonzo-out }
        text: The sign on it says VACANT, and you could step in.
        else: The sign on it says ENGAGED.
    picture: |2
            .----------.
            | *  ()  * |
            |----------|
            | .  ||  * |
            |   o||o   |
            | *  ||  . |
       _____|____||____|_____
          x    '    '   x
    exits:
      north: dining-room
      west: theatre
      south: technician
      in:
        random: [promenade, bandstand, attic]
        when: { flag: alonzo-out }
        blocked: The cabinet will not open while somebody is using the other one, wherever that is.
        say: There is a drum roll and a smell of rabbit. You appear, roughly, on the Isle of Resting.
    scenery:
      chalk-marks:
        aliases: [floor, cross, palimpsest, chalk, arrow, footprints]
        description: >
          They plot the last scene. Hers end at a cross marked "last line", with an arrow to show which way she
          should face. She has rubbed it out and drawn it again, pointing at the prompt corner. Somebody in flat shoes
          has been over every step, and as lately as Tuesday.
      home-cabinet:
        name: vanishing cabinet
        aliases: [box, pair]
        description: >
          "Property of the Great Alonzo. Delivers to its twin on the Isle of Resting, or else to somewhere a
          short walk from it. The passenger does not get to choose."
        exit: in
      sign:
        description:
          when: { flag: alonzo-out }
          text: VACANT. It has the look of a sign enjoying the change.
          else: ENGAGED, and rusted there. Somebody must be in the other cabinet.

  technician:
    name: Technician's Room
    description:
      - when: { flag: desk-live }
        text: Cables hang in coils over a desk of eager switches. The oldest circuit has a red lever, which wears a
        else: Cables hang in coils over a desk of dead switches. One circuit still hums, and its red lever wears a
      - label in very large letters. An iron ladder climbs to a hatch marked FLIES, and a low doorway leads east.
    picture: |2
       ((  ((  ((         |--|
        ))  ))  ))   O    |--|
       ______________|__  |--|
      | (/) (/) (\) |#| | |--|
      | i i i i i i NO! | |--|
      |_________________| |--|
       ||             ||  |--|
    exits:
      north: studio
      west: dressing-room
      up: { to: flies, key: pass-key }
      east:
        to: dimmer-room
        say:
          - { when: { not: { flag: desk-live } }, first: "You duck under a sign that says DIMMER ROOM, and it is." }
          - when: { not: { any: [{ has: wisp }, { has: moon }, { flag: desk-live }] } }
            sequence:
              - You will have to bring your own light, and it need not be much of one.
              - Still black. You have found the wall, and can recommend it.
              - You bark your shin on something that gurgles.
              - Every lamp in the building is on a wire, but you may have been in a room that managed without.
              - You bark the other shin. It was never like this in the scene dock, and there is not a bulb in the place.
              - You are out of shins. A handful of whatever the moon was packed in would be better than this.
    scenery:
      lever:
        name: red lever
        aliases: [label, circuit, letters, red switch, oldest circuit, hum]
        description: >
          "GHOST LIGHT. NEVER SWITCH OFF. A theatre that goes dark stays dark. This means THE END, and not in
          the good way."
      desk:
        aliases: [switches, switch, dead switches, lighting desk, lights]
        description:
          - Dawn, Dusk, Storm, Worse Storm. They have been thrown on cue so often that they now throw themselves.
          - when: { flag: desk-live }
            text: You need only call one from the stage.
            else: Or would, with any current. A fat, cold cable comes in from the east.
      dawn: { name: Dawn, aliases: [dawn switch, pink switch], description: "A pink switch, which goes up." }
      dusk: { name: Dusk, aliases: [dusk switch, violet switch], description: "A violet switch, which goes down." }
      storm: { name: Storm, aliases: [storm switch, black switch], description: "A black switch, with a rubber handle." }
      worse-storm: { name: Worse Storm, aliases: worse storm switch, description: It is connected to the plumbing. }
      doorway: { aliases: [sign, dimmer room], description: DIMMER ROOM. Mind your head., exit: east }
      cables:
        aliases: [coils, fat cable, cold cable]
        description: Each is labelled "temporary".
      hatch:
        aliases: [lock, door, flies]
        description: The hatch has a spring lock, for the stage manager's pass key. The prompter looks after that.
        exit: up
      iron-ladder:
        aliases: rungs
        description: Forty rungs, with the paint worn off in rings, as by suckers. It ends at the hatch.
        exit: up

  flies:
    name: Flies
    description:
      - A catwalk in the roof, high over the stage, where ten ropes come down to a rail.
      - when: { flag: moon-hung }
        text: The moon hangs from its bracket among the tin stars, still dripping slightly.
        else: Among the tin stars is an empty bracket, and a round patch where the sky has not faded.
    picture:
      - when: { flag: moon-hung }
        text: |2
          ==o=o=o=o=o=o=o=o=o=o======
            | | | | | | | | | |   |
            | | | | | | | | | |  .J.
            | | | | | | | | | | (o .)
            | | | | | | | | | |  '-' *
          =+=+=+=+=+=+=+=+=+=+=+=====
          _|_____|_____|_____|____|__
      - |2
        ==o=o=o=o=o=o=o=o=o=o=====
          | | | | | | | | | |  |
          | | | | | | | | | |  J
          | | | | | | | | | | *
          | | | | | | | | | |    *
        =+=+=+=+=+=+=+=+=+=+=+====
        _|_____|_____|_____|____|_
    exits: { down: technician }
    scenery:
      bracket:
        aliases: [empty bracket, label]
        description: It is labelled MOON, in case of doubt.
      ropes:
        aliases: [rope, rail, lines]
        description: Ten ropes, made off to one rail, and all must be hauled together. That is five stagehands, or one specialist.
      catwalk:
        aliases: [roof, stage, flies, ghost light, spark]
        description: From here the ghost light is a spark. You decide to stop looking down.
      hung-moon:
        name: moon
        description: Full, and likely to stay so.
        when: { flag: moon-hung }
      tin-stars:
        aliases: [stars, plough]
        description: Cut from sardine tins, as thin as paper. They are the only stars here that never asked for a dressing room.
      patch:
        aliases: [round patch, sky]
        description:
          when: { flag: moon-hung }
          text: The moon covers it exactly.
          else: Six feet across, and the blue that the whole sky used to be.
      skylight:
        description: A foot square, with a little ink round the edge.
        when: { flag: kracken-billed }

  dressing-room:
    name: Dressing Room
    description: >
      The chorus changed here, twelve to a peg. One bulb still burns over a looking glass screwed to the wall,
      and a rail of costumes stands about in attitudes.
    picture: &dressing-room |2
         . . O . .    _________
        .---------.   |/\ /\ /\|
        |  /      |   ||| || |||
        | /   /   |   ||| /\ |||
        |    /    |   |/\/__\/\|
       _'---------'_  |        |
      |_u__=____i___| |        |
       ||         ||  o        o
    sides:
      north: { picture: *dressing-room }
      east: { picture: *dressing-room }
    exits: { east: technician, west: workshop }
    scenery:
      looking-glass:
        aliases: [mirror, screws, wall, writing, message]
        description: >
          It is screwed down at all four corners. Across it somebody has written "SHE gets a little silver
          one, and a room of her own behind her own face".
      costumes:
        aliases: [rail, clothes, mermaids, sailors]
        description: Six sailors and five mermaids, all cut for people who had not been able to afford lunch.
      bulb:
        aliases: light
        description: It is doing the work of twenty, like everyone in the chorus.
      peg:
        aliases: [names, pegs]
        description: Twelve names are pencilled under it, in order of desperation.

  workshop:
    name: Workshop
    description:
      - Half a castle leans against the bench, drying. A wide arch leads west to the scene dock.
      - when: { flag: grendel-died }
        text: The sawdust bears the marks of a truly great death.
        else: A space has been swept in the sawdust before it, about the size of a large body.
    picture: |2
       _   _   _
      | |_| |_| |_     .-----.
      |          /    /       \
      |  []  [] /    |         |
      |    _    \    |         |
      |   | |   /    |         |
      |___|_|___\____|_________|
        . : .  o=|====>  . : .
    exits: { east: dressing-room, north: gallery, west: scene-dock }
    scenery:
      castle:
        aliases: half a castle
        description: Impregnable from the front.
      arch:
        aliases: [scene dock]
        description: Wide enough for a galleon, or for Grendel.
        exit: west
      sawdust:
        aliases: [space, marks]
        description: Grendel sweeps it fresh every evening, just in case.
      pinned-hook:
        name: long hook
        aliases: [the hook, crook, pole]
        description:
          when: { dead: grendel }
          text: Grendel has died squarely on top of it. He would have to be a good deal better to move.
          else: The crook that hauls bad acts off the stage. Grendel is standing on it, as a precaution.
        when: { not: { flag: grendel-rose } }
      bench:
        aliases: [workbench, glue, size, nails]
        description: Glue, size and bent nails. Three empires have been built on it, none over an inch thick.

  scene-dock:
    name: Scene Dock
    description:
      - >
        Forests, ballrooms and the Bay of Naples stand filed on edge like enormous library books. A crate
        stencilled MOON holds nothing but straw and a docket.
      - when: &unlit { not: { any: [{ has: wisp }, { flag: desk-live }] } }
        sequence:
          - There is no lamp in here, and it has not needed one. All the shadows lean away from the crate.
          - There is no lamp in here, only a faint silver glow at about the height of your knees.
    picture: |2
      |\|\|\      .--.
      | | | \   .(    ).
      |^|~|  | (___.____)
      |^|~|[]|      |
      |^|~|  |  ____|______
      | | |  | |\ ,,,,,,,, \
       \|\|\ | \| M O O N  |
            \|  '----------'
    exits: { east: workshop }
    scenery:
      crate:
        aliases: [docket, moon crate, stencil]
        description:
          - >
            The docket says "MOON, one, full. Weight 100. To be hung in the flies by three men." The three has been
            altered to two, and then to one, by a management that had heard of a way.
          - { when: *unlit, text: It is odd how easy it is to read. The light seems to come through the slats. }
      flats:
        aliases: [forests, ballrooms, bay of naples, scenery, books]
        description: The forests are under F, the ballrooms under B, and Naples is overdue.
      straw:
        aliases: [dent, stalks, glow, light, moonlight, packing]
        description:
          - { when: { has: wisp }, text: "The wisp on your sleeve glows like a watch dial, and the rest is in the crate." }
          - It keeps the dent of something six feet across. Years of lying against the moon have left every stalk faintly shining.
      shadows:
        description: Long, soft and rather flattering, and every one with its back to the crate.
      memoirs:
        description: They are called "Exit, Pursued", and are all last chapter.
        when: { with: grendel }

  gallery:
    name: Gallery
    description: >
      Forgotten actors line three walls, and every painted eye glares jealously west. There hangs a single
      portrait, as tall as a door, of Miss Ottoline Vane. The strip of carpet runs right up to it.
    sides:
      north:
        description: A row of tragedians, all glaring at the tall portrait to your left.
        picture: |2
          .=======.
          |  @@@  |  .-----. .-----.
          | (- -) |  | ,,, | | _=_ |
          | /\-/\ |  |(< <)| |(< <)|
          | \) (/o|  | \-/ | | \~/ |
          | /   \ |  '-----' '-----'
          |/_____\|__________________
           \:::::::::::::::\
      east:
        description: A row of comedians, glaring straight through you at the wall behind.
        picture: |2
           .-----. .-----. .-----.
           | _^_ | | @@@ | | ___ |
           |(o o)| |(o o)| |(o o)|
           | \_/ | | \o/ | | \=/ |
           '-----' '-----' '-----'
          _________________________
      south:
        description: Two juvenile leads flank the way to the workshop, glaring to your right.
        picture: |2
           .-----.  _____  .-----.
           | ~~~ | |     | | ,,, |
           |(> >)| |     | |(> >)|
           | \-/ | |     | | \-/ |
           '-----' |     | '-----'
          _________|     |_________
      west:
        description: Miss Vane, life size, from the skirting board up.
        picture: |2
                .=========.
               [|   @@@   |
                |  (- -)  |
                |  /\-/\  |
                |  \) (/ o|
               [|  /   \  |
          ______|_/_____\_|______
                 /:::::::\
    exits:
      south: workshop
      west:
        to: number-one
        hidden: true
        say: { first: The portrait swings aside as if it had been expecting flowers., later: The portrait swings aside. }
    scenery:
      portrait:
        aliases: [miss ottoline vane, painting, picture, frame, hinges, door, west wall, face, tall portrait, draught, dust]
        description: >
          She is painted taking a bow, and looks as though she could do it all night. A draught is
          stirring the dust at her feet.
        exit: west
      actors:
        aliases: [portraits, paintings, eye, eyes, walls, tragedians, comedians, juvenile leads]
        description: They have the look of people who had to share a dressing room.
      carpet:
        aliases: [strip, path]
        description: It is worn in a path that goes west to the portrait and, oddly, does not turn round.

  number-one:
    name: Number One Dressing Room
    description:
      - Forty years of shut door have kept the scent of violets in. Dead bouquets are banked round a chaise longue,
      - when: { flag: violets-worn }
        text: and a diary lies on the dressing table, shut.
        else: and a diary lies open on the dressing table.
    picture: &number-one |2
                 \ /
               -- * --
                 / \
        @ @           .--.  @ @
       @\|/@   ______/   | @\|/@
        \|/   (__________|  \|/
        |_|    /        \   |_|
    sides:
      west: { picture: *number-one }
    exits: { east: gallery }
    scenery:
      diary:
        aliases: [book, journal, page, pages, monday, tuesday, saturday]
        description: &diary >
          "Monday. I do not answer knocks, bells or letters. I have only ever come out for one thing, but for that
          I have come out eleven times running. Tuesday. Word perfect, as always. W. said good evening to my shoes. Saturday. Last night of
          the run. I have thought of a way to make him say it."
      bouquets:
        aliases: [flowers, roses, scent, cards, dead bouquets]
        description:
          - The roses from dukes have been left to rot.
          - when: &kept { not: { any: [{ flag: violets-worn }, { has: posy }] } }
            text: One small bunch of violets, with no card, has been pressed and kept.
      pressed-violets:
        name: violets
        aliases: [pressed violets, small bunch, pin]
        description: They came on the first night. There is a pin through the stalks, ready, and it has never been used.
        when: *kept
      weight:
        aliases: [paperweight, award]
        description: An award for Best Actress. She has found that it is just right for pressing things.
      portrait-back:
        name: door
        aliases: [portrait, holes, canvas]
        description: From this side it is plain canvas, with two small holes at the height of the eyes.
        exit: east
      chaise-longue:
        aliases: [sofa, couch]
        description: Built for swooning on, and sprung for repeated use.
      dressing-table:
        description:
          - Everything on it is angled towards the door, in case of somebody's knocking.
          - { when: *kept, text: Some violets lie under a weight. }
      worn-violets:
        name: violets
        description: They are where they were always going, and have taken only forty years to travel four feet.
        when: { flag: violets-worn, with: vane }
      drawer:
        aliases: [drawers, replies]
        description: It is full of replies, in violet ink, to a letter that she has not had.

events:
  # ---- Grendel's death scene ----

  grendel-unarmed:
    on: attack grendel
    when: { not: { any: [{ has: sword }, { dead: grendel }] } }
    say:
      sequence:
        - '"With your hands?" says Grendel. "This is tragedy, darling, not wrestling."'
        - '"That tickles, darling, and I cannot die of it."'
        - '"Use the sword."'
  grendel-wounded:
    on: attack grendel
    instead: false
    when: { not: { dead: grendel } }
    say: >
      "Finished? I have barely begun," says Grendel. He finds the wound, shows it to the gallery, and moves it a little
      to the left, where the light is better. "Again, darling. From the shoulder."
  grendel-mourned:
    on: attack grendel
    when: { dead: grendel }
    say: '"Don''t pad it, darling," says the corpse.'
  grendel-dies:
    on: kill grendel
    say: >
      That is only the medical position, and he does not let it hurry him. Grendel staggers. He clutches the castle. He forgives his mother, sinks, rises to forgive her again, and
      comes down like a wardrobe, clear of the arch but squarely on top of the long hook. One eye stays a
      little open, to see how it went.
    do: { set: grendel-died }
    hints:
      - Talk to Grendel. He has been waiting forty years for something.
      - Take the sword, and attack Grendel until he is satisfied.
  grendel-rises:
    on: heal grendel
    when: { flag: grendel-died }
    say: >
      He does it from the eyebrows down, like a sunrise over a bog.
      "Was it too much?" says Grendel. "It wasn't enough, was it?" You tell him that you wept. He presses the
      long hook on you, having nothing more to fear from it, and goes west to tell the scenery.
    do: [{ set: grendel-rose }, { give: hook }, { put: grendel, in: scene-dock }]
    hints:
      - Grendel is lying on something useful, and in this theatre death is not a lasting condition.
      - Heal Grendel.
  grendel-talk:
    on: [talk to grendel, cue grendel, wake grendel]
    say:
      - when: { dead: grendel }
        sequence:
          - '"I can''t talk, I''m dead," says Grendel, without moving his lips.'
          - '"Still dead, darling. It is a very sustained piece of work."'
          - '"You can''t leave me here all night, you know. Do look up the house rules."'
          - '"Heal me, darling, and we''ll chat."'
      - when: { flag: grendel-rose, is: cloud, in: here, not: { dead: grendel } }
        text: '"I used to hold that cloud for my weigh-ins, darling. Wardrobe never knew."'
      - when: { flag: grendel-rose, not: { any: [{ dead: grendel }, { is: cloud, in: here }] } }
        text: '"If we do the whole act, I have had some new ideas. I shall simply go on until the house calls me forward."'
      - when: { not: { flag: grendel-died } }
        text: >
          "They cut my death that night, to save time," says Grendel. "Forty years I have been about to. Nobody
          passes this arch until I've had my scene. Don't hold back, darling."
  grendel-applauded:
    on: [applaud, applaud grendel]
    when: { with: grendel, dead: grendel }
    say: The corpse blushes. It would love to take a bow, but there is a formality.
  grendel-armed:
    on: [give sword to grendel, use sword, wave sword]
    when: { with: grendel, not: { flag: grendel-died } }
    say: '"Yes, yes, that''s the one," says Grendel, baring his chest. "Now attack me with it."'
  grendel-hooked:
    on: [use hook on grendel, give hook to grendel]
    say: '"Too late, darling. I''ve been."'
  hook-tugged:
    on: [take pinned-hook, pull pinned-hook, push grendel, pull grendel]
    when: { not: { flag: grendel-rose } }
    say:
      when: { dead: grendel }
      sequence:
        - He is a dead weight, and proud of it.
        - He has put on a little rigor, specially.
        - He will have to get up by himself. There is a house rule about it.
        - He will get up by himself, once he is healed.
      else: '"Not until I have died," says Grendel, shifting his foot to cover more of the hook.'
  diary-leafed:
    on: open diary
    say: *diary
  diary-turned:
    on: [rotate diary, rotate page]
    when: { at: number-one }
    say: After that one week it is forty years of blank paper. She has not felt that anything happened.
