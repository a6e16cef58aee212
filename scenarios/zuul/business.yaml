# Replies that change nothing. They come last, so that any puzzle has first refusal.

events:
  # ---- Business with the props ----

  book-leafed:
    on: [rotate prompt-book, open prompt-book, take prompt-book]
    say: After page 99 there is only a stub, and a back cover worn thin by staring. You leave it as it lay.
  costume-worn:
    on: [wear costumes, take costumes]
    say: You are the wrong shape for a sailor or a mermaid. Only the back half of the horse would fit.
  greasepaint-worn:
    on: wear greasepaint
    say: You try a dab on each cheek, and look like a stage manager with a temperature. You rub it off.
  champagne-drunk:
    on: [drink champagne, open champagne, take champagne, taste champagne]
    say: Before the final curtain? People have been struck by sandbags for less.
  crank-turned:
    on: [rotate cranks, use cranks, pull cranks, push cranks, play cranks, rotate waves]
    say:
      when: { flag: sea-manned }
      text: '"Passengers will kindly not touch the ocean," says the Captain.'
      else: >
        The wooden sea heaves once, with a noise like a wardrobe being sick, and a wooden herring goes by. But you
        cannot be down here and in the wings as well.
  mattress-tried:
    on: [sit on mattress, lie on mattress, jump mattress, enter mattress]
    say: It crackles. "Wooden", says something under your ear, and "overlong".
  letter-box-opened:
    on: [open letter-box, take letter-box]
    say: Three Cleopatras and a pantomime slide out over your shoes. You post them back.
  slipper-taken:
    on: [take slipper, pull slipper, remove slipper, wear slipper]
    say: The lamp starts to swing away from the theatre, and you put the slipper back. It was never going to fit.
  telescope-used:
    on: [use telescope, rotate telescope]
    say: It has rusted on to one view, which is of a green lamp in a small window of the Theatre Royal.
  kracken-petted:
    on: [touch kracken, kiss kracken]
    when: { not: { dead: kracken } }
    say: It is like patting a wet sofa. One arm pats you back, and the other nine pretend not to know it.
  goblin-petted:
    on: [touch goblin, kiss goblin]
    when: { not: { dead: goblin } }
    say: '"Not in a food area," says the Goblin.'
  grendel-kissed:
    on: [kiss grendel, touch grendel]
    say: '"Mwah," says Grendel, a foot from each of your ears. He would do it in any state of health.'
  vane-kissed:
    on: kiss vane
    say: She offers a hand, at a height that makes it a bow. The rest is spoken for.
  plant-watered:
    on: [water plant, water seated-plant]
    say: It is an aspidistra. It would only take that as a sign of weakness.
  clock-wound:
    on: [rotate clock, mend clock, take clock]
    say: There is nothing wrong with it. It is waiting, like everybody else.
  chandelier-swung:
    on: [climb chandelier, pull chandelier, wave chandelier, pull dust-sheet, take dust-sheet, remove dust-sheet]
    say: It tinkles eagerly. You decide not to encourage it.
  switches-tried:
    on: [switch desk, push desk, pull desk, use desk, cue desk, mend desk]
    when: { at: technician }
    say:
      when: { flag: desk-live }
      text: They go one at a time, by name, as in "cue dusk".
      else: You try Worse Storm. Somewhere in the building, a tap drips. The fault is further east.
  castle-stormed:
    on: [climb castle, enter castle, push castle, attack castle, take castle]
    say: You take the castle by walking round the side of it.
  swoon:
    on: [sit on chaise-longue, lie on chaise-longue, enter chaise-longue]
    say: The back of your hand rises to your forehead by itself. You get up while you still can.
  deckchair-tried:
    on: [sit on deckchairs, lie on deckchairs, enter deckchairs]
    say: Within a minute you are wondering why your agent has not rung. You get up in a hurry.
  doily-taken:
    on: take doily
    say: There is another one under it.
  pear-picked:
    on: [take pear-trees, eat pear-trees, climb pear-trees]
    say: Mrs Gammon has numbered them.
  goldfish-caught:
    on: [take goldfish, rake goldfish, touch goldfish, talk to goldfish]
    say: It opens its mouth, and has forgotten the line.
  tea-taken:
    on: [drink table, take table, sit on table, empty table, take second-place, sit on second-place]
    say: The second place is not laid for you.
  bulb-borrowed:
    on: [take bulb, untie bulb, rotate bulb, remove bulb, touch bulb]
    say:
      - It is hot, it is rusted in, and it is no use to anybody without its wire.
      - when: &unlit { not: { any: [{ has: wisp }, { flag: desk-live }] } }
        sequence:
          - ""
          - You now have two burnt fingers, and it still has its socket.
          - It is the last of its kind, and you are frightening it.
          - Further west, past the workshop, they seem to see well enough with no bulb at all.
          - You want something small and loose that has caught the habit of shining, from the company that it kept.
  paper-taken:
    on: [open newspaper, rotate newspaper]
    say: Overleaf are the tide tables, and Mr Scathe on a matinee. You put it back as it was flung.
  notice-turned:
    on: [rotate notice, take notice, search notice, switch notice]
    say: On the back the figures have reached 21,038,400, "approx." You turn it to the front again, which is kinder.
  notice-amended:
    on: [correct notice, correct notice with greasepaint, use greasepaint on notice]
    say: You mean to make it unnecessary.
  carpet-lifted:
    on: [pull carpet, take carpet, roll carpet, search carpet]
    say: Everything has been swept under it. You put it back quickly.
  bench-tried:
    on: [sit on benches, lie on benches]
    say: It is alarmingly comfortable. This is how it starts.
  stool-tried:
    on: [sit on stool, take stool]
    say: It has been worn to fit one man, and would know.
  stalls-searched:
    on: [search seats, look under seats]
    when: { flag: house-in }
    say: Six hundred feet, and nothing else. Whatever this audience has let fall, it let fall on the way in.
  stalls-tried:
    on: [sit on seats, take seats]
    when: { flag: house-in }
    say: There is nothing for you there. You work here.
  plant-recalled:
    on: [take seated-plant, pull seated-plant]
    say: They would all follow it out.
  hat-snatched:
    on: [take critic, touch critic, take hat, touch hat, wear hat, attack hat, water hat, sit on hat]
    when: { at: theatre }
    say: Mr Scathe moves the hat to his other knee, and writes something down.
  lamp-tried:
    on: [take green-lamp, switch green-lamp, extinguish green-lamp]
    say:
      - '"Please don''t," whispers the corner. "I think that somebody steers by it."'
      - when: *unlit
        sequence: ["", "", 'And then: "The carpenters never took a lamp to the scene dock. I don''t know how they managed."']
  chalk-walked:
    on:
      - follow chalk-marks
      - sit on chalk-marks
      - ride chalk-marks
      - touch chalk-marks
      - take chalk-marks
      - wash chalk-marks
    say: >
      You walk it through, and end up facing the prompt corner with your heart going. It comes off white on your shoes.
  cables-handled:
    on: [take cables, pull cables, follow cables, mend cables, cut cables, unplug cables]
    say: They all go east in the end, through the low doorway. It is not wise to get attached to any of them.
  brine-tried:
    on: [touch dimmers, drink dimmers, taste dimmers, take dimmers, search dimmers, mend dimmers, use dimmers]
    say: The dimmers are in perfect order, and would be glad to prove it through you.
  slate-taken:
    on: [take slate, correct slate, wash slate]
    say: It is the only thing that he left, and he was crying when he wrote it.
  glue-taken:
    on: [take bench, search bench, use bench]
    say: >
      The glue has stuck to its pot, and considers that its work is done. The nails are all bent the same way, from
      habit.
  flats-browsed:
    on: [take flats, pull flats, push flats, search flats, enter flats]
    say: You leaf through two forests and a ballroom. There is nothing behind any of it, which is the art.
  crate-tried:
    on: [open crate, enter crate, take crate]
    say: The moon has gone, and the docket is nailed on. That leaves a crate, some straw, and a look of having known better things.
  crate-shifted:
    on: [push crate, pull crate, lift crate, look under crate, look behind crate]
    say: You heave it aside, and find the one dark patch of floor in the room. Whatever is shining has moved with it.
  cloud-ridden:
    on: [ride cloud, sit on cloud, climb cloud, enter cloud]
    say: It dips politely, and slides out from under you. It is for holding.
  mirror-consulted:
    on: [use hand-mirror, search hand-mirror, use looking-glass, search looking-glass]
    say: Somebody in black looks back, and wonders what you want. There is nothing behind either ear.
  pans-taken:
    on: [take pans, knock on pans, play pans]
    say: You get a fair chime out of the turbot kettle, and hang it back in its place in the scale.
  shaft-tried:
    on: [enter shaft, climb shaft, open shaft, use shaft, ride shaft]
    say: The dumb waiter is at the bottom, and the rope is at the bottom with it. It only ever comes up.
  supper-sat:
    on: [sit on tables, take tables, eat tables]
    say: The swans hiss.
  crank-oiled:
    on: [grease cranks, mend cranks, grease cranks with butter, use butter on cranks]
    say: It is not oil that they want, but a sailor.
  gulls-addressed:
    on: [talk to gulls, catch gulls, give anything to gulls, listen gulls]
    say: '"Off! Off! Off!" say the gulls.'
  harbour-swum:
    on: [swim harbour, enter harbour, drink harbour, swim sea, enter sea]
    say: A stage manager does not get wet until it is unavoidable. There is a boat.
  bottle-fished:
    on: [take bottles, open bottles, rake bottles]
    say: They are addressed to somebody else, very nearly.
  band-led:
    on: [play music-stands, take music-stands, cue music-stands, cue ironwork]
    say: You give the downbeat. The rest is played with great feeling.
  gate-climbed:
    on: [climb walls, break gate, jump gate, knock on gate]
    say: Mrs Gammon has had the top done with broken ornaments. There is a key.
  coal-poked:
    on: [touch fireplace, take fireplace, burn fireplace, sit on fireplace]
    say: '"That coal is for everybody," says Mrs Gammon.'
  sign-meddled:
    on: [take warning-sign, pull warning-sign, correct warning-sign]
    say: The sign is the Captain's life's work. The rest of him is only costume.
  beard-tweaked:
    on: [take worn-beard, pull worn-beard, touch worn-beard]
    say: It comes an inch, and goes back with a snap. "Arr," says the Captain, with tears in his eyes.
  lamp-turned:
    on: [rotate lamp, push lamp, switch lamp, mend lamp, extinguish lamp]
    say: It has been pointing at one thing for so long that it would be like turning a sunflower.
  stars-wished:
    on: [take sky, count sky]
    say: There are a great many, and not one has been asked to do anything.
  moon-fetched:
    on: [take hung-moon, pull hung-moon, touch hung-moon, cue hung-moon]
    say:
      - It is where it should be, and doing what it does. You wish that you could say that of more of them.
      - when: *unlit
        sequence:
          - ""
          - ""
          - Your cuffs shone for a minute after you had carried it. Think of being packed in a crate with it for years.
  page-torn:
    on: [tear page, burn page, throw page, fold page, correct page]
    say: It has been torn quite enough, and there is no room in the margin.
  sword-flourished:
    on: [wave sword, use sword]
    say: You make a pass or two. The blade slides shyly into the hilt.
  recipe-taken:
    on: take recipe
    say: You have it by heart. It is not long.
  lugger-handled:
    on: [push lugger, pull lugger]
    say: She is all ready, and wants only a wind and somebody to say "sail".
  dinghy-handled:
    on: [untie dinghy, push dinghy, pull dinghy]
    say: She has been ready for years. Just say "sail".
  wire-hauled:
    on: [pull wire, take wire, use hook on wire]
    when: { not: { flag: door-open } }
    say: The far end is tied with a bow that you can see from here.
  grendel-early:
    on: [cue far-grendel, talk to far-grendel]
    say: A groan starts up, a long way off. "Only rehearsing!" you call. It takes some minutes to die away.
  catwalk-left:
    on: [jump, jump catwalk]
    when: { at: flies }
    say: It is forty feet, and the mattress is under the other hole.
  mirror-reclaimed:
    on: [take kept-mirror, take tubs]
    say: '"That''s equipment," says the Goblin.'
  pencil-borrowed:
    on: [take cuff, take cardigan]
    say: There is no pencil left but what is on his cuff, and he is still using the cardigan.
  butter-smelt:
    on: smell butter
    say: It smells of bicycles.
  goldfish-fed:
    on: give anything to goldfish
    say: They have been living on moonlight, and it has spoiled them for anything else.

  # ---- Anywhere ----

  self:
    on: examine me
    say:
      - You are dressed in black from head to foot. If you do this job properly, nobody will know that you came.
      - { when: { wearing: horse }, text: The tail is against you. }
  sounds:
    on: listen
    say:
      - { when: { at: waiting-room, not: { flag: house-in } }, text: '"After you." "No, after you."' }
      - {
          when: { at: dining-room, not: { flag: spoon-found } },
          text: '"Ninety-seven, ninety-eight, ninety-nine. Bother."',
        }
      - { when: { at: technician }, text: The ghost light's circuit hums one long note. }
      - { when: { at: attic, not: { flag: alonzo-out } }, text: '"Shazam. Sim sala bim. I COMMAND you."' }
      - {
          when: { at: doorstep, not: { flag: door-open } },
          text: "Far above, somebody is listening back, hopefully.",
        }
      - { when: { at: dimmer-room, flag: desk-live }, text: The brine is simmering. }
      - { when: { at: club, not: { flag: ringing } }, text: So is everybody else. }
      - { when: { at: parlour, not: { flag: alonzo-out } }, text: 'Thump. Thump. "Open, I say!"' }
      - Behind everything, the sea goes on applauding.
  smells:
    on: smell
    say:
      - when:
          not:
            any:
              - { at: entrance }
              - { at: quay }
              - { at: jetty }
              - { at: promenade }
              - { at: bandstand }
              - { at: garden }
              - { at: headland }
              - { at: slipway }
              - { at: landing }
              - { at: doorstep }
        text: Dust, size and old velvet. You would know it anywhere, and have never wanted to be anywhere else.
        else: Salt, weed and fresh air. It will be all right once you are indoors.
      - { when: { at: dimmer-room }, text: And pickled egg. }
      - { when: { any: [{ at: number-one }, { at: gallery }, { at: prompt-corner }] }, text: And violets. }
      - { when: { any: [{ at: kitchen }, { at: dining-room }], flag: fuse-blown }, text: "And, just lately, cheese." }
  violets-left:
    on: [take pressed-violets, wear pressed-violets, take weight]
    when: { not: { flag: star-home } }
    say: They have been kept for an occasion. If Miss Vane were back in the building, it might be one.
  violets-picked:
    on: [take bouquets, take violets, wear pressed-violets, take worn-violets, take weight]
    say: That is not for you. It has taken forty years to establish who anything here is for.
  violets-smelt:
    on: [smell pressed-violets, smell bouquets, smell violets, smell worn-violets, smell posy, smell stage-violets]
    say: Very faint, very persistent, and never quite coming to the point.
  diary-taken:
    on: [take diary, close diary, correct diary]
    say: Reading it was bad enough. You leave it exactly as it was meant to be found.
  time-passed:
    on: wait
    when: { flag: briefed }
    say:
      cycle:
        - You wait. It is the local industry.
        - Time passes, without touching anything.
        - You wait, but you are up against experts.
  foil-picked:
    on: [take bottle-foil, pull bottle-foil, remove bottle-foil]
    say: A good thought, but it was very cheap champagne, and the foil is painted on. The audience buys better.
  twin-knocked:
    on: [knock on home-cabinet, listen home-cabinet, talk to home-cabinet]
    say:
      when: { flag: alonzo-out }
      text: A long way off, somebody says "Come in, please."
      else: From a long way off, across water, somebody thumps back. It will have to be opened at his end.
  buckets-taken:
    on: [take buckets, empty buckets, use buckets]
    say: It would disturb the violets.
  # "hint" plans the shortest win, so the optional quests have a nudge of their own.
  thought:
    on: think
    when: { flag: briefed, not: { any: [{ flag: whole-act }, { flag: curtain-up }] } }
    say:
      - when: { not: { any: [{ flag: desk-live }, { has: wisp }] } }
        sequence:
          - The desk's trouble is next door to it, in the dark. What has been lying next to something bright?
          - The moon was packed in straw, in the scene dock.
      - when: { has: wisp, not: { any: [{ has: foil }, { has: tin-star }] } }
        sequence:
          - A fuse is only a scrap of thin metal. This building must be littered with them, high and low.
          - There are tin stars in the flies, and an audience on the move drops toffee papers.
      - when:
          has: wisp
          any: [{ has: foil }, { has: tin-star }]
          not: &overloaded { flag: fuse-blown, not: { flag: range-off } }
        text: You have a light, and a scrap of metal. The dimmer room is east of the technician's.
      - when: *overloaded
        sequence:
          - The fuse was good. So something else is on it, and has been since the moment that the curtain fell.
          - When the play stops, who starts?
          - The range in the kitchen is electric, and stays on for as long as the soufflé stays up.
          - That soufflé has been in the theatre all its life. What lets the air out of an actor?
          - Mr Scathe's work is in the box office, and in the mattress. The soufflé has never had any read to it.
      - when: { flag: desk-live, not: { flag: doris-known } }
        sequence:
          - Somebody here wants to act, and has been practising in the studio. It would show on their feet.
          - You might ask Doris about the chalk.
      - when: { all: [{ flag: desk-live }, { flag: doris-known }], not: { flag: tray-placed } }
        sequence:
          - Nobody has looked into Doris's tray for years. Nor have you.
          - There is somebody who cares for what is under those lids. But when was he last happy?
          - The Goblin does not want spoons. He wants to be one short.
          - There is one place where he has never been able to find a spoon, and it is on his head.
      - when: { all: [{ flag: desk-live }, { flag: tray-placed }], not: { any: [{ flag: member }, { flag: crown-won }] } }
        sequence:
          - The crown is at the club by the jetty, where they go by your clothes.
          - Wear the back half of the horse, from the dressing room, to the club.
      - when: { all: [{ flag: desk-live }, { flag: tray-placed }, { flag: member }], not: { flag: crown-won } }
        sequence:
          - Only one thing would get Miss Pym off that hatbox, and there is one in the box office.
          - You would have to be in the club a moment after ringing it. A conjuror could do that.
          - Charge the beamer in the club, use the box office telephone, fire the beamer, and open the hatbox.
      - { when: { all: [{ flag: desk-live }, { flag: tray-placed }, { has: crown }] }, text: Doris is in the box office. }
      - when: { all: [{ flag: desk-live }, { flag: dawn-cast }], not: { any: [{ flag: bearded }, { flag: sea-manned }] } }
        sequence:
          - The wooden sea wants a sailor, and a sailor wants his beard.
          - Once the wind is up, sail from the slipway to Lost Property, and take the Captain what you find.
      - when: { flag: bearded, not: { flag: sea-manned } }
        sequence:
          - The Captain's crew were only ever in the play. What becomes of them in it?
          - One of the seas on the cue board would tell him that there is nobody left. Cue it where he can hear.
      - when: { all: [{ flag: dawn-cast }, { flag: sea-manned }, { flag: desk-live }] }
        text: Every post is filled, and there are four skies to know by heart.
      - { when: { flag: star-won, not: { flag: violets-worn } }, text: Miss Vane kept something in her dressing room. }
  chandelier-teased:
    on: cue far-chandelier
    say: Out in the lobby, two tons of crystal gathers itself. "Only rehearsing!" you shout. There is nobody under it.
  trap-shut:
    on: close trap
    say:
      when: { flag: trap-open }
      text: It has stuck open, with the same conviction that it stuck shut. The cast will have to mind it.
      else: It could not be more so.
  hello-said:
    on: [say "hello", say "hi", say "good evening"]
    say: It goes down well enough. To get any further, "talk to" somebody.
  said-aloud:
    on: say anything
    say: It is nicely delivered, but it is nobody's cue. To get an answer, "ask" somebody about something.
