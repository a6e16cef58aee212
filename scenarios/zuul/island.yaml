# The Isle of Resting.

rooms:
  quay:
    name: Quay
    description: >
      The company dinghy, Understudy, nudges the steps, ready to go on at a moment's notice. North across the
      harbour lies the Isle of Resting, and beyond it winks a lighthouse. Go north, or "sail", to take the helm.
    picture: |2
         __.--.__          \ /
      .-'  n  n  '-.  |\    H
      ~~~~~~~~~~~~~~~ | \ ~/_\~
        ~     ~       |  \   ~
           ~       ___|___\
      ______   ~   \______/  ~
      __|__|__   ~~~~~~~~~~~
      |__|__|_|_    ~     ~
    exits:
      south: entrance
      north: { to: jetty, voyage: harbour }
    scenery:
      dinghy: &dinghy
        aliases: [boat, company dinghy, understudy, helm]
        description: >
          Twelve feet of varnish and optimism. Sink her, and you merely wade back and start again. She knows the
          whole part, and will go on for you if you say "autopilot".
        exit: north
      isle:
        aliases: [island, isle of resting]
        description: Where actors go between engagements. Some have been between them since birth.
      lighthouse:
        aliases: beam
        description: Its beam ought to go round. Instead it stays pointing at the theatre.
      far-theatre:
        name: theatre
        aliases: [green window, window]
        description: One small green window is lit, low down at the side. The lighthouse seems to be reading it.
      bottles: &bottles
        aliases: [eddy, notes, messages]
        description: They are still going round out there, with an occasional apologetic clink. "Dear Miss V", all of them.
        when: { flag: bottles-seen }
      harbour:
        aliases: [water, sea]
        description: Sheltered, shallow and forgiving, like a matinee.
      steps: Green, slippery, and responsible for some of the finest comic entrances in Zuul.

  jetty:
    name: Jetty
    music: &island-music [{ when: { with: vane }, tune: star }, moon]
    description:
      - >
        Weedy planks lead north to the promenade, under a banner of welcome. To the west, a club has its window open
        on to a telephone box.
      - { when: { flag: ringing }, text: "There are forty actors in it or on it, and a small pink one, a Miss Pym, is hopping at the back." }
      - The dinghy waits to run you home, if you "sail" again.
    picture: |2
        |~~~~~~~~~~~~~~~~~~|
        |  ONLY  RESTING   |
        |~~~~~~~~~~~~~~~~~~|
        |      /====\      |
      ~~|~~~~ /======\ ~~~~|~~
       ~   o /========\ o   ~
      ~    |/==========\|  ~
    exits:
      north: promenade
      south: { to: quay, voyage: homeward }
      west: club
    scenery:
      dinghy: { <<: *dinghy, exit: south }
      bottles: *bottles
      harbour: { aliases: [water, sea], description: "It lies between these people and work, and is four feet deep." }
      banner: '"WELCOME TO RESTING. We are all expecting a call any day."'
      planks:
        aliases: [weed, jetty]
        description: Even here, people like to have boards to tread.
      call-box:
        name: telephone box
        aliases: [phone, call box, phone box, kiosk, actors, path]
        description:
          when: { flag: ringing }
          text: It is like a tin of something. One voice at a time is saying that it does not usually do matinees.
          else: The only telephone on the island. A path has been worn to it from the club window, by people practising.
      clubhouse:
        name: club
        aliases: [window, door, availables]
        description: '"THE AVAILABLES. Members of the profession only."'
        exit: west

  promenade:
    name: Promenade
    music: *island-music
    description: >
      Deckchairs face the theatre in a long, hungry row. Mrs Gammon's boarding house is west, a bandstand
      north, and a slipway east. The sky is clear from edge to edge, with no moon in it at all.
    picture: |2
         *      .       *     .
        /\___      .
       /  \__\   *     _.^._
       |[]|[]|         |_|_|
       |_n|__|___________________
        \_    \_    \_    \_
        /\\   /\\   /\\   /\\
    exits: { south: jetty, west: parlour, north: bandstand, east: slipway }
    scenery:
      deckchairs:
        aliases: [chairs, row, names]
        description: Each has a name on the back, and each name is slightly larger than the last.
      sky:
        aliases: stars
        description: Stars only. It is the dark of the moon, and will be all night.
      far-theatre: { name: theatre, description: "From here it looks small, and as if it needed you." }
      boarding-house:
        description: '"Sea View. Theatricals taken. Manners expected."'
        exit: west
      far-bandstand: { name: bandstand, description: Wrought iron and silence., exit: north }
      far-slipway: { name: slipway, aliases: mast, description: A mast shows above it., exit: east }

  parlour:
    name: Parlour
    music: *island-music
    description:
      - Everything here wears a doily. A sampler hangs over the fire, and stairs go up to the attic.
      - when: { not: { flag: alonzo-out } }
        text: Somebody up there is thumping, in the tired way of one who has thumped for years.
    picture: |2
         .-------------.      _|
         | x MIND YOUR x|   _|
         | x Ps AND Qs x| _|
         '-------------' |
        _i_____________i_
         |  .-------.  |    c[_]
         |  | ( ) ( |  |   ~~~~~
       __|__|_)_(_)_|__|____|_|_
    exits: { east: promenade, up: attic }
    scenery:
      sampler:
        aliases: [motto, embroidery]
        description: '"MIND YOUR Ps AND Qs", in cross-stitch. Very cross, in the case of the Ps.'
      doily:
        aliases: doilies
        description: You have the feeling that if you stood still you would get one.
      fireplace:
        aliases: [fire, coal]
        description: One coal, shared.
      stairs: { description: Steep and thinly carpeted., exit: up }

  attic:
    name: Attic
    music: *island-music
    description:
      - A conjuror's lodging, ankle deep in playing cards. A vanishing cabinet takes up most of it.
      - when: { flag: alonzo-out }
        text: It stands open, and you could step in.
        else: >
          A card on its door says OPENS TO THE MAGIC WORD, and a voice inside is working through them.
          "Alakazam? Hey presto? Open, blast you!"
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
      down: parlour
      in:
        random: [lobby, studio, theatre]
        when: { flag: alonzo-out }
        blocked: The cabinet is shut, and has somebody in it. It opens to the magic word.
        say: There is a drum roll and a smell of rabbit. You appear, roughly, in the Theatre Royal.
    scenery:
      cabinet:
        name: vanishing cabinet
        aliases: [door, box, lock, gold stars, lacquer]
        description:
          when: { flag: alonzo-out }
          text: >
            The twin of one in the theatre's studio. It aims for that, but may set you down in another room
            nearby.
          else: >
            Black lacquer, gold stars and a lock that does not match. It is the only thing in the room with a doily on it.
        exit: in
      voice:
        aliases: [conjuror, alonzo, man]
        description: A rich, commanding voice. It has plainly never been used for anything but commanding.
        when: { not: { flag: alonzo-out } }
      playing-cards:
        aliases: cards
        description: All the seven of clubs. Was that your card?
      door-card:
        name: card
        description: '"OPENS TO THE MAGIC WORD." It is in the landlady''s writing, and the THE is underlined.'
        when: { not: { flag: alonzo-out } }
      rabbit: There is only a smell of one, and a silence on the subject.
      bed: It has been sawn in half, and not very well put back.

  bandstand:
    name: Bandstand
    music: *island-music
    description:
      - Music stands wait in a ring for a band that is resting.
      - when: { any: [{ not: { flag: moon-landed } }, { is: moon, in: garden }] }
        text: To the west is a walled garden, and a silvery glow is leaking through the bars of its gate.
        else: To the west is a walled garden, gone dark behind the bars of its gate.
      - A path climbs east to the headland.
    picture: |2
                  |
              _.-'^'-._
          _.-'_________'-._
           |\/|\/\/|\/\/|\/|
           |  |    |    |  |
           |  | Y  | Y  |  |
           |XX|XXXX|XXXX|XX|
          /_________________\
    exits:
      south: promenade
      east: headland
      west: { to: garden, key: garden-key, staysOpen: true }
    scenery:
      gate:
        aliases: [bars, walled garden, wall, lock, tag, glow, door]
        description:
          - { when: { not: { flag: moon-landed } }, text: The glow is exactly the colour of moonlight. }
          - when: { flag: alonzo-out }
            text: The lock takes the garden key.
            else: A tag on the lock says "Key at the boarding house".
        exit: west
      music-stands:
        aliases: [music, band, ring]
        description: Every part is open at the same bar, which is a rest.
      path: { description: Steep and sheep-nibbled., exit: east }
      ironwork:
        name: bandstand
        aliases: [pillars, roof]
        description: Eight pillars and a roof like a jelly mould. It keeps the rain off the silence.

  garden:
    name: Walled Garden
    music: *island-music
    description:
      - Pear trees stand with their arms out against the walls, round a deep, still pond.
      - when: { flag: moon-landed }
        text: The water reflects an empty sky, as it should have all along.
        else: In the water floats the reflection of a beautiful full moon.
    picture:
      - when: { flag: moon-landed }
        text: |2
             .     *        .    *
          _|__|__|__|__|__|__|__|__|
          |_-+-_|__|__|__|__|_-+-_|_
            -+-  _.------._   -+-
             | .'  ~    ~  '.  |
              (  ~  ><>   ~  )
               '._    ~   _.'
                  '------'
      - |2
           .     *        .    *
        _|__|__|__|__|__|__|__|__|
        |_-+-_|__|__|__|__|_-+-_|_
          -+-  _.------._   -+-
           | .'  ~ .-.   '.  |
            (  ~  (   ) ~  )
             '._   '-'  _.'
                '------'
    exits: { east: bandstand }
    scenery:
      reflection:
        aliases: [moon, full moon, iron ring]
        description: >
          Perfect in every detail, down to the iron ring on top. You look up at the sky, and down again. It is
          well beyond arm's reach.
        when: { not: { flag: moon-landed } }
      pond:
        aliases: [water, pool]
        description:
          when: { flag: moon-landed }
          text: The goldfish are getting their first proper sleep in years.
          else: Deep, cold and brightly lit from below, which is unusual in a reflection.
      sky:
        aliases: stars
        description: There is no moon up there. None whatever.
      pear-trees:
        aliases: [pears, arms]
        description: Trained from an early age, like everybody here.
      walls: High enough to hide a moon behind, very nearly.
      grass: { aliases: bank, description: "It is all leaning towards the pond, having been misled about the light." }
      goldfish:
        aliases: fish
        description:
          when: { flag: moon-landed }
          text: Back in the pond, and telling the others that it has been to the moon.
          else: They have bags under their eyes. One swims into the reflection, and bounces off.
      hook-pieces:
        name: pieces
        aliases: broken hook
        description: Half of the hook is in the pond, and half is up a pear tree. It has got its last act off.
        when: { flag: moon-landed }

  headland:
    name: Headland
    music: *island-music
    description:
      - Turf, wind-bent thorn and a view east over the Hecklers, a mob of rocks, to the lighthouse.
      - when: { flag: door-open }
        text: A flying harness now dangles from the wire that runs there, ready to whisk you east.
        else: A wire runs all the way there from a post, but its harness is tied up at the far end.
    picture: |2
                        \ _ /
                      ---|O|
       T-----------------| |
       |                 |_|
      _|__              /###\
      ####\  ^   ^^  ^ /#####\
      #####\~~~^~~~~^~~~~~~~~~
    exits:
      west: bandstand
      south: slipway
      east:
        to: doorstep
        when: { flag: door-open }
        blocked: The harness is at the lighthouse end. For now the only way there is by boat, from the slipway.
        say: You buckle in and fly over the Hecklers, pointing your toes.
    scenery:
      wire:
        aliases: flying harness
        description:
          - Left over from a pantomime. It is how Miss Vane gets her groceries.
          - when: { flag: door-open }
            text: The harness is at this end, and still has a fairy's name in it.
            else: The harness is a speck at the far end, and only she can send it over.
        exit: east
      hecklers:
        name: the Hecklers
        aliases: [rocks, mob, sea, view]
        description: They sit at the front and wait for you to make a mistake.
      lighthouse: { aliases: tower, description: A tall white tower with its back turned. }
      turf: Short and springy, and the only green room on the island.
      thorn: It has been taking a bow since it was planted.
      wire-post:
        name: post
        aliases: [note, nail]
        description: Tarred, and leaning back against the pull. A note on a nail says "Two pints, and no sympathy."

  slipway:
    name: Slipway
    music: *island-music
    description:
      - The lugger Second Act lies at the foot of the slip, pointing east at the lighthouse.
      - when: { flag: wind-up }
        text: Her sail cracks in a rising wind, and the warning sign has blown flat. You can "sail" when you dare.
        else: On this side of the island the sea is flat calm, and her sail hangs like washing. There is a warning sign.
    picture: |2
       .------.     |\
       |  NO  |     | \
       | o/~  |     |  \
       '--..--'     |___\
      ____||__   ___|______
      ########'-.\________/
      ############'-.~~~~~~~~~~
    exits:
      west: promenade
      north: headland
      east:
        to: landing
        voyage: hecklers
        when: { flag: wind-up }
        blocked: There is not a breath of wind. The Captain looks as if he knows why, and is proud of it.
    scenery:
      lugger:
        aliases: [boat, second act, sail, ship]
        description:
          - >
            Longer than the dinghy and harder going, as second acts are. She too has an "autopilot", and uses
            it to come home if she is left anywhere.
          - { when: { flag: wind-up }, text: Her sail is straining to be off., else: A spider has moved into her sail. }
        exit: east
      warning-sign:
        aliases: notice
        description: >
          "ABSOLUTELY NO," it says, and then, because the Captain would not have the word written down, "YOU KNOW
          WHAT. Remember last time."
      sea:
        aliases: [water, calm, wind]
        description:
          when: { flag: wind-up }
          text: White horses, all the way out. You did that.
          else: You could iron a shirt on it.
      lighthouse: It stands beyond a good many rocks.
      slip: Aptly named.
      worn-beard:
        name: beard
        description: Best yak, and secured against anything but weather.
        when: { with: captain, any: [{ not: { flag: wind-up } }, { flag: bearded }] }
      chin:
        description: Small, pink and not used to being out.
        when: { with: captain, flag: wind-up, not: { flag: bearded } }
      post:
        aliases: [rope, bollard]
        description: A short, tarred one, with a rope round it. The Captain was told to stay at his post, and this was the nearest.
      crew:
        aliases: men
        description: There is nobody of the kind. He has never had a crew outside the last act.
        when: { flag: bearded, with: captain }
      rocks:
        aliases: [hecklers]
        description: The Hecklers. Even from here they look as if they had been drinking.
      spider:
        description: It has taken a long lease.
        when: { not: { flag: wind-up } }

