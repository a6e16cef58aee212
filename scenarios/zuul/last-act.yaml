# The whole last act, which is played if the lighting desk works, and its rehearsal.
#
# Every cue does two things: the one in the book, and the other one. Each of the first six goes wrong, and is saved
# by something that the player has seen in rehearsal or learned on the way. After three wrong tries it ends badly by
# itself, so the act always reaches the last minute, which is then played from the wings.
# Doris and the Captain change what is said, never what happens.
#
#   Cue             Trouble    Saved by
#   Curtain         chatter    the plant
#   Dawn            fright     Dusk
#   Storm           fire       Worse Storm
#   All Hands Lost  calm       whistling
#   Grendel         lingering  applause, which the plant starts if a whistle rustles it
#   Dusk            walkout    the chandelier, once thunder has driven him back under it

counters:
  cues: { max: 7 } # over and done with
  tries: { max: 3 }

rooms:
  wings:
    name: In the Wings
    description:
      - first: >
          "Go," you say. Ten ropes run, and half a ton of velvet goes up like a sigh, on the Bay of Naples before
          sunrise.

          Nobody notices. In forty years the audience has got to know each other, and three hundred people are
          discussing a hip. Several can see that the play has begun, but one doesn't like to be the first to stop.
        later: You stand at the cue board, with the Bay of Naples before you and the audience beyond.
      - when: &chatter { at: wings, flag: trouble, count: cues, atMost: 0 }
        sequence: ["", They are all still talking.]
      - when: &fright { at: wings, flag: trouble, count: cues, atLeast: 1, atMost: 1 }
        text: The Dawn is stuck, with one foot on the stage.
      - when: &fire { at: wings, flag: trouble, count: cues, atLeast: 2, atMost: 2 }
        text: Vesuvius is alight.
      - when: &calm { at: wings, flag: trouble, count: cues, atLeast: 3, atMost: 3 }
        text: The ship lies becalmed in the middle of the storm.
      - when: &lingering { at: wings, flag: trouble, count: cues, atLeast: 4, atMost: 4 }
        text: Grendel is still dying, just behind the trap.
      - when: &walkout { at: wings, flag: trouble, count: cues, atLeast: 5, atMost: 5 }
        text: Through the far doors you can see Mr Scathe,
      - { when: &sheltering { at: wings, all: [{ flag: trouble }, { flag: sheltering }] }, text: in the middle of the lobby. }
      - when: &leaving { at: wings, flag: trouble, count: cues, atLeast: 5, atMost: 5, not: { flag: sheltering } }
        text: on the very edge of the street.
      - when: { flag: curtain-up, not: { flag: line-given } }
        text: The moon is shining. Miss Vane has turned her face this way, and Wilfred has not made a sound.
      - when: { flag: line-given }
        text: Naples is ankle deep in flowers, and the curtain has gone up for the twelfth time.
    picture: |2
      ))))))))))))^(((((((((((((
      ))'      _)_     |\    '((
      )'      /   \    |_\    '(
      )|     /     \ \_|___/  |(
      )|/\/\/\/\/\/\/\/\/\/\/\|(
      )|______________________|(
       /   /   .-----.   \   \
      /   /   /#######\   \   \
    exits:
      east:
        to: stage
        when: { not: { flag: whole-act } }
        blocked: Walk on, with the curtain up? Your legs have more professional feeling than that.
      west: &on-duty { blocked: "Leave the wings, with the curtain up? Your legs will not hear of it." }
      north: *on-duty
      south: *on-duty
      up: *on-duty
      down: *on-duty
    scenery:
      cue-board:
        aliases: [board, buttons, cues, list, switches, skies]
        description: >
          Dawn, Dusk, Storm and Worse Storm; Ripple, Swell and All Hands Lost. But everything in this building takes a
          cue, and you have hands and a mouth of your own besides.
      dawn: { name: Dawn, description: "Pink, with a cock crow. It lights the audience as much as the stage." }
      dusk: { name: Dusk, aliases: [house lights, blackout], description: Violet. It takes the house lights with it. }
      storm: { name: Storm, aliases: [thunder, lightning], description: "Thunder and a spark, but quite dry." }
      worse-storm: { name: Worse Storm, aliases: [rain, tank], description: "The same again, with eighty gallons from the tank in the roof." }
      wooden-sea: { name: sea, aliases: [waves, cranks, planks], description: Rows of painted planks. They go up and down. }
      ripple: { name: Ripple, description: A sea for proposing beside. }
      swell: { name: Swell, description: A sea for being rowed away on. }
      all-hands-lost: { name: All Hands Lost, aliases: wreck, description: A sea for tonight. }
      full-house:
        name: audience
        aliases: [people, house, faces, colonel, lady, seats, stalls, applause, hands]
        description:
          when: &acting { not: { flag: curtain-up } }
          text: >
            Three hundred people, none of whom has ever done anything first. They took their lead from the front row
            once.
          else: They have forgotten to look at the plant.
      seated-plant:
        name: plant
        aliases: [aspidistra, listener, front row, leaves, leaf]
        description:
          when: *lingering
          text: It would clap if it could. Its leaves hang a hair's breadth apart, broad, stiff and perfectly still.
          else: It has every leaf turned your way, a professional awaiting instructions.
      leading-lady:
        name: Miss Vane
        aliases: [ottoline, actress]
        description: She is carrying on as though all this were in the script, and by tomorrow it will be.
        when: *acting
      debutante:
        name: Doris
        aliases: [usherette, torch, crown]
        description: Eleven gilt rays, all trembling.
        when: { flag: dawn-cast }
      flyman: { name: the Kracken, aliases: [curtain, velvet, ropes, arms], description: "Ten arms, far overhead, holding up half a ton of velvet." }
      hung-moon:
        name: moon
        description:
          when: *acting
          text: It is behind a gauze until page 99.
          else: It makes even the fire buckets look as if they were in love.
      trap: { aliases: [trapdoor, stage, mattress], description: "Wide open, at centre stage, with a mattress at the bottom." }
      buckets: { name: fire buckets, aliases: [bucket, violets, sand], description: The violets in them are coming on nicely. }
      bookholder:
        name: Wilfred
        aliases: [prompter, prompt book]
        description: He has a finger on the place. The cues run Dawn, Storm, All Hands Lost, Grendel, Dusk, Miss Vane.
        when: *acting
      stand-in:
        name: the Goblin
        aliases: grapefruit
        description: He is holding half a grapefruit, cut side out, and wishing that he had stuck to catering.
        when: { not: { flag: dawn-cast } }
      vesuvius:
        name: Vesuvius
        aliases: [bay of naples, volcano, flame, fire, crater, pompeii, canvas]
        description:
          when: *fire
          text: It has never been so convincing. The flame is twenty feet up, and climbing.
          else: Canvas, with a bay in front. See it and die, as Grendel says.
      ship:
        aliases: [sail, boat, castors]
        description:
          when: *calm
          text: She runs on castors, and has a real sail. A breath would do it.
          else: Plywood, on castors. She has gone down two hundred times, and never once got wet.
      cranksman:
        name: the Captain
        description: You can see the top of his head through a slot. He has never been so happy at sea.
        when: { flag: sea-manned }
      tragedian:
        name: Grendel
        aliases: [eyes, ears, toes]
        description:
          when: *lingering
          text: >
            His eyes are shut, but his ears are wide open, and turned to the audience. His toes are at the trap's
            edge.
          else: He is giving it everything, including while he is off.
      critic:
        name: Mr Scathe
        aliases: [critic, gloves, thin man, stick]
        description:
          - when: *leaving
            text: He has gloves, a stick and a beautiful silk hat. It is a fine night, and he has brought nothing else.
          - when: *sheltering
            text: He is standing where the four carpets meet, listening for rain. A little dust sifts down on him.
          - when: { flag: walkout-saved }
            text: He is looking out between the crystals, and his pencil has stopped.
          - when: { count: cues, atLeast: 6, not: { flag: walkout-saved } }
            text: There is only his seat, still nodding.
          - when: { count: cues, atMost: 5, not: *walkout }
            text: A thin man with a fat pencil, nursing a silk hat.
      chandelier:
        aliases: [dust sheet, crystal]
        description:
          when: { flag: walkout-saved }
          text: It is wearing a critic, and has never looked lovelier.
          else: >
            You can just see it through the doors, over the middle of the lobby. It has always wanted to fall on
            somebody.
      wind:
        aliases: [gale, breeze, air]
        description: There is none on the board. The management has never approved of it indoors.
        when: *calm
      lost-hook:
        name: hook
        description: Half of it is in Mrs Gammon's pond, and the other half is in her pear tree.
        when: *lingering
      hat:
        name: silk hat
        aliases: [top hat]
        description: Black silk, without a spot on it. He would sooner miss a tram than get it wet.
        when: { any: [{ count: cues, atMost: 5 }, { flag: walkout-saved }] }
      hip:
        aliases: [knee]
        description: It is the colonel's. It has been going on almost as long as the interval.
        when: *chatter
      cardboard-crew:
        name: crew
        aliases: [sailors, men]
        description: Twelve of them, all with the same face. They have been ready to drown since the first night.
      stage-rocks:
        name: rocks
        description: Chicken wire and porridge, on the far side of the stage. They have never been known to miss.
      far-doors:
        name: far doors
        aliases: [doors, lobby, street]
        description: >
          They are wedged open all the way through: stalls, lobby, chandelier, street. Any noise that you made would
          carry.
      stage-door: It is behind Naples, and ajar, as ever. Any wind that was sent for would come that way.
      wings: Black, narrow, and the best seat in the house.
      cherubs: All three are awake.
      programmes: They have been read so often that they are as soft as flannel.
      cuff:
        aliases: [wilfred's cuff]
        description: It is shaking too much to read.
        when: { flag: curtain-up }

events:
  # ---- Rehearsal ----

  dawn-rehearsed:
    on: &dawn [cue dawn, dawn go, switch dawn, push dawn, pull dawn, use dawn]
    when: &rehearsing
      flag: desk-live
      any: [{ at: stage }, { at: prompt-corner }, { at: technician }]
      not: { flag: curtain-up }
    once: false
    say:
      - >
        Dawn. The stage goes the pink of a boiled ham, and so does everything else as far as the back of the stalls.
        A clockwork cock crows.
      - when: { flag: dawn-cast }
        text: '"I''ll just mark it, dear," says Doris, and lifts one eyebrow above the horizon.'
        else: There is a pause, the length of somebody not coming on.
    do: { set: seen-dawn }
  dusk-rehearsed:
    on: &dusk [cue dusk, dusk go, switch dusk, push dusk, pull dusk, use dusk]
    when: *rehearsing
    once: false
    say: >
      Dusk. Violet steals over the boards, and takes the house lights with it. For a moment there might be nobody
      out front at all, and never have been. It is wonderfully restful.
    do: { set: seen-dusk }
  storm-rehearsed:
    on: &storm [cue storm, storm go, switch storm, push storm, pull storm, use storm]
    when: *rehearsing
    once: false
    say:
      - >
        Storm. Thunder, and a fat blue spark, and not a drop of rain. It is so lifelike that across the street somebody
        takes in her washing.
      - { when: { flag: house-in }, text: "On the aisle, a thin man has put his hat under his coat." }
    do: { set: seen-storm }
  worse-storm-rehearsed:
    on: &worse-storm [cue worse-storm, worse storm go, switch worse-storm, push worse-storm, pull worse-storm, use worse-storm]
    when: *rehearsing
    once: false
    say:
      - >
        Worse Storm. It is much like the other, until a tank turns over in the roof. Eighty gallons land on the
        stage, and find their own way out.
      - { when: { flag: star-home }, text: None of them has had the nerve to land on Miss Vane. }
    do: { set: seen-worse-storm }
  desk-dead:
    on:
      - cue dawn
      - cue dusk
      - cue storm
      - cue worse-storm
      - dawn go
      - dusk go
      - storm go
      - worse storm go
      - switch dawn
      - switch dusk
      - switch storm
      - switch worse-storm
      - push dawn
      - push dusk
      - push storm
      - push worse-storm
      - pull dawn
      - pull dusk
      - pull storm
      - pull worse-storm
      - use dawn
      - use dusk
      - use storm
      - use worse-storm
    when: { not: { flag: desk-live } }
    say:
      - when: { at: technician }
        text: Click. The switch is willing, but nothing is reaching it. Its cable comes from the east.
        else: Far off in the technician's room, a switch throws itself. Nothing comes of it. The desk is dead.
  wreck-rehearsed:
    on: [cue all-hands-lost, use all-hands-lost, all hands lost]
    when: { at: stage, not: { flag: curtain-up } }
    say:
      when: { flag: sea-manned }
      text: >
        "Aye aye," says the floor, with relish. The wooden sea stands on end, and twelve cardboard men go by, face
        down. It could wreck anything that was blown its way, but there is not a breath of air.
      else: >
        A bell tolls under the stage, by the cranks, for twelve cardboard sailors. There is nobody down there to take
        the news.
  swell-rehearsed:
    on: [cue swell, use swell]
    when: { at: stage, not: { flag: curtain-up } }
    say:
      when: { flag: sea-manned }
      text: The sea rises through its slots and rolls, superbly, in dead still air. A wooden herring goes by.
      else: >
        Two bells ring under the stage, by the cranks. The boards stay as flat as a pond, for want of anybody to turn
        them.
  sea-rehearsed:
    on: &sea
      - cue wooden-sea
      - cue ripple
      - cue swell
      - cue all-hands-lost
      - use ripple
      - use swell
      - use all-hands-lost
    when: { not: { any: [{ at: wings }, { flag: curtain-up }] } }
    say:
      - when: { flag: sea-manned }
        cycle:
          - '"Aye aye," says the floor. The wooden sea peeps through its slots, and laps.'
          - The sea twinkles along again, with one finger. The Captain is saving himself for the wreck.
        else: A bell tinkles under the stage, by the cranks. It sounds like a bell in an empty room.
  plant-rehearsed:
    on: &plant [cue seated-plant, wave seated-plant, urge seated-plant, talk to seated-plant, please seated-plant]
    when: { not: { any: [{ at: wings }, { flag: curtain-up }] } }
    say: The plant leans an inch to the left. So, after a moment, do three hundred people.
  whistle-rehearsed:
    on: [whistle, whistle seated-plant]
    when: { flag: house-in, any: [{ at: stage }, { at: theatre }, { at: prompt-corner }], not: { flag: curtain-up } }
    say: >
      A draught comes in by the stage door, and wanders along the front row. The plant's leaves patter together. Three
      hundred people, hearing that somebody has started, give the curtain a nice round.
  chandelier-rehearsed:
    on: &chandelier [cue chandelier, urge chandelier, pull chandelier, chandelier go, chandelier go anything]
    when: { at: lobby }
    say: It trembles in every drop. "Only rehearsing," you say quickly. There is nobody under it but you.
  rehearsal-called:
    on: [rehearse, cue ghost-light, cue cue-board, use cue-board, push cue-board]
    when: { not: { any: [{ at: wings }, { flag: curtain-up }] } }
    once: false
    say: One thing at a time. On the stage, call each by its name, as in "cue dusk", and watch what else it does.

  # ---- The seven cues ----

  standing-by:
    on: &starting [cue, cue curtain, cue flyman, cue boards, cue vane]
    when:
      all:
        - { at: stage }
        - { flag: desk-live }
        - { flag: briefed }
        - { flag: house-in }
        - { flag: kracken-billed }
        - { flag: moon-hung }
        - { flag: star-home }
        - { not: { any: [{ flag: stood-by }, { flag: curtain-up }] } }
    once: false
    say:
      - >
        No stage manager says "Go" without a "Stand by". You say it, and all over the building things stop fidgeting.
        It will be the whole act, seven cues, with no going back. You run down your list.
      - when:
          not: { all: [{ flag: seen-dawn }, { flag: seen-dusk }, { flag: seen-storm }, { flag: seen-worse-storm }] }
        text: There are skies that you have not rehearsed.
      - { when: { not: { flag: dawn-cast } }, text: Nobody is playing the Dawn. }
      - { when: { not: { flag: sea-manned } }, text: Nobody is working the sea. }
      - when: { all: [{ flag: dawn-cast }, { flag: sea-manned }] }
        text: Every post is filled.
        else: Shows have gone up with less.
      - when: { not: { flag: violets-worn } }
        text: Miss Vane's hand keeps going to her bare lapel, and this is the last chance to do anything about it.
      - Everybody is now standing by. Give the same cue again, and the curtain goes up.
    do: { set: stood-by }
    hints: Stand on the stage and type "cue".
  act-begun:
    on: *starting
    when: { at: stage, flag: stood-by }
    once: false
    say: You clear the stage, and take your place.
    do: [{ set: whole-act }, { set: trouble }, { teleport: wings }]
    hints: Type "cue" again, and the curtain goes up.
  chatter-saved:
    on: *plant
    when: *chatter
    once: false
    say: >
      You catch the plant's eye, or its nearest leaf. It leans forward, and pays attention so hard that the colonel
      breaks off in the middle of a word. The hush spreads back through the stalls like spilt ink.
    do:
      - { set: chatter-saved }
      - &trouble-over { clear: trouble, add: tries, by: -3 }
      - &next-cue
        add: cues
        say:
          - when: &dawn-next { at: wings, count: cues, atLeast: 1, atMost: 1, not: { flag: trouble } }
            text: '"Stand by, Dawn," whispers Wilfred. The next cue is yours.'
          - when: &storm-next { at: wings, count: cues, atLeast: 2, atMost: 2, not: { flag: trouble } }
            text: '"Stand by, Storm," whispers Wilfred.'
          - when: &wreck-next { at: wings, count: cues, atLeast: 3, atMost: 3, not: { flag: trouble } }
            text: '"Stand by, All Hands Lost," whispers Wilfred.'
          - when: &death-next { at: wings, count: cues, atLeast: 4, atMost: 4, not: { flag: trouble } }
            text: '"Stand by, Grendel," whispers Wilfred. "Oh dear."'
          - when: &dusk-next { at: wings, count: cues, atLeast: 5, atMost: 5, not: { flag: trouble } }
            text: '"Stand by, Dusk," whispers Wilfred. He has two pages left.'
          - when: &vane-next { at: wings, count: cues, atLeast: 6, atMost: 6, not: { flag: trouble } }
            text: '"Stand by," whispers Wilfred, and has to have another try. "Stand by, Miss Vane."'
    hints:
      - This audience does nothing until somebody else has. Who got them into their seats?
      - Cue the plant.

  dawn-called:
    on: [cue, cue dawn, dawn go, switch dawn]
    when: *dawn-next
    once: false
    say:
      - The sky goes pink, the cock crows, and the Dawn does not enter.
      - when: { flag: dawn-cast }
        text: >
          Doris has put one foot on the stage, and the light has shown her the audience. "They've got fronts," she
          whispers. "I've only ever done them from behind."
        else: >
          Nobody was cast, so the Goblin has been handed half a grapefruit and pushed. He has put one foot on the
          stage, seen three hundred pink faces, and begun helplessly to count them.
    do: { set: trouble }
    hints: Type "cue dawn".
  fright-saved:
    on: *dusk
    when: *fright
    once: false
    say:
      - You bring on Dusk at six in the morning, and the house goes out like a match.
      - when: { flag: dawn-cast }
        text: >
          "Oh, that's better," says Doris. She walks down through the dark as she has every night for forty years.
          There is a click, and the last of her torch finds the crown, and the sun comes up over Naples in flat
          shoes.

          "Morning," she says. It is the whole part. A man in row F bursts into tears.
        else: >
          With nothing to count, the Goblin crosses the stage, holding the grapefruit a little higher at each step.
          "Breakfast," he says. It is not the line, but it is the gist.
    do: [{ set: fright-saved }, *trouble-over, *next-cue]
    hints:
      - The Dawn would be all right if the audience could not be seen. One of the skies puts out the house lights.
      - Cue Dusk.

  storm-called:
    on: [cue, cue storm, storm go, switch storm]
    when: *storm-next
    once: false
    say: >
      Thunder; and the lightning, which has been saving up, strikes Vesuvius. Vesuvius is canvas. A small, real
      flame stands up in the crater and looks about it. You reach for a fire bucket, and find that somebody has been
      growing violets in them.
    do: { set: trouble }
    hints: Type "cue storm".
  fire-saved:
    on: *worse-storm
    when: *fire
    once: false
    say: >
      There is only one thing to do with a storm that is going badly. The tank turns over in the roof, Vesuvius goes
      out with a hiss, and Miss Vane, streaming, flings up one arm as though she had sent for it. The first three
      rows put up their programmes.
    do: [{ set: fire-saved }, *trouble-over, *next-cue]
    hints:
      - You need a great deal of water, from above. One of the skies has some.
      - Cue Worse Storm.

  wreck-called:
    on: [cue, cue all-hands-lost, cue wooden-sea, all hands lost]
    when: *wreck-next
    once: false
    say:
      - when: { flag: sea-manned }
        text: Under your feet the Captain spits on his hands, and the wooden sea stands up and roars.
        else: There is nobody on the cranks, and the sea lies there like the floor that it is.
      - >
        On comes the ship, to be wrecked. It gets half way to the rocks, and stops, with its sail hanging like
        washing. The crew, who are cardboard, look at you.
    do: { set: trouble }
    hints: Type "cue all hands lost".
  calm-saved:
    on: [whistle, whistle ship]
    when: *calm
    once: false
    say: >
      You break house rule two. The wind comes in by the stage door, all the way from the Hecklers, and the ship
      crosses the stage like a thrown boot and is lost with all hands in the scene dock. Programmes fly, the plant
      patters, and a wooden herring lands in the colonel's lap. He will have it mounted.
    do: [{ set: calm-saved }, *trouble-over, *next-cue]
    hints:
      - No switch on the desk makes wind. How did you fill the last sail that hung like that?
      - Whistle.

  death-called:
    on: [cue, cue tragedian]
    when: *death-next
    once: false
    say: >
      Grendel is washed ashore, and begins to die. He forgives his mother. He forgives the sea, the management and,
      one at a time, the stalls. After nine minutes he is if anything stronger, and has come to rest on his feet,
      with his eyes shut, one short step behind the open trap. You think of the long hook, and of where you left the
      pieces.
    do: { set: trouble }
    hints: Type "cue Grendel".
  lingering-saved:
    on: [whistle, whistle seated-plant, whistle tragedian]
    when: *lingering
    once: false
    say: >
      You whistle, very softly, one note. A draught steals along the front row, and the plant's leaves come together:
      pat, pat, pat. Somebody has started! The whole house crashes in behind it. Grendel's eyes fly open. He lays a
      hand on his heart, steps modestly forward, and is cut off in his prime.

      "Was it too quick?" says the mattress.
    do: [{ set: lingering-saved }, *trouble-over, *next-cue]
    hints:
      - He would step forward for the whole house, and the house will clap once the plant does.
      - A plant cannot clap, but it can rustle, given a draught.
      - Whistle.
  # Half of the answer costs no try.
  grendel-clapped:
    on: [applaud, applaud tragedian]
    when: *lingering
    say:
      sequence:
        - >
          You clap. Grendel's foot comes up, and hangs over the trap; and one eye opens. "Staff," he breathes, and puts
          it back. Out front, six hundred hands are an inch apart, and nobody likes to be first.
        - '"Sweet of you, darling," says Grendel, between groans. "But it has to come from the front."'
  plant-handless:
    on: [cue seated-plant, urge seated-plant, talk to seated-plant, please seated-plant, ask seated-plant about anything]
    when: *lingering
    say:
      sequence:
        - >
          The plant sees just what is wanted, and strains in every fibre. But it can only lean. Three hundred people
          lean, in silence.
        - It leans the other way. So do they. It is like a bad crossing.
        - A bead of sap stands out on it.
        - It has leaves enough for an ovation, if only something would knock them together.
  plant-out-of-reach:
    on: [wave seated-plant, push seated-plant, touch seated-plant, play seated-plant, throw anything at seated-plant]
    when: *lingering
    say: That would do it, but it is thirty feet away, across the footlights. You would have to send something invisible.
  house-prompted:
    on: [cue full-house, urge full-house, talk to full-house, please full-house, ask full-house about anything]
    when: *lingering
    say: They are longing to clap. Every eye slides to the front row, to see whether it is time.

  dusk-called:
    on: [cue, cue dusk, dusk go, switch dusk]
    when: *dusk-next
    once: false
    say: >
      Violet steals over the bay, and under cover of it a seat tips up. It is Mr Scathe of the Intelligencer, who
      wrote VANE DRIES, and who means to be home before the ending. He is up the aisle. He is across the lobby, and
      out from under the chandelier before it has seen him. On the street step he stops, to button his gloves.
    do: { set: trouble }
    hints: Type "cue dusk".
  critic-sheltered:
    on: [cue storm, storm go, switch storm, push storm, pull storm, use storm, cue worse-storm, worse storm go]
    when: *leaving
    once: false
    say: >
      Thunder rolls out through the lobby. Mr Scathe looks at the sky, and he looks at his hat. He takes six steps
      backwards, with the hat under his coat, to wait until it blows over.
    do: [{ set: sheltering }, { add: tries, by: -3 }]
    hints:
      - He must be got back under the chandelier. What would keep a man with a silk hat indoors?
      - Cue Storm.
  chandelier-wide:
    on: &felling
      - cue chandelier
      - urge chandelier
      - pull chandelier
      - use chandelier
      - drop chandelier
      - cut chandelier
      - chandelier go
      - chandelier go critic
    when: *leaving
    say:
      sequence:
        - >
          The chandelier gathers itself, looks down, and sees carpet. He is six steps too far. It has only the one fall
          in it, and it turns to you in agony.
        - It measures the distance again, and gets the same answer.
        - It cannot fall sideways. He will have to think better of going out.
        - He would come in quickly enough if he feared for that hat.
  walkout-saved:
    on: *felling
    when: *sheltering
    once: false
    say: >
      "Chandelier," you say, "go." There is a tiny, incredulous tinkle. Then two tons of crystal throws off its dust
      sheet and comes down like the Last Judgement, all round Mr Scathe, without chipping a drop. He is unhurt,
      beautifully lit, and facing the stage.

      It turns out to be that kind of show.
    do: [{ set: walkout-saved }, *trouble-over, *next-cue]
    hints:
      - What hangs over the middle of the lobby, and what has it always wanted?
      - Cue the chandelier.

  vane-called:
    on: [cue, cue leading-lady]
    when: *vane-next
    once: false
    say: >
      And nothing goes wrong. Moonlight; a hush; and Miss Vane, who is somehow thirty, comes down to the water's
      edge and makes three hundred people forget their legs. She reaches the foot of page 99. She turns to the
      prompt corner.

      She stops. The torn page slips from her sleeve, not at all by accident, and skates across the boards to you.
      You pick it up.

      Wilfred has crept out of his corner, and is standing beside you. His mouth is open, and nothing is coming out.
      It is all happening again, and there is no switch for this.
    do:
      - { add: cues }
      - { set: curtain-up }
      - { put: wilfred, in: wings }
      - { put: vane, in: wings }
      - { give: page }
    hints: Type "cue Miss Vane".

  # ---- Wrong tries ----

  dithered:
    on: wait
    when: &in-trouble { at: wings, flag: trouble }
    once: false
    say: You give it a moment to come right by itself.
    do: &wrong-try
      - add: tries
      - say:
          - when: { all: [*chatter, &first-try { count: tries, atMost: 1 }] }
            text: The hip gives way to a knee.
          - when: { all: [*chatter, &second-try { count: tries, atLeast: 2, atMost: 2 }] }
            text: They have got to feet. They would all be quiet directly, if they saw somebody else being.
          - when: { all: [*fright, *first-try] }
            text: The cock crows again, with an edge to it.
          - when: { all: [*fright, *second-try] }
            text: The cock is getting hoarse. You have never seen an audience so well lit.
          - when: { all: [*fire, *first-try] }
            text: The flame starts down towards Pompeii, where they are not expecting it.
          - when: { all: [*fire, *second-try] }
            text: There goes Pompeii. It is the driest storm that Naples can remember.
          - when: { all: [*calm, *first-try] }
            text: '"See how the gale drives her!" cries Miss Vane, for the second time, and looks into the wings.'
          - when: { all: [*calm, *second-try] }
            text: The sail hangs there. All that it needs is a spider, and you could swear that you had met.
          - when: { all: [*lingering, *first-try] }
            text: He has started on the dress circle, from the left.
          - when: { all: [*lingering, *second-try] }
            text: He has reached the cloakroom staff. He has never in his life left a stage without taking a bow.
          - when: { all: [*leaving, *first-try] }
            text: That is one glove.
          - when: { all: [*leaving, *second-try] }
            text: That is the other. He puts a hand out, palm up, to make quite sure of the weather.
          - when: { all: [*sheltering, *first-try] }
            text: He is beginning to think that it has passed over.
          - when: { all: [*sheltering, *second-try] }
            text: He takes out his watch. Above his head, something tinkles.
  wrong-dawn:
    on: *dawn
    when: *in-trouble
    once: false
    say:
      - { when: *chatter, text: "The cock crows. Several people say good morning, and go on." }
      - { when: *fright, text: It gets pinker. You can now see the back row's fillings. }
      - { when: *fire, text: A rosy glow is added to the rosy glow. }
      - { when: *calm, text: Day breaks on a ship that has not. }
      - { when: *lingering, text: '"The dawn!" cries Grendel. "That I shall never see!" It is good for a page.' }
      - { when: *walkout, text: "The cock crows. Mr Scathe, who has denied better plays than this, is unmoved." }
    do: *wrong-try
  wrong-dusk:
    on: *dusk
    when: *in-trouble
    once: false
    say:
      - { when: *chatter, text: "The house goes dark, and the conversation becomes more personal." }
      - { when: *fire, text: It shows up beautifully in the dark. }
      - { when: *calm, text: "Evening falls on a ship at anchor. It would make a nice calendar." }
      - { when: *lingering, text: '"It grows dark!" says Grendel, gratefully.' }
      - { when: *walkout, text: "It is as dusk as it gets, and he knows the way out of every theatre by feel." }
    do: *wrong-try
  wrong-storm:
    on: *storm
    when: *in-trouble
    once: false
    say:
      - { when: *chatter, text: Thunder. They speak up. }
      - { when: *fright, text: "Lightning shows every face in the house, with its mouth open." }
      - { when: *fire, text: So it does strike twice. }
      - { when: *calm, text: "Thunder, lightning, and not enough air to turn a page." }
      - { when: *lingering, text: '"The very heavens!" says Grendel, and forgives them.' }
      - when: *walkout
        text: Thunder shakes the lobby. Something out there strains at its chain, but will not go without its cue.
    do: *wrong-try
  wrong-worse-storm:
    on: *worse-storm
    when: *in-trouble
    once: false
    say:
      - Eighty gallons come down.
      - { when: *chatter, text: It gives them the weather to talk about. }
      - { when: *fright, text: The Dawn is now petrified and wet. }
      - { when: *calm, text: "They come straight down, and the sail hangs like wet washing." }
      - { when: *lingering, text: "It makes one enormous clap. Grendel waits for the second, and goes on, refreshed." }
      - { when: *walkout, text: Mr Scathe congratulates himself on being in the dry. }
    do: *wrong-try
  wrong-sea:
    on: *sea
    when: *in-trouble
    once: false
    say:
      - when: { flag: sea-manned }
        text: The Captain obliges. The sea goes up and down, and everything on it stays exactly where it was.
        else: The bell rings under the stage, for nobody.
    do: *wrong-try
  wrong-plant:
    on: *plant
    when: *in-trouble
    once: false
    say: The plant looks as if it were all meant, and so the audience does too. It will not hold them for long.
    do: *wrong-try
  wrong-whistle:
    on: whistle
    when: *in-trouble
    once: false
    say:
      - A gust comes in by the stage door.
      - when: *fire
        text: The flame is very glad of it.
        else: The plant patters, and there is a scatter of applause, for nothing in particular.
    do: *wrong-try
  wrong-applause:
    on: [applaud, applaud leading-lady]
    when: *in-trouble
    once: false
    say: You clap. Miss Vane curtsies before she can stop herself, and gives you a look on the way up.
    do: *wrong-try

  trouble-lost:
    when: { at: wings, count: tries, atLeast: 3 }
    once: false
    say:
      - when: *chatter
        text: >
          Miss Vane puts her head round the Bay of Naples. "QUIET," she says. It works, and brings down a cherub,
          but they sit through the next ten minutes like children kept in.
      - when: *fright
        text: >
          In the end the Kracken lets down an arm, and tows the Dawn across the sky by the collar, quite rigid. Day
          has seldom been so thoroughly broken.
      - when: *fire
        text: >
          The fire stops when it runs out of Naples. Miss Vane plays the rest of the scene before a brick wall, and
          a sign that says NO SMOKING.
      - when: *calm
        text: >
          There is nothing else for it. Somebody in black walks on, carries the ship to the rocks, and wrecks it by
          hand. Three hundred people have a good look at you.
      - when: *lingering
        text: >
          Grendel dies for forty minutes, and stops only because he has lost his voice. He lies where he falls. The
          love scene will have to be played round him.
      - when: *walkout
        text: >
          The street door bangs. He will review the ending from the tram. In the lobby, something sheds a crystal.
    do:
      - *trouble-over
      - *next-cue

  # These cost nothing.
  house-shushed:
    on: [cue full-house, talk to full-house, please full-house, hush, hush full-house, shout, shout anything, say anything, please]
    when: *chatter
    say: '"Quite right," says a lady, "somebody ought to stop." They will not take it from staff.'
  dawn-urged:
    on:
      - cue debutante
      - comfort debutante
      - urge debutante
      - push debutante
      - talk to debutante
      - please debutante
      - cue stand-in
      - urge stand-in
      - push stand-in
      - talk to stand-in
    when: *fright
    say:
      when: { flag: dawn-cast }
      text: '"I know it''s my cue, dear," says Doris, without moving her lips. "It''s them. Looking."'
      else: '"Eighty-one," says the Goblin. "I can''t stop while I can see them. Eighty-two."'
  fire-fought:
    on:
      - extinguish vesuvius
      - water vesuvius
      - play vesuvius
      - take buckets
      - use buckets
      - throw buckets
      - empty buckets
      - throw anything at vesuvius
      - throw anything on vesuvius
      - use anything on vesuvius
      - shout anything
    when: *fire
    say:
      sequence:
        - The crater is twenty feet up, and you are armed with violets.
        - Vesuvius has had worse thrown at it.
        - It will have to come from above.
  ship-urged:
    on: [cue ship, cue cardboard-crew, use anything on ship, push ship, pull ship, play ship, cue cranksman]
    when: *calm
    say: The ship is ready and willing. It is a sailing ship.
  grendel-hurried:
    on: [cue tragedian, urge tragedian, talk to tragedian, please tragedian, heal tragedian]
    when: *lingering
    say: '"Nearly there, darling," says Grendel, out of the side of his mouth. "Just the aunts."'
  grendel-helped:
    on: [attack tragedian, push tragedian, use sword on tragedian]
    when: *lingering
    say: In full view? Besides, another wound would only give him more to work with.
  trap-cued:
    on: cue trap
    say:
      - { when: { flag: trap-open }, text: The trap is doing all that a hole can., else: "It strains, and stays shut." }
      - { when: *lingering, text: The rest is up to Grendel's feet. }
  rain-forecast:
    on:
      - ask critic about "rain"
      - ask critic about "raining"
      - ask critic about "weather"
      - say anything
      - announce anything
    when: *leaving
    say: Mr Scathe has never taken anybody's word for anything. He would have to hear it for himself.
  critic-hailed:
    on:
      - cue critic
      - talk to critic
      - ask critic about anything
      - shout
      - shout anything
      - attack critic
      - switch critic
      - follow critic
      - take critic
    when: *walkout
    say: Mr Scathe has been called back by experts. He has never yet turned round for a person.
  chandelier-early:
    on: *chandelier
    when: { at: wings, not: { any: [{ flag: walkout-saved }, { flag: curtain-up }] } }
    say: It quivers. But there is nobody under it, and it has not waited all this time to fall on a carpet.
  wind-cued:
    on: cue wind
    say:
      sequence:
        - Wind takes no cues. It is not in the union.
        - Not a breath. It has never come for the management.
        - It comes to a more vulgar signal.
  hook-missed:
    on: [cue lost-hook, use lost-hook, take lost-hook, use anything on tragedian]
    say: Only the hook ever worked on him, and you broke that on the moon. He will have to be got off by kindness.
  doris-in-the-wings:
    on: [talk to debutante, ask debutante about anything]
    say:
      when: { count: cues, atLeast: 2 }
      text: '"I''ve been on," says Doris. "Me. Don''t talk to me, I''m keeping it in."'
      else: '"Morning," says Doris, and looks at you to see whether that was it.'
  doors-barred:
    on: [close far-doors, cue far-doors]
    say: They were wedged open in hope, forty years ago, and you are not going to be the one to give it up.
  curtain-spared:
    on: [cue flyman, close flyman, lower flyman, pull flyman]
    when: *in-trouble
    say: >
      The Kracken looks down at you over all ten ropes. The last time that curtain came down early, it was for forty
      years.
  grendel-booed:
    on: [heckle, heckle tragedian]
    when: *lingering
    say: '"Even my enemies weep!" says Grendel, and forgives you. He stops for nothing but praise.'
  hat-coveted:
    on: [take hat, touch hat, water hat, attack hat]
    when: { any: [{ at: wings }, { at: stage }] }
    say: It is a long way out of your reach, and he means to keep it so.
  end-pondered:
    on: think
    when: { flag: curtain-up, not: { flag: line-given } }
    say: >
      She knows the line. He knows the line. It is in your hand, with some advice beside it, and you are the one who
      gives cues.
  trouble-pondered:
    on: think
    when: *in-trouble
    say:
      - when: *chatter
        sequence: [This audience does nothing until somebody else has., "Who got them into their seats? Cue that."]
      - when: *fright
        sequence: [It would be all right if the audience could not be seen., Dusk takes the house lights with it.]
      - when: *fire
        sequence: ["You need a great deal of water, from above.", Worse Storm has eighty gallons.]
      - when: *calm
        sequence: [No switch on the desk makes wind., "How did you fill the last sail that hung like that?"]
      - when: *lingering
        sequence:
          - He would step forward for a bow, if the house applauded. And who starts this house off?
          - A plant cannot clap. But its leaves would, in a draught.
          - You could whistle one up.
      - when: *leaving
        sequence:
          - He is no use on the step. What does he care for, that would keep him indoors?
          - A silk hat, and no umbrella. He has only to hear a Storm.
      - { when: *sheltering, text: "The chandelier has always wanted to fall on somebody, and has never had the cue." }
  act-heard:
    on: [listen, think]
    when: { at: wings }
    say:
      - when: { flag: trouble }
        text: The play is going wrong, and your pulse is keeping time. Look closely at the trouble; looking is free.
      - when: { not: { flag: trouble } }
        text: It is the sound that you went into the profession for, that of three hundred people not making one.
  cue-in-trouble:
    on: cue
    when: *in-trouble
    say: >
      The book is no help here, and the next cue must wait. Call something by name, or do something yourself; or
      "wait", and let it take its course.
  star-held-back:
    on: [cue leading-lady, urge leading-lady]
    when: *in-trouble
    say:
      - when: *walkout
        text: '"To the back of a critic?" says Miss Vane, through a smile. "I shall go on when he is facing me, child."'
        else: '"I do not enter during an accident," says Miss Vane, through a smile. "People would think that I was it."'
  cue-out-of-turn:
    on: [cue anything, wait, whistle, applaud, urge, dawn go, dusk go, storm go, worse storm go]
    when: { at: wings, <<: *acting }
    say:
      - when: { flag: trouble }
        text: That would be no help just now. But there is more in this building that takes a cue than is on the board.
        else: Nothing is wrong, for the moment. Stick to the book.
      - { when: *dawn-next, text: The next cue is Dawn. }
      - { when: *storm-next, text: The next cue is Storm. }
      - { when: *wreck-next, text: The next cue is All Hands Lost. }
      - { when: *death-next, text: The next cue is Grendel. }
      - { when: *dusk-next, text: The next cue is Dusk. }
      - { when: *vane-next, text: The next cue is Miss Vane. }
  post-deserted:
    on: [fire beamer, use beamer, charge beamer]
    when: { at: wings }
    say: A flash like that, in the wings? It would be the only thing that anybody remembered.
  chat-in-the-act:
    on: [talk to leading-lady, ask leading-lady about anything]
    say: Miss Vane is acting, and cannot be reached.
  book-consulted:
    on: [talk to bookholder, ask bookholder about anything]
    say:
      - when: { flag: trouble }
        text: >
          "This isn't in the book," whispers Wilfred. "It's never the cue you'd think. It's the other thing it
          does."
        else: '"It''s going rather well," whispers Wilfred, who can see how it ends.'
  plant-chatted:
    on: [talk to seated-plant, ask seated-plant about anything]
    when: { at: wings }
    say: It is watching the play, and would like you to.
