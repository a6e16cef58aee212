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
    on: [rotate cranks, use cranks, pull cranks, push cranks, rotate waves]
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
    on: [climb chandelier, pull chandelier, wave chandelier, pull dust-sheet, take dust-sheet]
    say: It tinkles eagerly. You decide not to encourage it.
  switches-tried:
    on: [switch desk, push desk, pull desk, use desk, cue desk, mend desk]
    when: { at: technician }
    say:
      when: { flag: desk-live }
      text: They go one at a time, by name, as in "cue dusk".
      else: You try Worse Storm. Somewhere in the building, a tap drips. The fault is further east.
  castle-stormed:
    on: [climb castle, enter castle, push castle, attack castle]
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
    on: [drink table, take table, sit on table]
    say: The second place is not laid for you.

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
      - Behind everything, the sea goes on applauding.
  violets-picked:
    on: [take pressed-violets, take bouquets, take violets, wear pressed-violets, take worn-violets]
    say: They are not for you. It has taken forty years to establish who they are for.
  violets-smelt:
    on: [smell pressed-violets, smell bouquets, smell violets]
    say: Very faint, very persistent, and never quite coming to the point.
  diary-taken:
    on: take diary
    say: Reading it was bad enough.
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
      - when: { has: wisp, any: [{ has: foil }, { has: tin-star }], not: &overloaded { flag: fuse-blown, not: { flag: range-off } } }
        text: You have a light, and a scrap of metal. The dimmer room is east of the technician's.
      - when: *overloaded
        sequence:
          - The fuse was good. So something else is on it, and has been since the moment that the curtain fell.
          - When the play stops, who starts?
          - The range in the kitchen is electric, and nobody has turned it off.
      - when: { flag: desk-live, not: { flag: doris-known } }
        sequence:
          - Somebody here wants to act, and has been practising in the studio. It would show on their feet.
          - You might ask Doris about the chalk.
      - when: { all: [{ flag: desk-live }, { flag: doris-known }], not: { flag: tray-placed } }
        sequence:
          - Nobody has looked into Doris's tray for years. Nor have you.
          - The Goblin believes only what he sees. Open the tubs, once he has his hundred, and let him.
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
      - when: { all: [{ flag: desk-live }, { flag: dawn-cast }], not: { flag: sea-manned } }
        sequence:
          - The wooden sea wants a sailor, and a sailor wants his beard.
          - Once the wind is up, sail from the slipway to Lost Property, and take the Captain what you find.
      - when: { all: [{ flag: dawn-cast }, { flag: sea-manned }, { flag: desk-live }] }
        text: Every post is filled. Rehearse the skies, and let Miss Vane call at her dressing room on the way in.
  chandelier-teased:
    on: cue far-chandelier
    say: Out in the lobby, two tons of crystal gathers itself. "Only rehearsing!" you shout. There is nobody under it.
  trap-shut:
    on: close trap
    say:
      when: { flag: trap-open }
      text: It has stuck open, with the same conviction that it stuck shut. The cast will have to mind it.
      else: It could not be more so.
