# Doris's story, and the crown that she needs for it: a costume, a telephone and the beamer.

rooms:
  club:
    name: The Availables
    music: [{ when: { with: vane }, tune: star }, moon]
    description:
      - A club for actors who are free at the moment. Every armchair faces the window, and the window is kept open.
      - when: { flag: ringing }
        text: The chairs are empty, and one is still going round. A hatbox stands by itself on the hearthrug.
        else: >
          The members sit with their heads on one side, listening. A small pink woman, for want of a chair, sits on a
          hatbox. Her luggage label says that she is Miss Pym, late Dawn at the Theatre Royal.
      - { when: { not: { flag: member } }, text: "All this is across the room. Visitors must stay on the mat." }
    picture: |2
        ______________  .-----.
       | AVAILABLE:   | |  |  |
       | everybody    | |--+--|
       |______________| |__|__|
         __    __    __
        |  |_ |  |_ |  |_   ___
        |____||____||____| (___)
       __|__|__|__|__|__|__|___|
    exits: { east: jetty }
    scenery:
      hatbox:
        aliases: [hat box, box, lid, label]
        description:
          - '"THE DAWN. Property of the Theatre Royal. Not to be taken away."'
          - when: { not: { any: [{ flag: ringing }, { flag: crown-won }] } }
            text: A gold spike sticks out from under the lid, and explains Miss Pym's posture.
      members:
        aliases: [actors, heads, bags]
        description: Forty of them, each with a small bag packed. Nobody has rustled a newspaper here in years.
        when: { not: { flag: ringing } }
      armchairs:
        aliases: [armchair, chairs, chair]
        description: Only the front two inches of each are worn.
      window:
        aliases: [sill, paint, telephone box, phone]
        description: It looks on to the telephone box. The paint on the sill is scuffed, as by people leaving that way.
      spike:
        aliases: [gold spike, crown]
        description: It is one of the Dawn's rays, trying to get up.
        when: { not: { flag: crown-won } }
      board:
        aliases: [notice, list]
        description: '"AVAILABLE: everybody." It is gilded, and has never had to be altered.'
      mat: '"NOT WELCOME, EXACTLY." It is about the size of a stage manager.'
      register:
        name: book
        aliases: cap
        description: The commissionaire keeps it under his cap. The column headed "Last seen in" is mostly pantomime.
      sandwich:
        aliases: tissue paper
        description: Fish paste. It was packed in case of a sudden tour.
        when: { flag: crown-won }
      hearthrug:
        aliases: [rug]
        description: It has skid marks on it, all towards the window.
      bar:
        aliases: [carrots]
        description: Shut. Nobody will have a drink, in case they are wanted.

items:
  horse:
    name: the back half of a horse
    in: dressing-room
    side: south
    weight: 0
    wearable: true
    aliases: [horse costume, hindquarters, tail, legs, braces]
    description: Dappled, with braces. It is not a large part, but nobody could say that you had not been in something.
  crown:
    name: the Dawn's crown
    weight: 0
    aliases: [gold crown, gilt rays, headdress, elastic]
    description: Eleven gilt rays and an elastic. Whoever wore it would be morning, like it or not.
  tray:
    weight: 0
    aliases: [tray of ices, ice cream, cardboard tubs, tub, soup, lids, lid, wooden spoons, little spoons]
    description:
      - Two flavours of soup, in layer upon layer of cardboard tubs.
      - when: { flag: lids-off }
        text: Under each lid is a little wooden spoon.
        else: Each has a lid with a tab on it, and under each lid something rattles that is not ice cream.
  ice-spoon:
    name: spoon
    weight: 0
    droppable: false
    aliases: [little wooden spoon, wooden spoon, little spoon, one spoon]
    description: Flat, wooden and two inches long, like a very small oar. It would go almost anywhere.