events:
  # ---- The magic word ----

  alonzo-freed:
    on: [please, please cabinet, please voice]
    when: { at: attic }
    say: >
      The door clicks open, and a conjuror falls out. "Please?" he says. "PLEASE? Eleven years!" He collects
      himself, draws a garden key from your ear, and adds a beamer from his own.

      "Charge that anywhere, and fire it to return there. And use my cabinet whenever you like: it goes to the
      theatre, and its twin comes back. Please."
    do: [{ set: alonzo-out }, { put: alonzo, in: attic }, { give: garden-key }, { give: beamer }]
    hints:
      - The cabinet in the boarding house attic opens to the magic word. Mrs Gammon chose it, so talk to her.
      - It is the magic word that children are taught.
      - In the attic, say please.
  other-manners:
    on: [say "thank you", say "thanks", say "sorry", say "excuse me", thank, thank voice, apologise]
    when: { at: attic, not: { flag: alonzo-out } }
    say: >
      The lock gives a tiny, hopeful click, and thinks better of it. That is the right family, but it is not the one
      for asking.
  wrong-word:
    on: [abracadabra, abracadabra cabinet, abracadabra voice, say anything]
    when: &shut-in { at: attic, not: { flag: alonzo-out } }
    say:
      sequence:
        - '"Tried that," says the voice. "In the first week."'
        - '"Tried it. Tried it backwards. Tried it in a turban."'
        - '"That one gets doves," says the voice, over a noise of doves.'
        - '"It is none of the trade''s. All I did was tell the old dragon to pass the salt."'
        - '"She said that any child of four could tell me, if it had been properly brought up."'
  alonzo-hailed:
    on: [talk to voice, talk to cabinet, knock, knock on cabinet]
    when: *shut-in
    say: >
      "Who's there? Get me out!" says the voice. "It opens to a word, from either side, and I have been through
      every one in the trade. Say something. Anything."
  cabinet-forced:
    on: [open cabinet, pull cabinet, push cabinet, break cabinet]
    when: *shut-in
    say: It does not budge. The lock is listening for one word, said all by itself.
  card-picked:
    on: [pick a card, take playing-cards]
    when: { at: attic }
    say:
      - You pick a card.
      - when: { flag: alonzo-out }
        text: '"The seven of clubs," says Alonzo, with his back turned. You let it fall among the others.'
        else: '"Seven of clubs," says the cabinet. It is uncanny. You let it fall among the others.'
  alonzo-thanked:
    on: [thank alonzo, thank]
    when: { with: alonzo }
    say: '"There''s a SECOND one?" says Alonzo, and writes it on his cuff.'
  gammon-thanked:
    on: [thank gammon, thank]
    when: { with: gammon }
    say: Mrs Gammon thaws by about a degree. "That's the one for afterwards," she says.
  please-downstairs:
    on: [please, please gammon]
    when: { at: parlour }
    say:
      when: { flag: alonzo-out }
      text: '"Don''t you start," says Mrs Gammon. "He''s been saying it to the cruet."'
      else: '"There," says Mrs Gammon. "Was that so hard? It''s upstairs they need to hear it."'

  # ---- The moon ----

  moon-landed:
    on:
      - use hook on reflection
      - use hook on pond
      - use hook
      - rake reflection with hook
      - rake pond with hook
      - rake
    when: { at: garden, has: hook }
    say: >
      Feeling like the fool in the story, you fish for the moon's reflection. It goes clank. You heave, the
      hook snaps, and six feet of luminous plaster rolls out on to the grass with a goldfish in its eye.
    do: [{ set: moon-landed }, { remove: hook }, { put: moon, in: garden }]
    hints:
      - There is a moon in the garden pond. Is there one in the sky?
      - That is no reflection. Grendel has something long enough to reach it.
      - Use the long hook on the reflection.
  moon-out-of-reach:
    on: [take reflection, pull reflection, touch reflection, search pond]
    when: { at: garden, not: { flag: moon-landed } }
    say: &out-of-reach
      sequence:
        - You go in up to the shoulder. The water ripples; the moon, interestingly, does not.
        - You try the other arm, which turns out to be the same length.
        - Your fingers stop a long way short of its iron ring. A goldfish inspects your cuff.
        - It is like trying to get a comedian off from the wings.
  moon-fished-by-hand:
    on: [rake reflection, rake pond, rake]
    when: { at: garden, not: { any: [{ flag: moon-landed }, { has: hook }] } }
    say: *out-of-reach
  pond-entered:
    on: [swim, swim pond, enter pond]
    when: { at: garden }
    say: It is very deep, and Mrs Gammon has views on wet feet. You stay on the bank.
  moon-hung:
    on:
      [
        hang moon,
        use moon on bracket,
        use moon on patch,
        use moon,
        hang,
        hang moon on bracket,
        use moon on catwalk,
        use moon on ropes,
        drop moon,
      ]
    when: { at: flies, any: [{ has: moon }, { is: moon, in: flies }] }
    say: The ring drops over the bracket. The moon turns once, finds its light, and silvers the whole stage.
    do: [{ set: moon-hung }, { remove: moon }]
    hints:
      - The moon belongs in the flies, up from the technician's room. Wilfred has the key.
      - To lift it, eat the rock cake and hold the cloud. Carry it to the flies, and hang it.
  moon-misplaced:
    on: [hang moon, use moon]
    say: Its bracket is in the flies, up the ladder from the technician's room.
  moon-heaved:
    on: [pull moon, push moon]
    say:
      sequence:
        - It rocks a little, and settles. It is used to doing the pulling.
        - Something goes in your back. The moon is unmoved.
        - You would have to be stronger, or it would have to be lighter, or both.
        - It weighs 100. The stagehands' way was to eat a rock cake, hold on to the cloud, and simply take it.
  cloud-harnessed:
    on: [use cloud on moon, tie cloud to moon, roll moon]
    say: The cloud slides off. It does its best work through a person.
  cloud-taken:
    on: take cloud
    say: Your heels leave the floor. Everything that you are carrying seems suddenly to be somebody else's worry.
  cake-eaten:
    on: eat rock-cake
    say: >
      So would anybody who had got that down. It is like swallowing a small, curranty anvil, and when it lands, both
      your sleeves split at the shoulder.
  moon-lifted:
    on: take moon
    say:
      first: >
        It is what people are always being told not to ask for. The cake takes the strain, the cloud takes the cake,
        and six feet of moon comes up off the grass. Every shadow in the garden swings round to watch you go.
      later: The shadows fall in behind you again.
  # ---- The Captain's beard ----

  beard-landed:
    when: { flag: beard-sighted }
    say: You wring out the Captain's beard, and put it in your pocket.
    do: { give: beard }
    hints: Sail east from the slipway, and say "autopilot to Lost Property".

  beard-returned:
    on: [give beard to captain, use beard on captain]
    say: >
      The Captain hooks it over his ears, and his legs go apart by themselves. "It's been to sea," he says, sniffing
      it, awed. You mention an ocean that is indoors, and he takes one eager step, and stops.

      "No. It's come back to me, with the beard. A captain's the last to leave. I can't stir from here while there
      might be one of my crew still to go before me." You look round the empty slipway. "I've had no word," he says.
    do: [{ set: bearded }, { remove: beard }]
    hints: Give the Captain his beard.
  captain-relieved:
    on:
      - all hands lost
      - cue "all hands"
      - cue "hands lost"
      - cue "all hands lost go"
      - cue "all hands lost"
      - say "all hands lost"
      - say "all hands are lost"
      - say "lost with all hands"
      - shout "all hands lost"
      - announce "all hands lost"
      - ask captain about "hands lost"
    when: &last-aboard { at: slipway, flag: bearded, not: { flag: sea-manned } }
    once: false
    say: >
      "All Hands Lost," you say, in the voice for cues. The Captain takes off his cap. "What, all of them?" he says.
      "Oh, thank God." He salutes the slipway, steps off it last, and rolls away towards the conjuror's cabinet, or
      failing that, a very calm boat.
    do: [{ set: sea-manned }, { put: captain, in: understage }]
    hints:
      - He wants official word that none of his crew is left. The cue board has a sea for that.
      - At the slipway, cue All Hands Lost.
  captain-condoled:
    on:
      - ask captain about "dead"
      - ask captain about "drowned"
      - ask captain about "died"
      - ask captain about "gone"
      - ask captain about "left"
      - ask captain about "safe"
      - ask captain about "sunk"
      - ask captain about "nobody"
      - ask captain about "no crew"
      - ask captain about "wreck"
      - ask captain about "shipwreck"
      - ask captain about "last"
      - cue "wreck"
      - cue "shipwreck"
    when: *last-aboard
    say:
      sequence:
        - '"I dare say," says the Captain, wistfully. "But that''s only talk."'
        - '"A man hears all sorts of things on a slipway. I can''t act on gossip."'
        - '"It has to come from the stage manager, in the proper form."'
        - '"The way it''s written up on the board, shipmate. Under Seas."'
  captain-miscued:
    on: [cue "ripple", cue "swell", cue "sea", cue sea, cue "storm", cue "worse storm", storm go, worse storm go]
    when: *last-aboard
    say: His wrists begin to turn. "Aye, that's the voice," he says. "But they'd all live through that one."
  ship-abandoned:
    on: [abandon ship, ask captain about "abandon"]
    when: *last-aboard
    say: '"You heard, lads!" roars the Captain, and stands aside to let them by. After some time he says, "They''re very slow."'
  captain-piped:
    on: [whistle, whistle captain]
    when: *last-aboard
    say: You pipe him ashore. He takes it at the salute, with both hands on the beard, and stays where he is.
  lugger-scuttled:
    on: [sink, sink lugger, break lugger, attack lugger, burn lugger, untie lugger, search lugger]
    when: *last-aboard
    say: '"She''s nothing to do with it," says the Captain. "She''s a real one. My ship had castors."'
  captain-pressed:
    on:
      - talk to captain
      - cue captain
      - urge captain
      - push captain
      - pull captain
      - take captain
      - please captain
      - use beamer on captain
      - ask captain about "crew"
      - ask captain about "men"
      - ask captain about "hand"
      - ask captain about "word"
      - ask captain about "follow"
      - ask captain about "come"
      - ask captain about "go"
      - ask captain about "leave"
      - ask captain about "post"
      - ask captain about "crank"
      - ask captain about "sea"
      - ask captain about "wave"
      - ask captain about "theatre"
      - ask captain about "job"
      - ask captain about "work"
      - ask captain about "ship"
      - ask captain about "relieve"
      - ask captain about "order"
    when: *last-aboard
    say:
      sequence:
        - '"I''d come like a shot," says the Captain. "But not ahead of the men. Twelve of them, and I''ve not been told a thing."'
        - '"It''s not me, it''s the tradition of the service. What if one of them turned up, and I''d gone?"'
        - '"A fine body of men. You could see right through the bosun, with the light behind him."'
        - '"Cardboard, every one, and never a complaint. I used to get the news of them about ten to nine."'
        - '"It was the same news every night. But it came from the proper quarter, and then I could go to the pub."'
        - '"A bell would go, and the stage manager would say it. Three words. It''s painted on my third crank."'
  beard-worn:
    on: wear beard
    say: You have an impulse to say "Arr", and take it off before it spreads.
