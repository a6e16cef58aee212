# Where the public goes, and its two puzzles.

rooms:
  entrance:
    name: Entrance
    description:
      - The Theatre Royal leans over its harbour like a dowager over soup. A poster peels beside the doors.
      - when: { flag: kracken-billed }
        text: A trail of sucker marks leads up the wall to the roof.
    picture:
      - when: { flag: kracken-billed }
        text: |2
                  _.-^-._   o
              _.-' ROYAL '-._o
             '===============' o
              ||  ||___||  || o
           [] ||  || | ||  ||  o
              ||  ||.|.||  || o
            __||__||_|_||__||_
           /___________________\
      - |2
                _.-^-._
            _.-' ROYAL '-._
           '==============='
            ||  ||___||  ||   _
         [] ||  || | ||  ||  (oo)
            ||  ||.|.||  || //||\\
          __||__||_|_||__||_))()((
         /___________________\
    sides:
      north:
        description: Masts, gulls and the quay. The theatre is at your back.
      south:
        description: The doors of the theatre, wedged open in hope.
    exits: { north: quay, south: lobby, west: box-office }
    scenery:
      poster:
        aliases: [bill, playbill, name, spelling, word, letter, letters, credit]
        description:
          - '"LOW WATER, a Romance. With MISS OTTOLINE VANE. Deaths by Grendel. Catering by the Goblin.'
          - when: { flag: kracken-billed }
            text: Curtain by the KRAcKEN." Your c is small, but it is crimson.
            else: Curtain by the KRAKEN." That last word is ringed with angry sucker marks.
      misspelling:
        aliases: [kraken, mistake]
        description: There is just room for a small c.
        when: { has: greasepaint }
      rings:
        name: sucker marks
        description: They go round the last word of the poster, several times, pressing hard.
        when: { not: { flag: kracken-billed } }
      doors:
        aliases: [door, portico, theatre, royal, building]
        description: Mahogany and brass, under a portico that has been about to fall down for a century.
        exit: south
      harbour:
        aliases: [masts, quay, sea, water]
        description: It begins a few steps to the north, and there is a boat in it.
      sucker-marks:
        aliases: [trail, wall, roof]
        description: They have the spacing of somebody skipping.
        when: { flag: kracken-billed }
      sky: Dark, clear and short of a moon.
      gulls:
        description: They have seen everything that ever played here, and said so.
      skylight:
        description: It is a foot square. The Kracken did not seem to notice.
        when: { flag: kracken-billed }

  box-office:
    name: Box Office
    music: house
    description: >
      A cupboard with a brass grille and a telephone. The house rules are framed on the wall, and a newspaper lies where it
      was flung on the morning after.
    picture: |2
       .-------.   .-=======-.
       | RULES |  /| TICKETS |\
       | 1 ~~~ |  |+|+|+|+|+|+|
       | 2 ~~~ |  |+|+|+|+|+|+|
       '-------'  |+|+.---.+|+|
        __________|___|___|___|_
       / /VANE DRIES!/          \
      /_/___________/____________\
    exits: { east: entrance }
    scenery:
      rules:
        name: house rules
        aliases: [frame, wall, rule 1, rule 2, rule 3, rule 4]
        description: >
          "1. The ghost light is never put out. 2. No whistling. 3. Artistes who have
          been killed are to be healed before the management locks up. 4. No refunds."
      newspaper:
        aliases: [paper, news, page, front page, headline, intelligencer]
        description: >
          "VANE DRIES! With one line to go, the great actress turned to the prompt corner and stood silent
          for eleven minutes. No prompt came. She has left by sea, taking the moon in lieu of wages. Our
          Mr Scathe had this from the cloakroom attendant." Overleaf is one of his reviews.
      grille:
        aliases: [brass grille, cupboard, tickets]
        description: Spaced to let money in but not out. The house has been sold out for forty years.
      number:
        name: Resting
        aliases: [island, club, availables, miss pym]
        description: It is the only number on the card, and has the telephone box on the jetty at the other end of it.
      telephone:
        aliases: [phone, receiver, handle, card, numbers]
        description:
          - A handle, a receiver, and a card of useful numbers. There is one, "Resting".
          - { when: { flag: ringing }, text: The receiver lies on the counter and quacks. }
      torch: &torch
        description: Chromium, with a red shade. She has not switched it on since the second year.
        when: { with: doris }
      shoes: &shoes
        name: Doris's shoes
        aliases: [flat shoes, feet, welts]
        description: Flat and sensible. The white round the welts is dry and powdery, and did not come off any ice.
        when: { with: doris }
      review:
        aliases: [reviews, notice, bad notice, matinee, overleaf, back page, scathe]
        description:
          when: { flag: range-off }
          text: You have seen what one of those can do, and would rather not read another.
          else: >
            Mr Scathe has been to a matinee. "Overblown, half-baked and mostly air," he begins, and you feel a little
            shorter yourself.
        when: { not: { has: cutting } }
      tide-tables:
        aliases: [tides]
        description: Low water is at a quarter past seven, nightly, with a matinee on Saturdays.
      counter:
        aliases: [till]
        description: Worn hollow by the sliding of coins, all in one direction.

  lobby:
    name: Lobby
    description:
      - >
        Red carpet runs off in four directions under a chandelier in a dust sheet. A notice on an easel
        regrets the delay.
      - when: { flag: house-in }
        text: Toffee papers glint along the way that the audience went.
        else: From the west comes the sound of three hundred people not complaining.
    picture: |2
      \           |           /
       \       \_\|/_/       /
        |       '-+-'       |
        |  __     '     __  |
        | |  |  .---.  |  | |
        | |  |  |SRY|  |  | |
        |_|__|__'/-\'__|__|_|
       /        /   \        \
    exits: { north: entrance, west: waiting-room, east: dining-room, south: theatre }
    scenery:
      notice:
        aliases: [sign, delay]
        description: >
          "The interval will last 15 minutes." The 15 has been crossed out and revised so often that the
          figures continue on the back.
      notice-back:
        name: back of the notice
        aliases: [back of notice, figures]
        description: The latest is 21,038,400. Somebody has added "approx."
      chandelier:
        description: >
          It hangs over the very middle of the carpet, and has always wanted to fall on somebody. But this is not that
          kind of show.
      carpet: Red, so as not to show the reviews.
      toffee-papers:
        aliases: [wrappers, litter, toffees, silver papers, foil]
        description: Silver ones. They were saved, you suspect, for the quiet bits.
        when: { flag: house-in }
      easel: It was borrowed for a quarter of an hour. The painter still calls sometimes.
      dust-sheet: It has collected a fine one.
      torch: *torch
      shoes: *shoes
      ices: &ices
        name: Doris's tray
        aliases: [tray of ices, ice cream, tubs, strap]
        description: Cardboard tubs, in layers, on a strap that has worn a groove in her. It sloshes when she turns.
        when: { with: doris, not: { flag: doris-known } }

  waiting-room:
    name: Waiting Room
    music: house
    description:
      - The clock stopped at nine, out of tact.
      - when: { flag: house-in }
        text: The benches are empty at last, and polished to a high shine.
        else: >
          On the benches sits the entire audience, coats on knees, each watching the door to see whether
          anyone else is going in.
    picture:
      - when: { not: { flag: house-in } }
        text: |2
                   .-----.
                  /   |   \
                 | ---o    |
                  \       /
            o o o o'-----'o o o o
           /_\_\_\_\     /_/_/_/_\
          |________|     |________|
           ||    ||       ||    ||
      - |2
                 .-----.
                /   |   \
               | ---o    |
                \       /
                 '-----'
         ________       ________
        |________|     |________|
         ||    ||       ||    ||
    exits: { east: lobby }
    scenery:
      clock: Nine exactly. It will go on when the play does.
      benches:
        description: Several people were born on them, and one couple has had a ruby wedding.
      coats:
        aliases: [knees, tickets]
        description: Folded, with the cloakroom tickets ready. Nobody wishes to seem to be either leaving or staying.
        when: { not: { flag: house-in } }
      door:
        description: It is wide open, and has been stared at until the varnish came off.
        exit: east
      torch: *torch
      shoes: *shoes
      ices: *ices
      toffees:
        aliases: [toffee papers, bag, sweets]
        description: They are in silver paper, in a bag, in a grip of iron. The papers will fall when she gets up.
        when: { not: { flag: house-in } }

  dining-room:
    name: Dining Room
    music: house
    description:
      - Fifty tables are laid for the interval supper, complete but for one detail.
      - when: { flag: spoon-found }
        text: That detail now lies in a hundred gleaming places, and the kitchen door stands open to the east.
        else: The spoons are all in a heap before the kitchen door, being counted.
      - when: { has: tray, flag: spoon-found, not: { dead: goblin } }
        sequence:
          - ""
          - ""
          - ""
          - The Goblin is nudging a spoon towards the edge of a table. But he sees where it falls.
          - The Goblin has shut his eyes and thrown a spoon over his shoulder. "Table nine," he says, bitterly.
    picture:
      - when: { flag: spoon-found }
        text: |2
                 |\  ___  /|
                 | \/^ ^\/ |
                  \(  ^  )/
                    \ u /
             ______/|___|\_______
            / o-- o-- o-- o-- o--\
           /______________________\
             ||                ||
      - |2
               |\  ___  /| O
               | \/o o\/ |/
                \(  ^  )/
                  \ = /
           ______/|___|\_______
          / o-- o-- o-- o-- o--\
         /______________________\
           ||                ||
    exits:
      west: lobby
      south: studio
      east:
        to: kitchen
        when: { flag: spoon-found }
        blocked: >
          Ninety-nine spoons and a Goblin are in the way. The kitchen stays shut until the hundredth turns up.
    scenery:
      tables:
        aliases: [supper, napkins, detail, places, swans, cygnets]
        description: The napkins were folded into swans, and have since had cygnets.
      spoons:
        aliases: [heap, cutlery]
        description:
          when: { flag: spoon-found }
          text: One hundred. You are not going to check.
          else: You make it ninety-nine in the heap. So, again, does the Goblin.
      spoon:
        name: hundredth spoon
        aliases: [ear, ears, missing spoon, goblin's ear, left ear, his ear]
        description: It is tucked behind his left ear, the one place in the room that he cannot see.
        when: { not: { flag: spoon-found } }
      goblin-ear:
        name: the Goblin's ear
        aliases: [ears, his ear, left ear, goblins ear]
        description:
          when: { flag: tray-placed }
          text: You are careful not to look at it. So is he.
          else: Large, green and drooping, like the other.
        when: { flag: spoon-found }
      kept-mirror:
        name: mirror
        aliases: cruet
        description:
          when: { flag: tray-placed }
          text: It is face down, with the cruet on top.
          else: It is propped against a cruet. He has rather gone off it.
        when: { flag: spoon-found }
      tubs:
        aliases: [tray, little spoons, wooden spoons, lids]
        description: He has them out in tens, and one of the tens is a nine.
        when: { flag: tray-placed }
      kitchen-door:
        aliases: porthole
        description: Green baize, with a porthole.
        exit: east
      torch: *torch
      shoes: *shoes
      ices: *ices

  kitchen:
    name: Kitchen
    music: house
    description:
      - >
        Copper pans hang in order of size above the range. A recipe is pinned by the shaft of the dumb waiter, which
        only ever comes up.
      - when: { flag: fuse-blown, not: { any: [{ flag: range-off }, { has: cutting }] } }
        sequence:
          - ""
          - ""
          - ""
          - Something in the range is humming its own overture.
          - It has the hum of an artiste who has never once been sent the morning papers.
    picture: &kitchen |2
       =+==+===+====+===  .-----.
        o  |   |    |     |  |  |
           O  (_)  (  )   |  |  |
                   '--'   | _|_ |
        _____||______  [=]|_____|
       | (_) (_) (_) |
       | [___] [___] |
      _|_____________|___________
    sides:
      north: { picture: *kitchen }
      east: { picture: *kitchen }
    exits: { west: dining-room }
    scenery:
      recipe: >
        "Stagehand's Rock Cake. Take one rock. Eaten whole, it lets a person lift 40 more, for life."
      pans:
        aliases: copper pans
        description: They run from quail to whale.
      shaft:
        aliases: [dumb waiter, dumbwaiter]
        description:
          when: { flag: trap-open }
          text: It rises from the cellar, and the way down to that is through the stage.
          else: It rises from some cellar under the stage. There must be another way down.
      range:
        aliases: [stove, oven, cooker, oven door, iron door]
        description:
          - Black and enormous, with a door and a knob. The Goblin says that it has more range than most of the company.
          - { when: { flag: fuse-blown, not: { flag: range-off } }, text: It is very slightly warm. }
      knob:
        aliases: [dial, switch, spindle]
        description:
          - It goes from OFF, by way of TEPID, to FIERCE.
          - { when: { flag: range-off }, text: You have put it at OFF., else: "It is at FIERCE, with a little cheese round the spindle." }
      flex:
        name: cable
        aliases: [flex, wire, plug, power, wall, suet, solder]
        description: It comes out of the wall at the height of your knee, and goes into the back of the range, in a collar of suet.
      souffle:
        name: soufflé
        aliases: [cheese, beret, works]
        description:
          when: { flag: range-off }
          text: It is resting.
          else: >
            Golden, enormous and stone cold. It went on forty years ago, and is under the impression that it has been
            held over by public demand.

  theatre:
    name: Theatre
    description:
      - Three hundred plush seats slope down to the stage, watched by plaster cherubs.
      - when: { flag: house-in }
        text: The audience fills all but two. One has the plant in it, and the other a critic.
        else: Every one is empty, and nothing looks less inviting than an empty house.
    picture:
      - when: { flag: house-in }
        text: |2
           @========================@
           |))))))))))))((((((((((((|
           |))))))))))))((((((((((((|
           |))))))))))))((((((((((((|
           |__o___o___o__o___o___o__|
             O O O O \|/  O O O O O
            O O O O O      O O O O O
           O O O O O        O O O O O
      - |2
         @========================@
         |))))))))))))((((((((((((|
         |))))))))))))((((((((((((|
         |))))))))))))((((((((((((|
         |__o___o___o__o___o___o__|
           n n n n n    n n n n n
          n n n n n      n n n n n
         n n n n n        n n n n n
    sides:
      south:
        description: The aisle runs down to the curtain, and some steps lead up behind it.
    exits: { north: lobby, east: studio, down: stage }
    scenery:
      seats:
        aliases: [seat, stalls, chair, chairs, front row, house, theatre, auditorium, plush, audience]
        description:
          when: { flag: house-in }
          text: Full. It is the best sight in the world.
          else: Nobody is in any of them. One seat in the front row has a small brass label, and a ring on the plush.
      label:
        aliases: [brass label, ring, stain]
        description: >
          "Reserved by the management." Whoever used to sit here had a perfectly round bottom, about nine inches
          across, and slightly damp.
      seated-plant:
        name: plant
        aliases: aspidistra
        description: It is leaning forward slightly.
        when: { flag: house-in }
      cherubs:
        aliases: plaster cherubs
        description: Two are asleep and one is doing the crossword.
      aisle:
        aliases: steps
        description: It leads down to the stage.
        exit: down
      curtain:
        description:
          when: { flag: curtain-up }
          text: It is up, and you are on the wrong side of where it was. The stage is down the steps.
          else: Half a ton of red velvet. You can slip behind it by going down.
      hung-moon:
        name: moon
        description:
          when: { flag: curtain-up }
          text: From here you cannot see the bracket, and it is simply the moon.
          else: A line of silver shows under the curtain, like a light under a bedroom door.
        when: { flag: moon-hung }
      critic:
        name: Mr Scathe
        aliases: [critic, thin man]
        description: >
          The man from the Intelligencer, in the seat nearest the door. On his knee is a silk hat, the only thing that
          he has ever been seen to be kind to.
        when: { flag: house-in }
      torch: *torch
      shoes: *shoes
      ices: *ices
      hat:
        name: silk hat
        aliases: [top hat]
        description: >
          Eleven guineas' worth of black silk, brushed until it looks wet. It is the nearest that it has ever come to
          being so.
        when: { flag: house-in }
      crossword: He is stuck on nine across, "Overdue, of an ending", and has been trying to make "interval" fit.
      apron:
        name: stage
        aliases: [boards]
        description:
          when: { flag: curtain-up }
          text: It is full of moonlight, and you ought to be beside it.
          else: A yard of bare boards, and then the curtain. All the rest is behind, down the steps.
        exit: down

events:
  # ---- The plant in the audience ----

  plant-seated:
    on: [use plant on seats, drop plant, use plant, use plant on label, sit on plant]
    when: { at: theatre, not: { flag: house-in } }
    say: >
      You settle the plant in the front row. A face looks round the door. "There's somebody in!" it hisses,
      and three hundred people stampede politely down the aisles, saying sorry.
    do: [{ set: house-in }, { remove: plant }, { put: audience, in: theatre }]
    hints:
      - The audience will go in once somebody else has. What does a theatre call that somebody?
      - You need a plant in the audience, and there was one at the entrance.
      - Carry the plant to the theatre, and put it on a seat.
  plant-misplaced:
    on: [give plant to audience, use plant on audience, use plant on benches]
    say: '"It looks keen," says a colonel. "If a chap like that were sitting in the theatre, I''d go in myself."'
  plant-addressed:
    on: [talk to plant, cue plant]
    say: It listens beautifully, and does not cough.
  sit-in-stalls:
    on: [sit, sit on seats, enter seats]
    when: { at: theatre, not: { flag: house-in } }
    say:
      sequence:
        - A face looks round the door, and three hundred people draw breath. "Only staff," it reports.
        - '"Staff again," says the face. You need a sitter who will stay put, and it does not look very hard.'
  nobody-in:
    on: [talk to seats, ask seats about anything]
    when: { not: { flag: house-in } }
    say: There is nobody in them to ask. The audience is in the waiting room.
  staff-clapped:
    on: applaud
    when: { at: theatre, flag: house-in, not: { with: vane } }
    say: Three hundred heads turn, see that it is only staff, and look to the plant instead.
  herd-audience:
    on:
      - cue audience
      - push audience
      - pull audience
      - urge audience
      - usher audience
      - usher
      - say anything
      - announce anything
      - shout anything
    when: { at: waiting-room, not: { flag: house-in } }
    say: Everybody half rises, sees that nobody else has gone in, and sits down again.

  # ---- The Kracken's billing ----

  poster-corrected:
    on: &correcting
      - use greasepaint on poster
      - correct poster with greasepaint
      - mend poster with greasepaint
      - use greasepaint on misspelling
      - correct misspelling with greasepaint
      - mend misspelling with greasepaint
      - correct kracken
      - use greasepaint
      - correct greasepaint
      - correct
    when: { at: entrance, has: greasepaint, not: { dead: kracken } }
    say: >
      You squeeze a crimson c into KRAKEN. One by one, ten arms unfold. The Kracken shakes your hand, which
      takes a while, and keeps the greasepaint for autographs. Then it pours itself up the wall and in at a
      skylight. Far off, ropes creak.
    do: [{ set: kracken-billed }, { remove: greasepaint }, { put: kracken, in: flies }]
    hints:
      - The Kracken is offended by something. Examine it, and what it is not looking at.
      - The poster leaves the C out of its name. The dressing room has something to write with.
      - Take the greasepaint to the entrance, and use it on the poster.
  poster-unwatched:
    on: *correcting
    when: { at: entrance, has: greasepaint }
    say: The gesture would be wasted while the Kracken is dead. You might "heal" it first.
  poster-without-paint:
    on: [correct poster, mend poster, correct]
    when: { at: entrance, not: { any: [{ has: greasepaint }, { flag: kracken-billed }] } }
    say: The Kracken opens one hopeful eye. But you have nothing to write with.
  kracken-painted:
    on: [use greasepaint on kracken, give greasepaint to kracken]
    say: The Kracken will not correct its own billing; it has its pride. It steers your hand towards the poster.
  poster-torn:
    on: [take poster, pull poster, remove poster, break poster, cut poster]
    say:
      when: { flag: kracken-billed }
      text: After all that? It would be out on strike before you had the second corner off.
      else: An arm smooths it flat again. It is evidence.
  kracken-talk:
    on: [talk to kracken, cue kracken]
    when: { not: { dead: kracken } }
    say:
      - { when: { flag: kracken-billed }, text: "The Kracken gives you ten thumbs up, or would." }
      - when: { not: { flag: kracken-billed } }
        sequence:
          - The Kracken has nothing to say to the management, and says it with all ten arms.
          - The Kracken refolds its arms, starting from the other end, and goes on not looking at the poster.
          - The Kracken taps its badge, looks anywhere but at the poster, and folds the arm up again.
          - The Kracken points at the poster, and curls one arm into a large letter C.
  kracken-killed:
    on: kill kracken
    say: It goes limp an arm at a time, watching to see how you take it. Nobody here dies past a "heal".
  ropes-hauled:
    on: [pull ropes, pull curtain, open curtain, close curtain, use ropes]
    say:
      - { when: { not: { flag: kracken-billed } }, text: You are eight hands short. }
      - when: { flag: kracken-billed, not: { flag: curtain-up } }
        text: That is the Kracken's job. Yours is to stand on the stage and "cue".
      - when: { flag: curtain-up }
        text: The curtain is up, and this time it is staying up until somebody has said that line.

  # ---- The Goblin's spoon ----

  spoon-found:
    on: &reflecting
      - give hand-mirror to goblin
      - use hand-mirror on goblin
      - use hand-mirror on spoon
      - use hand-mirror
      - wave hand-mirror
    when: { at: dining-room, not: { dead: goblin } }
    say: >
      "Ninety-eight, ninety-nine," says the Goblin, and glances in the mirror. "That fellow's got one." There
      is a long pause. He reaches slowly up behind his ear.

      In ten seconds the tables are laid. "Kitchen's open," he says, keeping the mirror. "Help yourself."
    do: [{ set: spoon-found }, { remove: hand-mirror }]
    hints:
      - Examine the Goblin. He will believe only what he sees for himself.
      - He needs a mirror. Miss Vane had a small one, in her room behind the gallery.
      - Go west from the gallery, take the hand mirror, and show it to the Goblin.
  spoon-unseen:
    on: *reflecting
    when: { at: dining-room }
    say: He cannot see it while he is dead. You might "heal" him first.
  spoon-snatched:
    on: [take spoon, pull spoon, touch spoon, take spoons]
    say:
      - A very small hand slaps yours away.
      - when: { dead: goblin }
        text: Even dead, the Goblin lets nobody touch the spoons.
        else: '"No touching. I''d have to start again."'
      - when: { not: { flag: spoon-found } }
        sequence: ["", "", "", He will have to see it for himself.]
  spoons-counted:
    on: count spoons
    when: { not: { dead: goblin } }
    say:
      when: { flag: spoon-found }
      text: '"Don''t," says the Goblin. "We''re all happy as we are."'
      else: '"Forty-one, forty-two," you say. "Forty-three," says the Goblin. "No! Now look what you''ve done. One."'
  spoon-pointed-out:
    on: [wave spoon, point spoon, tell goblin about spoon]
    when: { at: dining-room, not: { any: [{ dead: goblin }, { flag: spoon-found }] } }
    say: >
      The Goblin spins round to look, and the spoon goes round with him. "Nothing there," he says. "There
      never is."
  goblin-cued:
    on: cue goblin
    when: { not: { dead: goblin } }
    say: '"I''m catering," says the Goblin. "We don''t have cues. We have queues."'
  goblin-met:
    on: talk to goblin
    when: &counting { not: { any: [{ dead: goblin }, { flag: spoon-found }] } }
    once: true
    say: >
      "Ninety-nine! One short! And don't you start about ears. Everyone says ears. I believe what I see with my
      own eyes, and I've never seen my ears."
  goblin-pressed:
    on: talk to goblin
    when: *counting
    once: true
    say: >
      "Can't stop, can't stop. Nobody sets foot in my kitchen till I've a hundred spoons. I've looked
      everywhere a goblin can look. Under things, mostly."
  goblin-talk:
    on: talk to goblin
    when: { not: { dead: goblin } }
    say:
      - when: { not: { any: [{ flag: spoon-found }, { has: hand-mirror }] } }
        sequence:
          - '"Is it a spoon? Then it can wait."'
          - '"Ninety-six, ninety-seven, don''t, I''ll lose it, ninety-eight, where was I, now look. One."'
          - '"If any other goblin had it, I''d spot it across a room. I never miss a spoon on somebody else."'
          - '"Look at the state of me. Well, you''ll have to. I haven''t been near a mirror since the interval began."'
      - when: { has: hand-mirror }
        text: '"What''s that you''ve got there, silver, with a handle? Is it a spoon?"'
      - when: { flag: spoon-found, is: rock-cake, in: kitchen, not: { flag: tray-placed } }
        text: '"Have the rock cake," says the Goblin. "Builds you up. I can''t in conscience recommend the butter."'
      - when: { flag: spoon-found, not: { any: [{ is: rock-cake, in: kitchen }, { flag: tray-placed }] } }
        text: '"A hundred," says the Goblin, and sighs. "You think it''s all you want. And then what do you do all day?"'
      - when: { flag: tray-placed }
        text: '"Don''t talk to me, I''m one short," says the Goblin. "It''s a nightmare." He is humming.'
  goblin-killed:
    on: kill goblin
    say: He expires across the cutlery, counting under his breath. It has solved nothing; you could "heal" him.
  glass-tugged:
    on: [take looking-glass, pull looking-glass, untie looking-glass, remove looking-glass]
    say: It is screwed to the wall, and the screws are painted over. The chorus is not trusted with anything that it could carry.
  portrait-tried:
    on:
      [
        open portrait,
        push portrait,
        pull portrait,
        search portrait,
        knock on portrait,
        take portrait,
        rotate portrait,
      ]
    say:
      first: It gives on its hinges, and breathes violets. There is a room behind it, if you go west.
      later: It swings a little. Her room is to the west.
  hat-admired:
    on: ask critic about "hat"
    say: '"Eleven guineas," says Mr Scathe, almost warmly. "It has never had a drop on it."'
  critic-on-craft:
    on:
      - ask critic about "souffle"
      - ask critic about "review"
      - ask critic about "notice"
      - ask critic about "newspaper"
      - ask critic about "vane"
    say: '"I have closed things that were a good deal better," says Mr Scathe. "It seldom takes more than a paragraph."'
  critic-met:
    on: [talk to critic, ask critic about anything, give page to critic, attack critic, cue critic]
    say:
      cycle:
        - '"I never discuss a play until I have left it," says Mr Scathe.'
        - Mr Scathe looks at you, and writes down one word. It does not take him long.