characters:
  commissionaire:
    name: the commissionaire
    in: club
    aliases: [doorman, porter, man]
    description: He is the only person on the island who has retired, and it has given him a terrible calm.
    says:
      - when: { flag: member }
        text: '"Evening. Carrots in the bar."'
        else: >
          "Halt," says the commissionaire. "Actors only, past the mat. You: black clothes. Busy look. Staff. Come back
          when I can see you've been in something. Needn't have been good."
    topics:
      - about: [telephone, phone, call, bell]
        when: { flag: crown-won }
        say: '"Rang tonight. Room cleared in three seconds. Club record. Saw nothing."'
      - about: [telephone, phone, call, box, bell]
        say: '"Rang once. Year before last. Wrong number. Room cleared in four seconds. Two hurt."'
      - about: [club, availables, member, join, profession, actor, costume, in]
        say: '"Rule one. Members to have been in something. Method of inspection: clothes."'
      - about: [pym, dawn, crown, hatbox]
        say: '"Pym, Miss. On that box since arrival. Dusted Fridays."'
      - about: [follow, come]
        say: '"No."'
      - about: [horse, legs, clothes, mat]
        say: '"Tails, accepted. Wings, accepted. Black, no."'
      - about: [gammon, alonzo, captain, island, resting, moon, lighthouse]
        say: >
          "Not my door. Try Gammon, Mrs. Up the promenade. Left wheel. Wipe your feet."
      - about: [theatre, play, interval, doris, grendel, goblin, kracken, scathe]
        say: '"Voice down. Sets them off."'
      - about: [himself, commissionaire, job]
        say: '"Second Murderer. Thirty years. Bad knee."'
      - about: [vane, ottoline, wilfred]
        say: '"Vane, Miss. Not a member. Not available. Much resented."'
      - about: [sea, crank, wave, crew, sailor, beard]
        say: '"Captain. Slipway. Not a member. Wouldn''t go through the door ahead of anybody. Held it six hours."'
    deflects: '"In writing. To the committee."'
    declines: '"No gratuities."'

  pym:
    name: Miss Pym
    in: club
    aliases: [woman, lady, actress, small pink woman, luggage]
    description: She was the Dawn for two hundred nights, and still tends to come up slowly from behind furniture.
    says:
      - when: { flag: ringing }
        text: '"Not now, I am next but thirty!"'
      - when: { flag: crown-won, not: { flag: ringing } }
        text: >
          "The Royal rang," says Miss Pym, radiant. "I said that I would think about it. And do you know, this box
          has got much more comfortable."
      - when: { not: { any: [{ flag: ringing }, { flag: crown-won }] } }
        cycle:
          - '"The Dawn, tonight, oh how sweet, oh but I couldn''t, not possibly, because I''m expecting a call you see, any minute, I''ve a feeling, I had it yesterday too."'
          - '"Because one must keep free, mustn''t one, I said so to Mother, I said Mother one must, hush! was that, no, it was a bicycle."'
    topics:
      - about: [crown, hatbox, box, spike, call, telephone, phone, dawn, part]
        when: { flag: crown-won }
        say: >
          "They rang, they actually rang, and I said I'd think about it, and I am, and I'm sitting so much lower, it
          must be the relief."
      - about: [crown, hatbox, box, spike, hat, up, stand, move]
        say: >
          "Oh no, no no, I couldn't get up, I'm keeping it warm, and it isn't stealing if one's sitting on it, and nothing
          you could say would shift me, not say, not to my face."
      - about: [dawn, part, play, job, work, role, come]
        say: '"And you came all this way, in a boat, only it doesn''t count in person, does it, it isn''t the same."'
      - about: [call, telephone, phone, window, offer]
        say: '"Where? Did it? Oh you mustn''t, I went all hot, because it might be for any of us, and they do have the number, I left it with them myself."'
      - about: [doris, understudy]
        say: '"Doris, Doris, oh the ices, yes, a dear, she used to mouth my line and I could feel it on my neck, all the way down, every night, a dear."'
      - about: [vane, ottoline, wilfred]
        say: '"A whole theatre waiting and she doesn''t go, well I''d go, I''d go in my slip, I''m not saying a word against her but I would."'
      - about: [theatre, interval, audience, scathe, moon]
        say: '"Is it still going on? Has anybody asked after me? No, don''t say, I might miss the bell."'
      - about: [grendel, goblin, kracken, captain, alonzo, gammon]
        say: '"Oh we were in something together, what was it, with the thing, I didn''t see much, I was facing east."'
      - about: [horse, club, availables, member, commissionaire]
        say: '"It used to be so select and now it''s halves, not you, I don''t mean you, yours is a lovely half."'
      - about: [herself, pym]
        say: '"Me, oh there''s nothing to tell, five foot four, own teeth, can ride and faint, some French, have you a pencil?"'
      - about: [souffle, review, notice, critic]
        say: '"I had a notice once that said ''adequate''. I lost four inches, and have never got them back."'
      - about: [sea, crank, wave, crew, tray, ice]
        say: '"Is it a speaking part? Then no."'
    deflects: '"Yes, no, I''m sure, I wasn''t listening, well I was, but not to you."'
    declines: '"I must keep my hands free."'

  understudy:
    name: Doris
    aliases: [usherette, torch, crown, rays, flat shoes]
    description:
      when: { flag: fright-saved }
      text: She has been on. It will be some time before her feet reach the floor.
      else: Eleven gilt rays, one torch and a pair of flat shoes. She is saying one word over and over, different ways.
    says:
      - when: { flag: whole-act }
        text: '"I''ve been on," says Doris. "Me. Don''t talk to me, I''m keeping it in."'
        else: '"Morning," says Doris. "Mor-ning. Morning? I shall be all right. It''s only walking."'
    topics:
      - about: [line, prompt, wilfred, vane, ottoline, page]
        say: '"I didn''t say it then and I shan''t now. It''s spoken for."'
      - about: [dawn, part, crown, herself, doris, nerves]
        say: '"One word, and I''ve had forty years to learn it. What is it again? No, don''t."'
      - about: [audience, house, seats]
        say: >
          "I know every one of them by the back of the neck. I don't suppose they're any different from the front."
      - about: [scathe, critic, chandelier, hat]
        say: '"He''ll be off at the dusk, you watch. Only time he ever stopped was when it looked like rain."'
      - about: [tray, ice, goblin, pym]
        say: '"That was another life, dear. That was about twenty minutes ago."'
      - about: [grendel, kracken, captain, play, moon, theatre]
        say: '"We''re all colleagues now. Grendel called me darling. I had to sit down."'
      - about: [torch, battery]
        say: '"This is what I was saving it for. I didn''t know, but it was."'
    deflects: '"Not now, dear, I''m a time of day."'
    declines: '"The Dawn doesn''t carry things, dear."'

