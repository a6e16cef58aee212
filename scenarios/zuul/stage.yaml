# The stage, and what is under it.

rooms:
  stage:
    name: Stage
    music: &stage-music { when: { flag: briefed, not: { flag: star-home } }, tune: ghost-light }
    description:
      - when: { flag: line-given }
        text: >
          The boards are ankle deep in flowers, and the curtain has gone up for the twelfth time, on nobody. The ghost
          light burns on.
      - when: { flag: curtain-up, not: { flag: line-given } }
        text: >
          The curtain is up, the moon is shining, and three hundred people are holding their breath. Miss Vane
          stands on the boards with her face to the wings, where Wilfred has not made a sound.
      - when: &curtain-down { not: { flag: curtain-up } }
        text: >
          Bare boards, the back of the curtain, and one caged bulb on a pole, which is the ghost light. Your cue
          board hangs in the wings over a row of fire buckets, and the prompt corner is east.
      - when: { flag: trap-open }
        text: The trap gapes at centre stage.
        else: At centre stage is a trap, with a corner of paper caught in it.
      - when: { flag: moon-hung, <<: *curtain-down }
        text: Overhead hangs the moon.
    picture:
      - when: { flag: curtain-up }
        text: |2
          ))))))))))))^(((((((((((((
          ))'  *    .-.    .     '((
          )'       (o .)     *    '(
          )|     @  '-'        ,,,|(
          )|    /|\           (o-o|(
          )|____/_\____________/|\|(
           /   /   .-----.   \   \
          /   /   /#######\   \   \
      - when: { all: [{ flag: moon-hung }, { flag: trap-open }] }
        text: |2
          )))))          .-.   (((((
          ))))    \ | / (o .)   ((((
          )))    -- O -- '-'     (((
          )))       |            (((
          )))       |            (((
          )))______/_\___________(((
           /   /   .-----.   \   \
          /   /   /#######\   \   \
      - when: { flag: moon-hung }
        text: |2
          )))))          .-.   (((((
          ))))    \ | / (o .)   ((((
          )))    -- O -- '-'     (((
          )))       |            (((
          )))       |            (((
          )))______/_\___________(((
           /   /   .-----.   \   \
          /   /   /___x___\   \   \
      - when: { flag: trap-open }
        text: |2
          )))))                (((((
          ))))      \ | /       ((((
          )))      -- O --       (((
          )))         |          (((
          )))         |          (((
          )))________/_\_________(((
           /   /   .-----.   \   \
          /   /   /#######\   \   \
      - |2
        )))))                (((((
        ))))      \ | /       ((((
        )))      -- O --       (((
        )))         |          (((
        )))         |          (((
        )))________/_\_________(((
         /   /   .-----.   \   \
        /   /   /___x___\   \   \
    sides:
      east:
        description: A green lamp glows in the prompt corner.
    exits:
      up: theatre
      east: prompt-corner
      # Only a cue leads there. This is for the map.
      west: { to: wings, when: { flag: whole-act } }
      down:
        to: understage
        trap: true
        when: { flag: trap-open }
        blocked: The trap is stuck, and takes no notice of your standing on it.
        say: You drop through the trap like a demon with a train to catch.
    scenery:
      trap:
        aliases: [trapdoor, trap door, cross, x, spot, dents, centre]
        description:
          when: { flag: trap-open }
          text: A square of dark, with a mattress at the bottom.
          else: >
            Stuck fast. There is a cross on it, where the demon king used to come down, and the wood there is pocked
            with dents the size of a penny. He cannot have had feet like that.
        exit: down
      paper-corner:
        name: corner of paper
        aliases: page
        description: Somebody has posted a page through the crack. It will not come free until the trap is open.
        when: { not: { flag: trap-open } }
      ghost-light:
        aliases: [bulb, pole, cage, lamp]
        description: >
          Every theatre leaves one light burning, so that the building knows somebody is coming back. If it
          goes out, that is that.
      curtain:
        aliases: [velvet, ropes]
        description:
          when: *curtain-down
          text: Half a ton of velvet on ten ropes, which must all be hauled at once. There is a spyhole in it.
          else: It is up, all half a ton of it, and trembling slightly in ten places.
      boards:
        aliases: [stage, floor]
        description: Well trodden.
      full-house:
        name: audience
        aliases: [people, house, faces, colonel, seats, stalls]
        description:
          - { when: *curtain-down, text: "Through the spyhole, every seat is full, and all of them are watching the plant." }
          - { when: { flag: curtain-up, not: { flag: line-given } }, text: Nobody has so much as unwrapped a toffee. }
          - { when: { flag: line-given }, text: "They are still clapping. One doesn't like to be the first to stop." }
        when: { flag: house-in }
      seated-plant:
        name: plant
        aliases: [aspidistra, listener, front row]
        description: It sits in the front row with every leaf turned your way, a professional awaiting instructions.
        when: { flag: house-in }
      hung-moon:
        name: moon
        description: It makes even the fire buckets look as if they were in love.
        when: { flag: moon-hung }
      wings:
        aliases: prompt corner
        description: Black, narrow and full of fire buckets. The prompt corner is on the east side.
        exit: east
      cuff:
        aliases: [wilfred's cuff]
        description: { when: { flag: line-given }, text: There is a hand on it., else: It is shaking too much to read. }
        when: { flag: curtain-up }
      buckets:
        name: fire buckets
        aliases: [bucket, sand, seedlings]
        description: Each has a few violets coming up in the sand. So that is where he gets them in winter.
      stage-violets:
        name: violets
        aliases: [pressed violets, flowers, lapel]
        description:
          - { when: { flag: violets-worn, with: vane }, text: "Miss Vane has hers on, and keeps not touching them." }
          - { when: { with: vane, not: { flag: violets-worn } }, text: Miss Vane's lapel is bare. }
          - They are coming up in the fire buckets, small and damp and purple, and somebody has been weeding them.
        when: { not: { has: posy } }
      cue-board:
        aliases: [board, buttons, cues, list, switches, skies]
        description:
          - >
            Everything in this building takes a cue, if you call it by name. Four skies are listed: Dawn, Dusk, Storm
            and Worse Storm. So are three seas: Ripple, Swell and All Hands Lost. Underneath, a past stage manager has
            scratched "Every cue does two things. Rehearse, and find out the other one."
          - { when: { not: { flag: desk-live } }, text: The little lamps beside the skies are out. }
      dawn: &dawn
        name: Dawn
        description:
          when: { flag: seen-dawn }
          text: Pink, with a cock crow. It lights the audience as much as the stage.
          else: The first of the skies. To see what it does, cue it.
      dusk: &dusk
        name: Dusk
        description:
          when: { flag: seen-dusk }
          text: Violet. It takes the house lights with it.
          else: The second of the skies, and the most worn.
      storm: &storm
        name: Storm
        aliases: [thunder, lightning, scorch mark]
        description:
          when: { flag: seen-storm }
          text: Thunder and a spark, but quite dry. It carries as far as the street.
          else: The third of the skies. There is a scorch mark beside it.
      worse-storm: &worse-storm
        name: Worse Storm
        aliases: [rain, tank, sou'wester]
        description:
          when: { flag: seen-worse-storm }
          text: The same again, with eighty gallons of water.
          else: The last of the skies. Somebody has hung a sou'wester next to it.
      wooden-sea:
        name: sea
        aliases: [waves, seas, cranks, slots]
        description:
          when: { flag: sea-manned }
          text: It comes up through slots in the boards. You can hear the Captain under it, humming.
          else: It comes up through slots in the boards, when there is somebody below to turn the cranks.
      ripple: { name: Ripple, description: A sea for proposing beside. }
      swell: { name: Swell, description: A sea for being rowed away on. }
      all-hands-lost: { name: All Hands Lost, aliases: wreck, description: A sea for the last act. }
      flyman:
        name: the Kracken
        aliases: arms
        description: Ten arms, far overhead, each with a turn of rope round it.
        when: { flag: kracken-billed }
      spyhole:
        aliases: [peephole, hole]
        description:
          when: { flag: house-in }
          text: >
            Three hundred people are watching the plant, to see what it does next. One thin man on the aisle is
            stroking a silk hat, and watching the door.
          else: Three hundred empty seats look back at you. One in the front row has a label on it.
        when: *curtain-down
      far-grendel:
        name: Grendel
        description: He is off, somewhere, being about to come on.
      critic:
        name: Mr Scathe
        aliases: thin man
        description: The critic from the Intelligencer. He is stroking the hat the way of the nap, and it is all but purring.
        when: { flag: house-in }
      far-chandelier:
        name: chandelier
        description: It is out in the lobby, but it listens to every word that is said here.
      cock:
        name: clockwork cock
        aliases: cockerel
        description: Tin, with a key in its back. It has announced two hundred mornings, all at about twenty to nine at night.
        when: { flag: seen-dawn }
      stage-door: It is somewhere behind the scenery, and has never fitted. All the weather in the building comes in by it.
      mark:
        name: Miss Vane's mark
        description: Two inches of tape. She is on it as a statue is on a plinth.
        when: { flag: star-home }
      hat:
        name: silk hat
        aliases: [top hat]
        description: Even from here you can see that it has never been rained on.
        when: { flag: house-in }
      cranksman:
        name: the Captain
        description: You can see the top of his head through a slot. He has never been so happy at sea.
        when: { flag: sea-manned }

  prompt-corner:
    name: Prompt Corner
    music: *stage-music
    description: >
      A stool, a green lamp and a sloping desk, in a nook the shape of the man who has sat here for forty
      years. The prompt book lies open at the end.
    picture:
      - when: { flag: curtain-up }
        text: |2
               ___
              /___\
               /|\

            ___/^\___
           /___\_/___\   _____
             |     |     |   |
             |     |     |   |
      - |2
             ___
            /___\       ,,,
             /|\       (o-o)
                        \-/
          ___/^\___    /| |\
         /___\_/___\__/ |_| |
           |     |     _/ \_
           |     |     |   |
    exits: { west: stage }
    scenery:
      prompt-book:
        aliases: [script, play, end, page, page 99, page 100, cues, margin, stub]
        description: >
          The cues for the last act run down the margin: Curtain, Dawn, Storm, All Hands Lost, Grendel, Dusk, Miss
          Vane. "SHE turns to him in the moonlight, and says" is the foot of page 99. Page 100 has been torn out.
      stool:
        aliases: nook
        description: From here you can see exactly one thing well, and that is wherever Miss Vane is standing.
      green-lamp:
        description: Shaded so as to light one page and nobody's face. It can be seen a surprisingly long way out to sea.
      desk:
        aliases: [hollows]
        description: It has two hollows for elbows, and a third, between them, for a forehead.
      cuff:
        aliases: [wilfred's cuff, sleeve, pencil]
        description: It is grey with pencil. You can make out "Dear Miss V" nine times, and nine crossings-out.
        when: &at-his-desk { not: { flag: curtain-up } }
      cardigan:
        description: Buttoned one hole out, for forty years. Nobody has liked to say.
        when: *at-his-desk
      violets:
        aliases: [buttonhole, flowers, bunch]
        description: Fresh today. He buys a bunch every morning, and then has nobody not to give them to.
        when: *at-his-desk
      dawn: *dawn
      dusk: *dusk
      storm: *storm
      worse-storm: *worse-storm
      wilfred-shoes:
        name: Wilfred's shoes
        aliases: feet
        description: Brown. He has looked at them so much that he could draw them.
        when: *at-his-desk
      scarf:
        description: On a nail behind him. It came by post, with no card, and is the exact length of the draught.
      small-window:
        name: window
        aliases: [beam, lighthouse]
        description: A foot square. The beam of the lighthouse comes straight in at it, and rests on the top of the stool.

  understage:
    name: Understage
    music: *stage-music
    description:
      - Light falls through the trap, far out of reach, on to a mattress.
      - when: { flag: sea-manned }
        text: Wooden waves stand in rows, with their cranks shipshape and gleaming.
        else: Wooden waves stand in rows with their cranks rusting.
      - A passage slopes away east.
    picture: |2
      =========[     ]==========
       ||      :     :       ||
       ||     :       :      ||
       ||    :         :     ||
       /\/\/\/\       /\/\/\/\
      /\/\/\/\/\_____/\/\/\/\/\
       ||   (___________)    ||
    exits: { east: cellar }
    scenery:
      mattress:
        aliases: ticking
        description: Stuffed with bad notices, and wonderfully thick.
      notices:
        aliases: [bad notices, reviews, stuffing, cuttings]
        description: Mostly Mr Scathe's. Each of them flattened somebody, which is why they lie so evenly.
      waves:
        aliases: [wooden waves, rows]
        description: The only sea in Zuul that stops when asked.
      open-trap:
        name: trap
        aliases: [trapdoor, light]
        description: Strictly an entrance.
      passage: { description: It smells of corks., exit: east }
      cranks:
        aliases: [crank, bell, handle, ripple, swell, all hands lost]
        description:
          - They are marked Ripple, Swell and All Hands Lost, and there is a bell for the cue.
          - when: { flag: sea-manned }
            text: The Captain has been over them with his sleeve.
            else: It is a job for somebody with a feeling for the sea, and no wish to go on it.
      herring:
        name: wooden herring
        aliases: fish
        description: It goes by on a stick whenever the sea does. It is red, and you need not give it another thought.

  cellar:
    name: Cellar
    music: *stage-music
    description: >
      Racks of champagne wait for the last-night party. The dumb waiter stands open, just big enough for a
      stage manager with no pride, and will take you up.
    picture: |2
         _.--------------------._
       .'___________      |      '
       |\o/\o/\o/\o/|  .--|--.
       |/o\/o\/o\/o\|  | _|_ |
       |\o/\o/\o/\o/|  ||   ||
       |/o\/o\/o\/o\|  ||___||  i
      _|____________|__|_____|_(_)
    exits:
      west: understage
      up:
        to: kitchen
        trap: true
        say: You fold yourself in and haul. The dumb waiter serves you, and drops back down its shaft.
    scenery:
      champagne:
        aliases: [racks, bottles, bottle, wine, corks]
        description: It was cheap when they bought it. By now it is the most valuable thing in the building.
      dumb-waiter:
        aliases: [lift, shaft, rope]
        description: '"Maximum load: one trifle."'
        exit: up
      bottle-foil:
        name: foil
        description: It was very cheap champagne. The foil is painted on.
        when: { not: { has: foil } }

events:
  # ---- The pogo stick and the trap ----

  pogo-greased:
    on:
      - use butter on pogo-stick
      - grease pogo-stick with butter
      - mend pogo-stick with butter
    say: >
      The spring takes every scrap of the butter. It groans, stretches, and says "boing" for the first time in
      years.
    do: [{ set: pogo-greased }, { remove: butter }]
    hints:
      - The pogo stick's spring is rusty, and the kitchen has something greasy.
      - Use the butter on the pogo stick.
  pogo-painted:
    on: [use greasepaint on pogo-stick, grease pogo-stick with greasepaint]
    say: You give the spring a good going over, and now it is stuck and crimson. The grease left this paint years ago.
  pogo-ungreased:
    on: [grease pogo-stick, mend pogo-stick]
    when: { not: { any: [{ has: butter }, { flag: pogo-greased }] } }
    say:
      sequence:
        - With what? You have nothing on you that has ever been slippery.
        - Nothing backstage has been oiled for forty years. You might do better on the catering side.
  butter-tasted:
    on: [eat butter, taste butter]
    say: It stopped being food some decades ago. It coats the tongue like a well-kept bearing.
  trap-sprung:
    on:
      - ride pogo-stick
      - use pogo-stick on trap
      - use pogo-stick
      - enter pogo-stick
      - jump pogo-stick
      - jump trap
      - ride trap
      - enter trap
      - jump
    when: { at: stage, has: pogo-stick, flag: pogo-greased }
    say: >
      Boing. Boing. You find the cross on the third bounce, and make the fastest exit of your career. A page
      flutters down after you.
    do: [{ set: trap-open }, { teleport: understage }]
    hints:
      - Examine the trap on the stage. What would leave small round dents?
      - The demon king opened it with his pogo stick, which needs greasing first.
      - With the buttered pogo stick in hand, stand on the stage and bounce.
  pogo-ridden:
    on: [use pogo-stick, ride pogo-stick, enter pogo-stick, jump pogo-stick, use pogo-stick on trap]
    say:
      - when: { not: { flag: pogo-greased } }
        sequence:
          - You stand on it, and topple slowly over. The spring does not so much as clear its throat.
          - Over you go again. That spring wants grease.
      - when: { flag: pogo-greased, has: pogo-stick }
        text: Boing. You come down with great force on one small spot. It is not dignified, but it is fun.
      - when: { flag: pogo-greased, not: { has: pogo-stick } }
        text: You will have to pick it up first.
  trap-stamped:
    on: [jump, jump trap, ride trap, enter trap, sit on trap]
    when: { at: stage, not: { flag: trap-open } }
    say:
      - sequence:
          - You land squarely on the cross, and the trap only creaks. Feet are too broad; they spread the load.
          - Creak. Whatever made those dents was no wider than a coin, and had a spring behind it.
      - when: { has: pogo-stick }
        sequence: ["", "The pogo stick, under your arm, drops a flake of rust."]
  trap-tried:
    on:
      [
        open trap,
        push trap,
        pull trap,
        break trap,
        knock on trap,
        use sword on trap,
        use hook on trap,
        use butter on trap,
      ]
    when: { at: stage, not: { flag: trap-open } }
    say:
      sequence:
        - The trap creaks, and holds. It was built to open for one entrance only.
        - It holds. It needs your whole weight on one small spot, with a spring behind it.
  paper-tugged:
    on: [take paper-corner, pull paper-corner]
    say: It would only tear. It will not come free until the trap is open.

  # ---- The ghost light ----

  lever-warning:
    on: &darkening [pull lever, push lever, switch lever, use lever, rotate lever]
    say: >
      You take hold of the lever, and the whole building flinches. This puts out the ghost light, and a theatre
      that goes dark stays dark. Do it again and you will lose the game.
    do: { set: warned }
  lever-thrown:
    on: *darkening
    when: { flag: warned }
    say: >
      Clunk. The hum stops. One after another, without any fuss, you hear three hundred people put on their
      coats. Out at sea, a lighthouse begins to turn.
    do: { set: dark }
  ghost-light-touched:
    on: [take ghost-light, switch ghost-light, break ghost-light, play ghost-light, extinguish ghost-light]
    say:
      - It is bolted down and wired to the technician's room, and keeping it alight is your job.
      - when: { flag: briefed, not: { any: [{ has: wisp }, { flag: desk-live }] } }
        text: A light for carrying about would have to be one that had no wire.
