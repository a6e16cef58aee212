# Reasonable ideas that do not work, and requests that are turned down. Each says why, and none changes anything.

events:
  # ---- Requests ----

  kracken-on-hung-moon:
    on: [ask kracken about "moon", ask kracken about "light"]
    when: { flag: moon-hung, not: { any: [{ dead: kracken }, { flag: desk-live }] } }
    say:
      when: { has: wisp }
      text: The Kracken gives the moon a small, proprietorial polish. What has gone up stays up.
      else: >
        The Kracken wraps three arms round the moon: what has gone up stays up. With the others it mimes a big box,
        something being packed in it, and being dazzled by the packing.
  kracken-on-moon:
    on: ask kracken about "moon"
    when: { not: { dead: kracken } }
    say:
      when: { flag: moon-landed }
      text: >
        The Kracken makes a circle with two arms, points from it to you, and taps its badge. It does curtains. Moons
        are your job.
      else: The Kracken makes a circle with two arms, and rows it away northwards with the other eight.
  kracken-on-stars:
    on: [ask kracken about "star", ask kracken about "tin", ask kracken about "bracket"]
    when: { at: flies, not: { dead: kracken } }
    say: The Kracken looks the other way, with an arm over its badge. Nobody has ever counted the small ones.
  kracken-on-plant:
    on: [ask kracken about "plant", ask kracken about "audience"]
    when: { not: { dead: kracken } }
    say: The Kracken sits very upright, holds its arms out like leaves, and gazes raptly at an imaginary stage.
  kracken-led:
    on: [ask kracken about "follow", ask kracken about "come"]
    when: { not: { dead: kracken } }
    say:
      when: { flag: kracken-billed }
      text: The Kracken shows you that it has its arms full.
      else: The Kracken has withdrawn its labour, and that includes walking. It does not look at the poster.
  goblin-on-ears:
    on: [ask goblin about "ear", ask goblin about "behind"]
    when: { not: { any: [{ flag: spoon-found }, { dead: goblin }] } }
    say: >
      "Ears, ears, everyone says ears! I believe what I see, and I've never seen my ears. Have you seen yours? Well,
      then."
  goblin-on-the-count:
    on:
      - ask goblin about "spoon"
      - ask goblin about "hundred"
      - ask goblin about "hundredth"
      - ask goblin about "ninety"
      - ask goblin about "count"
      - ask goblin about "counting"
      - ask goblin about "heap"
      - ask goblin about "missing"
      - ask goblin about "help"
    when: { not: { any: [{ flag: spoon-found }, { dead: goblin }] } }
    say:
      sequence:
        - >
          "Where?" The Goblin spins round, and the spoon behind his ear goes round with him. "A hundred I was issued
          with, a hundred, and there's ninety-nine, and I've been under everything, I've had the floor up."
        - '"Ninety-nine. It was ninety-nine on Tuesday, too. It''s the consistency that gets you down."'
        - '"I''ve sieved the soup. I''ve had the swans undone."'
        - '"If any other goblin had it I''d spot it across a room. Show me the goblin, that''s all I ask."'
  goblin-on-mirror:
    on: [ask goblin about "mirror", ask goblin about "glass", ask goblin about "reflection"]
    when: { not: { any: [{ flag: spoon-found }, { dead: goblin }] } }
    say: '"Haven''t got one, can''t go and look in one, can''t leave the spoons. It''d have to come to me."'
  goblin-on-admission:
    on:
      - ask goblin about "kitchen"
      - ask goblin about "door"
      - ask goblin about "food"
      - ask goblin about "move"
      - ask goblin about "key"
      - ask goblin about "follow"
      - ask goblin about "come"
      - ask goblin about "grease"
      - ask goblin about "oil"
    when: { not: { any: [{ flag: spoon-found }, { dead: goblin }] } }
    say: >
      "No, no, no, nobody goes in, nothing comes out and I don't budge, not till it's a hundred. Eighty-eight.
      Eighty-nine."
  goblin-on-grease:
    on:
      - ask goblin about "food"
      - ask goblin about "grease"
      - ask goblin about "oil"
      - ask goblin about "pogo"
      - ask goblin about "spring"
      - ask goblin about "rust"
    when: { flag: spoon-found, not: { dead: goblin } }
    say: '"Kitchen, help yourself, it''s all in there. Some of it''s for eating and some of it''s more for hinges."'
  grendel-on-light:
    on:
      - ask grendel about "light"
      - ask grendel about "dark"
      - ask grendel about "glow"
      - ask grendel about "torch"
      - ask grendel about "lamp"
      - ask grendel about "straw"
      - ask grendel about "dimmer"
    when: { not: { any: [{ dead: grendel }, { flag: desk-live }] } }
    say:
      sequence:
        - '"I always find my light, darling. I have never been asked to find anybody else''s."'
        - '"I am at my best lit from below. One so seldom gets it."'
        - '"In the scene dock it comes up out of that crate. Ghastly. I adore it."'
  grendel-keeps-hook:
    on: ask grendel about "hook"
    when: { not: { flag: grendel-died } }
    say: '"Give you the hook? While I have a scene to play? You may have it afterwards, darling, when I am feeling better."'
  grendel-led:
    on: [ask grendel about "follow", ask grendel about "come"]
    when: { not: { dead: grendel } }
    say: '"I do not come on, darling, I am discovered. Usually too late."'
  grendel-on-memoirs:
    on: ask grendel about "memoir"
    when: { not: { dead: grendel } }
    say: '"Volume one ends with my death, darling. So do the others."'
  voice-on-key:
    on: [ask voice about "key", ask voice about "garden", ask voice about "moon"]
    when: { at: attic, not: { flag: alonzo-out } }
    say: '"The garden key? It is up my sleeve, and my sleeve is in here. Get me out, and it is yours."'
  voice-on-word:
    on:
      - ask voice about "word"
      - ask voice about "gammon"
      - ask voice about "landlady"
      - ask voice about "salt"
      - ask voice about "lock"
      - ask voice about "cabinet"
      - ask voice about "manners"
    when: { at: attic, not: { flag: alonzo-out } }
    say:
      sequence:
        - '"There was a disagreement at table. I was entirely in the right."'
        - '"It concerned the salt. I do not see that it has any bearing."'
        - >
          "I said, 'Pass the salt.' Perfectly clearly. She said, 'What's the magic word?' and I have given her nine
          thousand."

  # ---- The hatbox ----

  hatbox-hooked:
    on: [use hook on hatbox, use hook on spike, use hook on pym, rake hatbox, rake spike, rake pym]
    when: { at: club, not: { any: [{ flag: ringing }, { flag: crown-won }] } }
    say:
      sequence:
        - The hook goes round beautifully. But it is for getting people off, and Miss Pym has not been on for forty years. She would have to want to get up.
        - '"Hook," says the commissionaire. "Seen it tried. Moved her a foot. Box went too."'
  pym-levered:
    on:
      - use anything on hatbox
      - use anything on spike
      - tie cloud to pym
      - use cloud on pym
      - use sword on pym
      - use pogo-stick on pym
      - touch pym
    when: { at: club, not: { any: [{ flag: ringing }, { flag: crown-won }] } }
    say: Miss Pym only sits harder. It is the one thing that she has kept in practice.
  pym-misinformed:
    on: [ask pym about "ringing", ask pym about "wanted"]
    when: { at: club, not: { any: [{ flag: ringing }, { flag: crown-won }] } }
    say: '"No it isn''t, oh you are unkind, I should have heard, I hear it before it starts. It would have to really ring."'
  dawn-cued-in-club:
    on: [cue "dawn", dawn go]
    when: { at: club, not: { any: [{ flag: ringing }, { flag: crown-won }] } }
    say: Miss Pym rises two inches, out of habit, and you see gold. "Oh, but it's only in person," she says, and sets.

  # ---- Light, fuse and soufflé ----

  straw-lit:
    on: [burn straw, burn wisp, burn crate, switch wisp, switch straw]
    say: It is shining already, and this is a theatre. You do not even think the other word.
  bulb-switched:
    on: [switch dimmer-bulb, rotate dimmer-bulb, mend dimmer-bulb, take dimmer-bulb]
    say:
      when: { flag: desk-live }
      text: It has only just got going. You leave it.
      else: The bulb is on the same fuse as everything else.
  scrap-held:
    on: [use foil, use tin-star]
    say:
      when: { at: dimmer-room }
      text: It would just reach from one clip of the fuse box to the other, if you put it in.
      else: It is an inch of thin metal, in search of a gap.
  knob-levered:
    on: use anything on knob
    when: { not: { flag: range-off } }
    say: It is not stuck. It is being held, by somebody with a great deal to lose.
  souffle-sampled:
    on: [smell souffle, taste souffle, listen souffle]
    say:
      when: { flag: range-off }
      text: Cheese, and disillusion.
      else: Cheese, and self-regard.
  waiter-called:
    on: [cue shaft, pull shaft, knock on shaft, listen shaft, search shaft]
    say: It is at the bottom, and says nothing. It is known for it.

  # ---- The pond, the calm and the door ----

  pond-poked:
    on: [use anything on reflection, use anything on pond, throw anything at reflection, throw anything in pond]
    when: { at: garden, not: { any: [{ flag: moon-landed }, { has: hook }] } }
    say:
      sequence:
        - It is not nearly long enough, and would have nothing to catch the ring with if it were.
        - The goldfish gather round to watch.
        - You have now stirred the pond.
        - You want something long, with a bend in the end. Every theatre keeps one, for emergencies.
  pond-poked-armed:
    on: [use anything on reflection, use anything on pond, throw anything at reflection, throw anything in pond]
    when: { at: garden, has: hook }
    say: That would only annoy the goldfish. The hook was made for fetching, so long as you keep hold of one end.
  pond-drained:
    on: [empty pond, drink pond, taste pond]
    say: There is a great deal of it, and goldfish have been living in it, and not only living.
  wind-ordered:
    on: [cue "wind", cue "storm", cue "worse storm", cue sea, storm go, pray, wave lugger]
    when: { at: slipway, not: { flag: wind-up } }
    say:
      sequence:
        - Real weather takes no notice of a stage manager.
        - The sail goes on hanging. The spider has asked some friends.
        - It is the first time that you have been ignored by something so large.
        - Wind answers to something commoner, or the Captain would not need a sign.
        - Sailors and stagehands forbid the same thing. It is in the house rules, at number two.
  wreck-announced-early:
    on: [cue "all hands lost", all hands lost]
    when: { at: slipway, not: { flag: bearded } }
    say:
      when: { flag: wind-up }
      text: >
        It goes home; you see it. But his hand creeps to his chin. "That's news for a captain," he says, "and look at
        me."
      else: '"Don''t, shipmate, it makes me homesick," says the Captain. "I can''t think of cranks with a calm to keep."'
  star-door-tried:
    on: [push star-door, pull star-door, take star-door, attack star-door, sing, whistle, cue "curtain", beginners]
    when: { at: doorstep, not: { flag: door-open } }
    say:
      sequence:
        - Upstairs, somebody stops moving about to listen, and then goes on. It was not the sound that she was hoping for.
        - '"One does not come on for that," calls a voice. "One comes back on, and it takes more than one hand."'
  gate-forced:
    on:
      - use sword on gate
      - use hook on gate
      - use pass-key on gate
      - use pogo-stick on gate
      - use cloud on gate
      - pull gate
      - push gate
    when: { not: { flag: alonzo-out } }
    say: The gate was put up against actors, and has seen all that. It wants its own key.
  lock-picked:
    on: [take cabinet, attack cabinet, listen cabinet, listen voice]
    when: { at: attic, not: { flag: alonzo-out } }
    say: Close to, you can hear him starting again at the As. The lock has no keyhole, only a small brass ear.
  hook-levered:
    on: use anything on pinned-hook
    say: There is a quarter of a ton of tragedian on it. He will have to get off it of his own accord.
  paper-fished:
    on: use anything on paper-corner
    say: You only poke it further in. It will not come free until the trap is open.
  spoon-fished:
    on: [use hook on spoon, use sword on spoon]
    when: { not: { any: [{ flag: spoon-found }, { dead: goblin }] } }
    say: '"No touching, no poking, no implements!" He would never believe that you had not brought it with you.'
  spoons-shifted:
    on: [push spoons, search spoons, climb spoons, jump spoons, search tables, push goblin, pull goblin, take goblin]
    when: { not: { any: [{ flag: spoon-found }, { dead: goblin }] } }
    say: >
      "Don't, don't, I've looked there, I've looked everywhere, you'll make me lose my place!" The spoon behind his
      ear quivers.
  spoon-announced:
    on: [say anything, shout anything]
    when: { at: dining-room, not: { any: [{ flag: spoon-found }, { dead: goblin }] } }
    say: '"I don''t want telling," says the Goblin. "I''ve been told."'
  tray-laid:
    on: put tray on tables
    when: { not: { dead: goblin } }
    say: '"Not there, that''s laid," says the Goblin. If he is to want it, he will have to be shown why.'
  house-roused:
    on: [applaud, sing, dance, whistle, perform, take audience, follow audience]
    when: { at: waiting-room, not: { flag: house-in } }
    say: They enjoy it very much. It makes the waiting room seem more of a place to be than ever.
  grendel-clapped-early:
    on: [applaud, applaud grendel]
    when: { with: grendel, not: { dead: grendel } }
    say:
      when: { flag: grendel-died }
      text: '"More," says Grendel. "No, I mean more people."'
      else: '"Not yet, darling. I haven''t done anything but live."'