events:
  # ---- Doris ----

  doris-found-out:
    on:
      - ask doris about "chalk"
      - ask doris about "mark"
      - ask doris about "shoe"
      - ask doris about "footprint"
      - ask doris about "studio"
      - ask doris about "understudy"
      - ask doris about "dawn"
      - ask doris about "acting"
      - ask doris about "part"
      - ask doris about "crown"
      - give crown to doris
    say:
      - >
        Doris looks at her shoes, and gives up. "I was her understudy. Two hundred nights, and she never so much as
        sneezed. I still walk it through, Tuesdays. So I knew the line, that night. I was in the aisle with my mouth
        open. And I thought, no, Doris, that's not a dry, that's a proposal."

        She sniffs. "I'd have liked to go on once, though.
      - when: { has: crown }
        text: And now you come waving the Dawn's crown at me. But
        else: I'd do the Dawn, only Miss Pym, that had the part, went off to the island with the crown. And
      - >
        I couldn't leave this with just anybody." She lifts the tray over her head, and hangs it on you. "Find somebody
        who'd take an interest. I'll be in the box office, having a sit down."
    # No way out of the box office leads to a room that she roams, so she stays there.
    do: [{ set: doris-known }, { give: tray }, { put: doris, in: box-office }]
    hints:
      - Somebody has been practising in the studio. Look at the chalk marks, and then at people's feet.
      - Ask Doris about the chalk.
  tray-placed:
    on: &planting
      - put ice-spoon behind goblin-ear
      - put ice-spoon behind goblin
      - use ice-spoon on goblin-ear
      - put ice-spoon in goblin-ear
      - put ice-spoon on goblin-ear
      - put ice-spoon under goblin-ear
      - put ice-spoon on goblin
      - put tray behind goblin-ear
      - put tray behind goblin
    when: &tempting { has: tray, all: [{ flag: spoon-found }, { flag: lids-off }], not: { dead: goblin } }
    once: false
    say: >
      You admire something on the ceiling, slip one little spoon behind his ear, and set down the tray. He runs a
      listless eye over it. He stops. He runs it back.

      "Hundred and ninety-nine," he whispers. "One short!" His hand goes out to the mirror, hesitates, and lays it face
      down. "Leave this with me. It could take years."

      Doris could not have asked for a better home. That is one thing fewer between her and the Dawn.
    do: [{ set: tray-placed }, { remove: tray }, { remove: ice-spoon }]
    hints:
      - The Goblin was never so happy as when he was one short. Where can he not find a spoon?
      - Take a spoon from the tray, and put it behind the Goblin's ear.
  spoon-wasted:
    on: *planting
    say:
      when: { dead: goblin }
      text: He would get no pleasure from it, as he is.
      else: Not yet. He would need a whole tray of them in front of him, with the lids off, and nothing else to count.
  spoon-kept:
    on: [take tray, take spoons, remove tray]
    instead: true
    when: { has: tray, flag: lids-off, not: { has: ice-spoon } }
    once: false
    say: You pick out one little spoon, and put it in your pocket.
    do: { give: ice-spoon }
  spoon-hidden:
    on:
      - drop ice-spoon
      - throw ice-spoon
      - throw ice-spoon at anything
      - break ice-spoon
      - eat ice-spoon
      - put ice-spoon under anything
      - put ice-spoon behind anything
      - put ice-spoon in anything
      - put ice-spoon on anything
    except: [put ice-spoon in tray, put ice-spoon on tray]
    instead: true
    say:
      sequence:
        - He has spent forty years learning every place in Zuul where a spoon can end up. He would have it in a minute.
        - He would hear it land.
        - You know an amateur's hiding place when you see one, and so would he.
        - No good. He has looked everywhere that a goblin can look.
        - It would have to be somewhere that has beaten him before.
        - The last one kept him happy for forty years, and it was never more than an inch from his head.
  spoon-replaced:
    on: use ice-spoon on tray
    say: You would only be tidying. You keep it a little longer.
  lids-off:
    on: &unlidding
      - open tray
      - search tray
      - pull tray
      - remove tray
      - wave tray
      - count tray
      - empty tray
      - take tray
      - eat tray
    instead: true
    when: { has: tray, not: { flag: lids-off } }
    once: false
    say:
      - You thumb up a lid. Tucked inside it is a little wooden spoon. So there is in the next, and the next.
      - { when: { with: goblin, not: { dead: goblin } }, text: "Behind you, something has gone very quiet." }
    do: { set: lids-off }
    hints: Open the tubs on the tray.
  lids-known:
    on: *unlidding
    instead: true
    when: { has: tray }
    say:
      - Two hundred tubs, and a spoon to each,
      - { when: { has: ice-spoon }, text: counting the one in your pocket., else: all present and correct. }
  tray-counted:
    on:
      - give tray to goblin
      - use tray on goblin
      - give ice-spoon to goblin
      - count goblin
    when: *tempting
    say:
      - when: { has: ice-spoon }
        sequence:
          - >
            "Hundred and ninety-nine," says the Goblin, and for an instant he looks ten years younger. "And one in your
            pocket. Two hundred." He droops.
          - '"Pocket," says the Goblin, without looking up.'
          - '"Other pocket. It was a kind thought."'
          - '"It''s no good if I can see where it is. And I never miss a spoon on somebody else."'
          - '"Only ever been beaten by the one spoon," he says, and scratches wistfully behind his ear.'
      - when: { not: { has: ice-spoon } }
        sequence:
          - >
            His ears rise. "They're little," he says. "They're wooden!" He goes through the tray like a fire, and it takes
            him four seconds. "Two hundred," he says. "All there." The ears go down again, and he hands it back.
          - '"Still two hundred," says the Goblin. "It''s a very nice number."'
          - '"Two hundred. I did it backwards that time, for the change."'
          - >
            "It doesn't need me, does it? It's finished." He looks at the place where the heap used
            to be.
          - '"I had a reason to get up in the mornings, at ninety-nine."'
          - '"Now if there was one missing," he says. "Properly missing, so I couldn''t find it."'
  tray-scorned:
    on: [give tray to goblin, use tray on goblin]
    when: { has: tray, flag: spoon-found, not: { dead: goblin } }
    say:
      sequence:
        - '"Ices isn''t catering," says the Goblin, with one glance. "What is there in that for me?"'
        - '"It''s soup, and it''s not even my soup."'
        - '"Still no. It''s dripping on a swan."'
        - '"You don''t even lay a table for them. What do people eat them with, their fingers?"'
        - '"If there''s anything under those lids, you''ll have to show me. I''m not opening them."'
  tray-described:
    on:
      - ask goblin about "spoon"
      - ask goblin about "lid"
      - ask goblin about "tub"
      - ask goblin about "tray"
      - ask goblin about "ice"
      - ask goblin about "count"
    when: { has: tray, flag: spoon-found, not: { dead: goblin } }
    say:
      - when: { not: { flag: lids-off } }
        sequence:
          - '"Ices is Doris," says the Goblin. "I''m sit-down."'
          - '"It sloshes. I don''t do anything that sloshes, bar gravy."'
          - '"You keep on about that tray as if there was something in it."'
          - '"I believe what I see," says the Goblin, "and I see lids."'
      - when: { flag: lids-off }
        sequence:
          - '"Lovely spoons," says the Goblin, as one speaks of the dead.'
          - '"Birch, I should think. I can''t seem to care."'
          - '"Anybody can have a full set. I''ve got one. You just sit there, having it."'
          - '"It was the looking, you see. I never knew. And then you came along with that mirror."'
  tray-too-soon:
    on: give tray to goblin
    say:
      when: { dead: goblin }
      text: A finger twitches towards the lids. He would be very interested, if he were alive.
      else: '"Don''t show me things!" cries the Goblin. "Not till I''ve finished these!"'
  tray-returned:
    on: give tray to doris
    say: '"Not back to me, dear, I''ve just found out I''ve got a neck. Somebody who likes going through things."'
  tray-declined:
    on:
      - give tray to wilfred
      - give tray to audience
      - give tray to grendel
      - give tray to kracken
      - give tray to gammon
      - give tray to captain
      - give tray to alonzo
      - give tray to pym
      - give tray to commissionaire
      - give tray to vane
      - give tray to critic
    say: It gets the glance that one gives to other people's babies. Doris wanted it taken an interest in.
  tray-sampled:
    on: [drink tray, taste tray, wear tray]
    say: Forty years have left the strawberry and the vanilla with nothing to choose between them.
  dawn-cast:
    on: &crowning [give crown to doris, use crown on doris]
    when: { flag: tray-placed }
    say: >
      Doris gets the elastic under her chin, and stands up about four inches more than you knew she had. "Is it
      straight?" she says. "Is it east?" Then the flat shoes go off towards the stage, at something very like a run.
    do: [{ set: dawn-cast }, { remove: crown }, { remove: doris }, { put: understudy, in: stage }]
    hints: Give the crown to Doris, in the box office.
  crown-too-soon:
    on: *crowning
    say: Doris puts her hands behind her back. "Not till that tray's in good hands, dear. I couldn't rise easy."
  crown-tried:
    on: wear crown
    say: You feel a strong urge to get people up. It is meant for somebody who wants to be looked at.
  crown-offered:
    on: [give crown to vane, give crown to wilfred, give crown to goblin, give crown to grendel, give crown to pym]
    say: It is not that it wouldn't suit. But somebody in this company wants it a great deal more.

  # ---- The Availables ----

  horse-worn:
    on: wear horse
    say: The braces go over your shoulders, and the tail follows you at a respectful distance.
    once: false
  member-admitted:
    on: [enter club, wear horse]
    when: { at: club, wearing: horse, not: { flag: member } }
    say: >
      The commissionaire looks you up, and then, for some time, down. "Back legs," he says, and touches his cap. "My
      father was back legs. It's all in the listening." He writes you in the book, and you may come off the mat.
    do: { set: member }
    hints:
      - The commissionaire goes by the clothes. The chorus left some in their dressing room.
      - Wear the back half of the horse to the club.
  member-proposed:
    on: enter club
    when: { at: club, with: vane, not: { flag: member } }
    say: '"This is with me," says Miss Vane. The commissionaire writes you in the book, under Luggage.'
    do: { set: member }
  mat-left:
    on: &rifling [open hatbox, take hatbox, search hatbox, take spike]
    when: { not: { flag: member } }
    say:
      sequence:
        - '"Mat," says the commissionaire, who never expects a call, and so misses nothing.'
        - '"Come back when you''ve been in something," says the commissionaire. "Anything. Half of something."'
  club-joined:
    on: [join, join anything]
    when: { at: club, not: { flag: member } }
    say: '"One doesn''t join," says the commissionaire. "One is seen to have been in something."'
  horse-ridden:
    on: ride horse
    say: There is nowhere to sit. That was in the other half.
  horse-shown:
    on: give horse to commissionaire
    say: '"Anybody can carry one," says the commissionaire.'
  hatbox-guarded:
    on: [open hatbox, take hatbox, search hatbox, pull hatbox, push hatbox, take spike, push pym, pull pym, take pym]
    when: { not: { flag: ringing } }
    say:
      - when: { flag: crown-won }
        text: Miss Pym is sitting on it again, and there is no need to tell her that it is empty.
      - when: { not: { flag: crown-won } }
        sequence:
          - Miss Pym has the low centre of gravity that comes of never being called.
          - You might as well try to take the hearth from under the rug.
          - '"Mind my hem," says Miss Pym, without turning her head from the window.'
          - She does not stir. You would think that nothing could get these people out of their seats, or only one thing.
          - She would be through that window like a swallow, if the telephone rang. Somebody must have the number.
  pym-urged:
    on: urge pym
    when: { not: { flag: crown-won } }
    say:
      sequence:
        - '"Oh, presently," says Miss Pym, and settles.'
        - '"Yes, in a minute, hush."'
        - It is no use in person. It would have to ring.
  window-shut:
    on: close window
    when: { at: club }
    say: There is a moan from forty throats. You leave it as it was.
  bell-faked:
    on: [shout, shout anything, say anything, whistle, sing, imitate, imitate anything]
    when: { at: club, not: { flag: ringing } }
    say: Forty people say "Ssh!" They know every sound in the world that is not a telephone.
  island-rung:
    on: &telephoning
      - use telephone
      - take telephone
      - play telephone
      - cue telephone
      - talk to telephone
      - rotate telephone
      - dial
      - dial telephone
      - dial number
      - play number
      - cue number
      - talk to number
    when: { at: box-office, not: { any: [{ flag: ringing }, { flag: crown-won }] } }
    once: false
    say:
      - sequence:
          - >
            You wind the handle. It has rung half a ring when there is a crash, a sound of many feet, and a
            breathless voice saying that it will have to look at its diary. Thirty-nine more are asking for a turn.
            You leave the receiver on the counter. It should keep them for a minute or two.
          - Half a ring, a crash, and the feet. You leave the receiver on the counter, being gracious to itself.
          - Crash; feet. It must be wonderfully quiet in that club just now, and it is a whole harbour away.
          - Crash; feet. No boat would get you there before they sat down again. It would take a conjuring trick.
          - Crash; feet. If the beamer had been charged in the club, this would be the moment to fire it.
    do: [{ set: ringing }, { put: pym, in: jetty }]
    hints:
      - Everybody on the island is expecting a call. The box office has a telephone.
      - They are out of the club for only a minute or two, which is no time to cross a harbour, except one way.
      - Charge the beamer in the club, use the telephone in the box office, and fire the beamer.
  call-delegated:
    on:
      - ask doris about "telephone"
      - ask doris about "phone"
      - ask doris about "ring"
      - ask doris about "call"
    when: { at: box-office }
    say: '"Me, ring them up, while you nip over? I couldn''t, dear. It''d be raising hopes. That''s management''s job."'
  line-busy:
    on: *telephoning
    when: { at: box-office, flag: ringing }
    say: '"—and of course it would depend on the billing," the receiver is saying.'
  island-spared:
    on:
      - use telephone
      - take telephone
      - play telephone
      - cue telephone
      - talk to telephone
      - rotate telephone
      - dial telephone
      - dial
      - dial number
      - play number
      - cue number
      - talk to number
    when: { at: box-office }
    say: You have had what you wanted from them. To raise forty hopes again would be mere sport.
  receiver-left:
    on: [hang, hang telephone, drop telephone]
    when: { at: box-office, flag: ringing }
    say: It would be kinder to let them finish.
  rung-off:
    when: { flag: ringing }
    delay: 4
    once: false
    say:
      - when: { at: club }
        text: >
          The members climb back in at the window, glowing. They have all said that they will think about it. Miss
          Pym sits down on the hatbox like a lid.
      - when: { at: jetty }
        text: The last member rings off, and they all pour back into the club, Miss Pym in front.
      - when: { not: { any: [{ at: club }, { at: jetty }] } }
        text: Somewhere a telephone goes ting. That will be the island ringing off, and going back to its chairs.
    do: [{ clear: ringing }, { put: pym, in: club }]
  crown-won:
    on: *rifling
    when: { flag: ringing }
    say: >
      You lift the lid, and the sun comes up in your face. It is the theatre's crown, after all. You issue it to
      yourself, and put the lid back exactly as it was, dent included.

      You are just in time. The members climb back in at the window, glowing, and Miss Pym sits down on the hatbox
      like a lid. The Dawn now lacks only somebody to go under it.
    do: [{ set: crown-won }, { give: crown }, { clear: ringing }, { put: pym, in: club }]
    hints: Open the hatbox.
  hatbox-emptied:
    on: [open hatbox, take hatbox, search hatbox]
    say: There is nothing in it now but tissue paper and a very small sandwich.
  call-box-tried:
    on: [use call-box, enter call-box, open call-box, play call-box, take call-box, dial, dial call-box]
    when: { at: jetty }
    say: It has no dial and no handle. Nobody on Resting would dream of ringing anyone; it might look keen.
  dialled-elsewhere:
    on: dial
    say: You would need to be at a telephone.
