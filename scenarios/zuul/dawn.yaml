# Doris's story, and the crown that she needs for it: a costume, a telephone and the beamer.

rooms:
  club:
    name: The Availables
    music: [{ when: { with: vane }, tune: star }, moon]
    description:
      - A club for actors who are free at the moment. Every armchair faces the window, and the window is kept open.
      - when: { flag: ringing }
        text: The chairs are empty, and one is still going round. A hatbox stands by itself on the hearthrug.
        else: The members sit with their heads on one side, listening. Miss Pym, for want of a chair, sits on a hatbox.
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
        aliases: [armchair, chairs, chair, hearthrug]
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
        else: The lids rattle as you walk.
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
        text: '"Evening. Carrots are in the bar."'
        else: >
          "Actors only, past the mat," says the commissionaire. "All in black, and looking as if you had something to
          do? You're staff. I don't ask if you were any good. I just like
          to see that you've been in something."
    topics:
      - about: [telephone, phone, call, box, bell]
        say: '"It rang once, in the spring of the year before last. Wrong number. We had to rehang the door."'
      - about: [club, availables, member, join, profession, actor, costume, in]
        say: '"I go by the clothes. It saves hearing about the notices."'
      - about: [pym, dawn, crown, hatbox]
        say: '"Hasn''t been off that box since she came. Only the once, and I''ve told you about that, or will."'
      - about: [follow, come]
        say: '"I''ve retired from going to places."'
      - about: [horse, legs, clothes, mat]
        say: '"Anything with a tail counts. We had a man in for years on the strength of a beard."'
      - about: [gammon, alonzo, captain, island, resting, moon, lighthouse]
        say: >
          "I only do this side of the door. You want Mrs Gammon, up the promenade. She does everybody's business."
      - about: [theatre, play, interval, doris, grendel, goblin, kracken, scathe]
        say: '"We don''t mention the Royal in here. It sets them off."'
      - about: [himself, commissionaire, job]
        say: '"I was Second Murderer for thirty years, and one night I thought, no, let him live."'
      - about: [vane, ottoline, wilfred]
        say: '"She''s not a member. She has been unavailable for forty years, and they talk of nothing else."'
      - about: [sea, crank, wave, crew, sailor, beard]
        say: '"You want the Captain, at the slipway. He''s not a member. He could never be got to go through the door before anybody."'
    deflects: '"You''d have to write to the committee."'
    declines: '"No gratuities, and if that is one, no."'

  pym:
    name: Miss Pym
    in: club
    aliases: [woman, lady, actress]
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
          - '"Play the Dawn tonight? Oh, I couldn''t take anything on. I am expecting a call."'
          - '"One must keep oneself free. Hush! No. It was a bicycle."'
    topics:
      - about: [crown, hatbox, box, spike, hat, up, stand, move]
        say: >
          "I am keeping it warm, in case I am asked. Nothing that you could say would get me off it."
      - about: [dawn, part, play, job, work, role, come]
        say: '"It is sweet of you to ask in person, but it doesn''t count, does it? Anybody can be asked in person."'
      - about: [call, telephone, phone, window, offer]
        say: '"It might be for any of us, you see. Though I do not know who has the number, except the Royal."'
      - about: [doris, understudy]
        say: '"The girl with the ices? She used to mouth my line. I could feel it on the back of my neck."'
      - about: [vane, ottoline, wilfred]
        say: '"To have had a whole theatre waiting for one, and not to go! I call it greedy."'
      - about: [theatre, interval, audience, scathe, moon]
        say: '"Is it still going on? Has anybody asked after me? No, don''t say, I might miss the bell."'
      - about: [grendel, goblin, kracken, captain, alonzo, gammon]
        say: '"We were in something together. I forget what; I was facing east."'
      - about: [horse, club, availables, member, commissionaire]
        say: '"They let anybody in now. Halves."'
      - about: [herself, pym]
        say: '"Five foot four, own teeth, can ride and faint."'
      - about: [souffle, review, notice, critic]
        say: '"I had a notice once that said ''adequate''. I lost four inches, and have never got them back."'
      - about: [sea, crank, wave, crew, tray, ice]
        say: '"Is it a speaking part? Then no."'
    deflects: '"Could you say it more quietly? Or, better, later?"'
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
        else: I'd do the Dawn, if that Pym hadn't taken the crown to the island. And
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
        - No good. He has looked everywhere that a goblin can look.
        - It would have to be somewhere that has beaten him before.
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
            pocket. Two hundred." He droops. "I never miss a spoon on somebody else."
          - '"Pocket," says the Goblin, without looking up. "It was a kind thought. But it''s no good if I can see where it is."'
      - when: { not: { has: ice-spoon } }
        sequence:
          - >
            His ears rise. "They're little," he says. "They're wooden!" He goes through the tray like a fire, and it takes
            him four seconds. "Two hundred," he says. "All there." The ears go down again, and he hands it back.
          - '"Still two hundred. It doesn''t need me, does it? It''s finished." He looks at the place where the heap used to be.'
          - '"I had a reason to get up in the mornings, at ninety-nine."'
  tray-scorned:
    on: [give tray to goblin, use tray on goblin]
    when: { has: tray, flag: spoon-found, not: { dead: goblin } }
    say:
      sequence:
        - '"Ices isn''t catering," says the Goblin, with one glance. "Tubs and lids. What is there in that for me?"'
        - '"You don''t even lay a table for them. What do people eat them with, their fingers?"'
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
      - { when: { not: { flag: lids-off } }, text: '"I believe what I see," says the Goblin, "and I see lids."' }
      - when: { flag: lids-off }
        sequence:
          - '"Lovely spoons. But anybody can have a full set. I''ve got one. You just sit there, having it."'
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
          - >
            She does not stir. You would think that nothing could get these people out of their seats, or only one
            thing.
  pym-urged:
    on: urge pym
    when: { not: { flag: crown-won } }
    say: You have nothing to offer that she could hear from where you are standing. It would have to ring.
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
    when: { at: box-office, not: { flag: ringing } }
    once: false
    say:
      - sequence:
          - >
            You wind the handle. It has rung half a ring when there is a crash, a sound of many feet, and a
            breathless voice saying that it will have to look at its diary. Thirty-nine more are asking for a turn.
            You leave the receiver on the counter. It should keep them for a minute or two.
          - Half a ring, a crash, and the feet. You leave the receiver on the counter, being gracious to itself.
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
    do: [{ set: crown-won }, { give: crown }]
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
