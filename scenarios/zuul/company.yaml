# Everybody, and what they have to say.

monsters:
  kracken:
    name: the Kracken
    in: entrance
    health: 10
    aliases: [arms, arm, tentacles, union badge, squid, monster]
    description:
      when: { flag: kracken-billed }
      text: Ten arms, one to a rope, a freshly polished badge and an expression of deep professional content.
      else: >
        Ten arms, all folded. It wears a union badge, "KRACKEN, Head Flyman", and
        it is not looking at the poster in a very marked manner.
  goblin:
    name: the Goblin
    in: dining-room
    health: 3
    aliases: [small caterer, monster]
    description:
      - when: { not: { flag: spoon-found } }
        text: A small, frantic caterer, hunting for his hundredth spoon. There is a spoon behind his ear.
      - when: { flag: spoon-found, not: { flag: tray-placed } }
        text: A small caterer who has got what he wanted, and is looking about for something else to want.
      - { when: { flag: tray-placed }, text: "A small caterer in bliss, behind a rampart of tubs." }
  grendel:
    name: Grendel
    in: workshop
    health: 8
    guards: west
    aliases: monster
    description:
      - Large, damp and classically trained.
      - when: { flag: grendel-rose }
        text: He is composing his memoirs.
        else: He keeps some part of himself on a long hook at all times, so that nobody can haul him off with it.

characters:
  wilfred:
    name: Wilfred
    in: prompt-corner
    aliases: [prompter, man, old man, you coward]
    description:
      - A long, grey, apologetic man, like a heron in a cardigan.
      - when: { flag: line-given }
        text: His buttonhole is empty, and he seems to have been let out at the seams.
      - when: { flag: curtain-up, not: { flag: line-given } }
        text: He is leaning out over the edge of the light, like a heron that has seen the fish for forty years.
      - when: { not: { flag: curtain-up } }
        text: There are violets in his buttonhole and pencil on his cuff.
    says:
      - when: { flag: star-home }
        text: '"She''s here," whispers Wilfred, who has gone the colour of his lamp. "Is my cardigan straight?"'
      - when: { not: { flag: house-in } }
        text: >
          "They won't go in to an empty house," whispers Wilfred. "We used to pay somebody to sit there and look
          keen. There's a word for it."
      - when: { not: { flag: kracken-billed } }
        text: '"The Kracken hasn''t touched a rope since it read the poster. I can''t see anything wrong, myself."'
      - when: { not: { flag: desk-live } }
        text: >
          "By rights we should go back to the top of the act. There's a dawn, and a shipwreck. But the lighting desk
          went phut the moment they called the interval, so I suppose it'll be just the one minute. Unless you can think of something."
        else: >
          "Do rehearse. Every cue does the thing in the book, and then some other thing, and it's the other that
          saves you."
      - when: { not: { flag: moon-landed } }
        text: '"The moon got as far as the Isle of Resting. Its crate is in the scene dock."'
      - when: { flag: moon-hung, not: { flag: star-home } }
        text: '"You''ve hung it just where it was," whispers Wilfred. "She looked so well under it."'
      - when: { not: { flag: star-won } }
        text: '"She won''t come. I let her down, you see. I had the line in front of me, and I couldn''t."'
    topics:
      - about: [souffle, range, oven, supper]
        when: { flag: range-off }
        say: '"I heard it go down," whispers Wilfred. "I very nearly prompted it."'
      - about: [weight, heavy, lift, carry, cloud]
        when: { not: { flag: moon-hung } }
        say:
          sequence:
            - '"It used to take three men," whispers Wilfred. "And then, after the economies, one."'
            - '"He was quite a small man. He had very bad teeth, and one never heard his feet."'
            - '"He could do it if he''d had his tea, and had something to hold on to."'
      - about: [butter, grease, oil, spring, rust]
        when: { not: { flag: pogo-greased } }
        say: '"Nothing has been oiled since the interval. One would have to ask catering."'
      - about: [dark, darkness, torch, candle, match, matches, lantern, lamp, see]
        when: { not: { any: [{ has: wisp }, { flag: desk-live }] } }
        say:
          sequence:
            - '"I''m afraid that everything of ours is on a wire," whispers Wilfred.'
            - '"One gets used to the dark. I have done some of my best sitting in it."'
            - '"The moon never had a wire, of course. That just did it. It came off on things."'
            - '"The packing was the worst. One couldn''t sleep in the scene dock at all."'
      - about: moon
        when: { flag: moon-landed, not: { flag: moon-hung } }
        say: '"In a pond? She must have been very upset." He looks almost hopeful. "It goes in the flies."'
      - about: [souffle, range, oven, knob]
        when: { any: [{ flag: spoon-found }, { flag: fuse-blown }], not: { flag: range-off } }
        say: '"Up for forty years, and won''t come off? We had a tenor like that. He went quite suddenly, one morning, at breakfast."'
      - about: [captain, crew]
        when: { flag: bearded, not: { flag: sea-manned } }
        say: '"His crew? They''re on page 94," whispers Wilfred. "Though not on page 95."'
      - about: [tray, ice, goblin, spoon]
        when: { flag: doris-known, not: { flag: tray-placed } }
        say: '"Poor Goblin. It must be dreadful to get what one has been waiting for. I often think so."'
      - about: [dawn, pym, crown, doris]
        when: { flag: doris-known, not: { flag: dawn-cast } }
        say:
          when: { flag: crown-won }
          text: '"You got it from under her? Then Doris has only to be given it, once her mind is easy about the tray."'
          else: '"Doris? Oh, I am glad. But Miss Pym won''t give up the crown to anybody who merely asks. I''ve heard her not."'
      - about: [say, speak, tell, line, prompt, love, vane, her, page, margin, cue, help, do, job, play]
        when: { flag: curtain-up }
        say: '"Is that my cue?" breathes Wilfred. "Only you have to cue me."'
      - about: [diary, journal, shoe]
        say:
          first: >
            "You read her diary?" Wilfred is appalled. He straightens the prompt book, and then the lamp. "It wouldn't
            mention me," he whispers. And after a time: "They were very nice shoes."
          later: '"I mustn''t hear any more," whispers Wilfred, and waits, in case there is some."'
      - about: [silence, silent, why, night, dried, dry, eleven, happened, newspaper]
        suggest: that night
        say:
          sequence:
            - >
              "I've given that line two hundred times," whispers Wilfred, "under my breath, along with her. It was
              quite safe, you see, so long as she was saying it too."
            - '"It''s a prompter''s whole art to say a thing as if he didn''t mean it. And I found that I couldn''t."'
      - about: [bottle, eddy, letter]
        say: '"I did write," whispers Wilfred. "Most days. I think that the post must be very bad."'
      - about: [margin, coward, note]
        say:
          when: { flag: trap-open }
          text: '"Those are technical notes," whispers Wilfred, scarlet. "To a colleague."'
          else: '"One jots things down," whispers Wilfred. "Reminders."'
      - about: [telescope, slipper, beam, cup]
        say:
          when: { flag: door-open }
          sequence:
            - >
              "Pointing here?" Wilfred's hand goes slowly up to the top of his head. "All this time? I'd have combed
              it."
            - '"I''ve combed it now," whispers Wilfred.'
          else: '"That lighthouse has been stuck for years. It comes right in at my window. I find it company."'
      - about: [come, leave, stool, corner]
        say: '"I did get up once," whispers Wilfred. "But there didn''t seem to be anywhere else."'
      - about: [pen, pencil, write, writing, cuff]
        say:
          - '"I had a pencil, but I''ve worn it all away," whispers Wilfred, hiding his cuff. "On notes."'
          - when: { not: { flag: kracken-billed } }
            text: He thinks. "The chorus never had one. They left each other messages on the looking glass."
      - about: [page, line, book, script, prompt, paper]
        say:
          - when: { not: { flag: trap-open } }
            text: '"Lost," whispers Wilfred, not looking at the trap in the stage. "It might be anywhere."'
          - when: { flag: trap-open, not: { flag: star-won } }
            text: '"I heard the trap go," whispers Wilfred. "You didn''t find anything down there. Did you? No."'
          - { when: { flag: star-won }, text: '"She has it in her sleeve. I can hear it." He shuts his eyes.' }
      - about: [violet, flower, buttonhole, bucket]
        when: { all: [{ flag: violets-worn }, { flag: star-home }] }
        say: '"She''s wearing them," whispers Wilfred. "They''re the first ones. I tied that knot."'
      - about: [violet, flower, bouquet]
        when: { any: [{ has: hand-mirror }, { flag: spoon-found }] }
        say:
          first: >
            You mention one bunch, pressed and kept, among the dukes. Wilfred is quiet for so long that you look to
            see whether he has lost the place. "She'll have been marking something with them," he whispers. His hand
            has closed over today's.
          later: '"You can''t have these," whispers Wilfred. "I haven''t finished not giving them. And she has the first ones."'
      - about: [violet, flower, buttonhole, bucket]
        say: '"I did mean to put a card in. But then one has to think what to put on it."'
      - about: [vane, ottoline, her, actress, lighthouse, love]
        suggest: Miss Vane
        say:
          when: { flag: star-home }
          text: '"She said good evening," whispers Wilfred. "I''m working on a reply."'
          else: '"Miss Vane is a very fine artiste," he whispers, and the tips of his ears light up.'
      - about: [desk, fuse, switch, switches, lighting, lights, dimmer, sky, skies]
        suggest: the lights
        say:
          - when: { flag: desk-live }
            text: '"I felt it come on, through the stool. Try them from the stage. Just say cue, and the name."'
          - when: { flag: fuse-blown, not: { flag: desk-live } }
            text: >
              "It never once went during the play," whispers Wilfred. "The curtain would come down, and one would just
              be thinking about a bite of something, and phut."
          - when: { not: { any: [{ flag: fuse-blown }, { flag: desk-live }] } }
            text: '"It''s generally the fuse. The electrician used to go into the dimmer room, and one heard language."'
      - about: [rehearsal, rehearse, cue, board, storm, dusk, act]
        say: >
          "You call it by name, and it goes. Lights, scenery, people; I've known it work on furniture. The old stage
          manager used to say that there's nothing in a theatre that isn't waiting to be asked."
      - about: [dawn, pym, crown]
        say:
          when: { flag: dawn-cast }
          text: '"Doris will be very good. I have never once had to prompt her, and she has never once been on."'
          else: >
            "Our Dawn was a Miss Pym. She went off to Resting, crown and all. It's only one word. But somebody would have to want it."
      - about: [sea, wave, crank, ship, shipwreck, captain, beard]
        say:
          when: { flag: sea-manned }
          text: '"He keeps calling up to ask if it''s rough enough."'
          else: '"The Captain used to do the sea, from underneath. He won''t go near it unless he looks the part."'
      - about: [key, hatch, flies]
        when: { flag: briefed }
        say: '"It''s round your neck," whispers Wilfred. "The ladder is in the technician''s room. I never look up it."'
      - about: [moon, flies, cloud]
        say:
          when: { flag: moon-hung }
          text: '"It drips on the book a little. I don''t mind."'
          else: '"It hangs in the flies, above the technician''s room. She left it somewhere on the island."'
      - about: [kracken, kraken, curtain, poster, hands]
        say:
          when: { flag: kracken-billed }
          text: '"So there''s a C in it. And I''ve been saying it without, all these years."'
          else: '"Ten ropes, ten arms. It''s something to do with its billing. It generally is."'
      - about: [audience, plant, house, seats]
        say:
          - when: { flag: house-in }
            text: '"It''s the best plant we ever had. They''ll do anything that it does."'
          - when: { not: { flag: house-in } }
            sequence:
              - '"Ours never said a word, and came every night for a jug of water. Then somebody tidied it away."'
              - '"It''s on the tip of my tongue. Not a stooge. One puts them in, and hopes that something comes up."'
              - '"A plant, that''s the word. Someone you put in a seat to encourage the others."'
      - about: [trap, pogo, demon]
        say:
          when: { flag: trap-open }
          text: '"I did so hope that it was stuck."'
          else: >
            "Quite stuck. Only the demon king could open it, and he changed with the chorus. I shouldn't try."
      - about: [ghost, light, lever]
        say:
          - '"The ghost light must stay where it is. And whatever you do, don''t pull the red lever. We should all just stop."'
          - when: { not: { any: [{ has: wisp }, { flag: desk-live }] } }
            sequence: ["", "", 'He considers. "If it''s only to see by, the scene dock has never been really dark."']
      - about: [grendel, hook, sword]
        say: '"I have never had to prompt Grendel. It is stopping him that wants a specialist."'
      - about: [goblin, spoon, mirror]
        say: '"He''s a good caterer. He sees everybody''s faults but his own, like the rest of us."'
      - about: [doris, understudy, usherette, chalk]
        say:
          when: { flag: dawn-cast }
          text: '"She asked me to hear her line. It didn''t take long, but I was very moved."'
          else: '"She stands at the back, and her lips move. I notice lips."'
      - about: [critic, scathe, review, notice, chandelier, hat]
        say: '"Mr Scathe always leaves at the dusk. He says that he can tell how a thing ends from its back."'
      - about: [alonzo, conjuror, cabinet, beamer, gammon, island, resting]
        say: '"I''ve never been over to the island. One would have to pass so near the lighthouse."'
      - about: [wilfred, himself, yourself, cardigan, prompter, scarf]
        say:
          sequence:
            - '"Me?" Nobody has asked before, and he looks for it in the book. "I come in when other people stop."'
            - '"I had quite a loud voice as a boy. I was saving it for something."'
      - about: [whistle, whistling, wind, draught, rule, applause, clap]
        say: >
          "One whistle, and there's a draught from the stage door. It goes along the front row, and then one never hears
          the end of it."
      - about: [supper, kitchen, range, oven, souffle, cake, butter, catering]
        say: '"He does a hot supper in the interval. That is, he has always meant it to be hot."'
      - about: [horse, costume, greasepaint, chorus]
        say: >
          "The chorus left everything just where they stepped out of it. The front of the horse went into insurance."
      - about: [tray, ice]
        say: '"I had one once, in the first year. I kept the— well, one keeps things. It was so small."'
      - about: [telephone, phone, availables, club]
        say: '"I have often thought of telephoning the lighthouse. It is such a mercy that it hasn''t got one."'
      - about: [boat, dinghy, lugger, sail, harbour]
        say: '"The dinghy is at the quay, north of the doors. I bail her out on Sundays, in case I should be brave."'
      - about: [straw, crate, dark]
        say: '"Things get into straw. Ours has never been quite the same since it had the moon in it."'
      - about: [electrician, egg, slate, cable]
        say: '"He went to be a hermit. He said that he wanted somewhere with just the one switch."'
      - about: [me, myself, stage manager, predecessor]
        say: '"The last one brought the curtain down, and went to see about something. You have a much nicer walk."'
      - about: [theatre, royal, management, zuul]
        say: '"The management went up to its office that night to draft an announcement. One hears pacing."'
      - about: [play, interval, job, low water, quest, do, help]
        say:
          when: { flag: star-home }
          text: '"When you have everything, stand on the stage and cue it. There''s no hurry. None at all."'
          else: '"House, curtain, moon, Miss Vane. Then stand on the stage and cue it."'
      - about: [foil, wrapper, toffee, tin, star, metal, wire, hairpin]
        say: '"He used whatever was shiny, I believe. I lost a very good bookmark."'
      - about: [crew, herring, mattress]
        say: '"That''s all below stairs. One hears it going by."'
      - about: [gallery, portrait, picture]
        say: >
          "I go and look at it sometimes. There's a draught, just there. It smells of violets, and I have to come
          away."
    deflects:
      - when: { flag: curtain-up }
        text: Wilfred's lips move, but it is not an answer. It is the same six words, over and over.
      - when: { not: { flag: curtain-up } }
        cycle:
          - Wilfred runs a finger down the page. "That's not in the book," he whispers.
          - '"I only know what people are going to say," whispers Wilfred. "Not what about."'
          - '"You might ask Doris. She gets out more."'
    declines: '"Not for me," whispers Wilfred. "I only hold the book."'

  doris:
    name: Doris
    in: lobby
    moves: wander
    # She is never more than a step from the lobby.
    roams: [lobby, waiting-room, dining-room, theatre]
    aliases: usherette
    description:
      when: { flag: doris-known }
      text: The usherette, and understudy. Without the tray she does not know what to do with her hands.
      else: >
        The usherette, with a torch that she never switches on. Her tray of ices melted in the first year, but she
        likes the walk. Her shoes are flat, sensible, and white round the welts with something.
    says:
      - when: { flag: doris-known, not: { flag: crown-won } }
        text: '"She''ll be at that club by the jetty, that Miss Pym. Sitting on it, if I know her."'
      - when: { flag: doris-known, not: { flag: tray-placed } }
        text: '"Have you found a home for my tray? It wants somebody who''d go through it properly."'
      - when: { flag: doris-known, has: crown }
        text: '"Is that it?" says Doris, not looking. "I expect it''s too small."'
      - '"Dried, my foot. That woman knew the fire regulations by heart."'
    topics:
      - about: [mirror, compact]
        when: { not: { any: [{ flag: spoon-found }, { has: hand-mirror }] } }
        say: '"I haven''t carried one for years, dear. Miss Vane had a lovely little one, wherever it was she went off to."'
      - about: [crown]
        when: { has: crown }
        say: '"You''ve got it, dear, I can see a spike. It''s for you to offer. I''m not going to snatch."'
      - about: [souffle, range, oven, knob]
        when: { any: [{ flag: spoon-found }, { flag: fuse-blown }], not: { flag: range-off } }
        say: '"All puffed up and nothing in the middle. I''ve seen a dozen of them come through here, dear, and they all opened on a Monday."'
      - about: [tray, ice, goblin, spoon, lid, tub, home]
        when: { flag: doris-known, not: { flag: tray-placed } }
        say: '"It wants somebody who''d worry about it, dear. It''s no good to a person who''s got nothing the matter."'
      - about: [sea, crank, wave, captain, crew]
        when: { not: { flag: sea-manned } }
        say: '"That was the Captain, underneath. He''s over on Resting. Last out of the building every night, he was. Made a point of it."'
      - about: [chalk, mark, shoe, understudy, dawn, acting, part, studio]
        say: '"Now you know. Don''t go telling people, they''ll think I''m theatrical."'
      - about: [crown, pym, club]
        when: { flag: crown-won }
        say: '"Stood up, did she? I''d have liked to see that. I''d have liked to sell ices at it."'
      - about: [tray, ice, goblin]
        when: { flag: tray-placed }
        say: '"I hear he''s tearing his hair over them. It''s a better home than I could give."'
      - about: [crown, pym, club]
        say: '"If I had that crown I''d be wearing it, dear. Miss Pym''s got it, in the club on the island, and she''d not shift for a fire. They''re all the same over there. Ears on stalks."'
      - about: [diary, journal]
        say: '"I only dust it, dear. It''s not my fault if it falls open at Saturday."'
      - about: [wilfred, prompter, love, violet, silence]
        say: '"Violets every night and never a card. Everybody knew but him that she knew it was him."'
      - about: [vane, ottoline, lighthouse]
        say:
          when: { flag: star-won }
          text: '"Not a day older. I could spit."'
          else: '"Constitution of a horse. I used to leave windows open."'
      - about: [goblin, spoon, mirror]
        say:
          when: { flag: spoon-found }
          text: '"He''s at a loose end now, poor lamb. He tried counting the tables, but his heart wasn''t in it."'
          else: '"It''s no good telling him, and it''s no good pointing. He only turns round."'
      - about: [kracken, kraken, poster, hands, curtain]
        say:
          when: { flag: kracken-billed }
          text: '"It''s signed my cap. And the wall, and the colonel."'
          else: '"Happy as a clam till that poster went up. And it''s on there, I''ve looked. Most of it."'
      - about: [audience, plant]
        say: '"Sheep, bless them. Whatever one of them does, the rest will, and it needn''t be one of them."'
      - about: [grendel, hook, sword]
        say:
          when: { flag: grendel-died }
          text: '"I heard it from here. Twice round the mother, wasn''t it? He''ll be impossible now."'
          else: '"Kill him, dear, it''s a kindness. Only do put him back as you found him."'
      - about: [torch, light, lamp, candle, match, matches, dark, darkness, dimmer, battery, straw, glow]
        say: &no-torch
          - '"There''s one go left in this torch, dear, and it''s spoken for. I wouldn''t lend it to the Queen."'
          - when: { not: { any: [{ has: wisp }, { flag: desk-live }] } }
            sequence:
              - ""
              - '"Nor the King, dear, if it''s gone round again."'
              - ""
              - She relents a little. "Try the scene dock. They never needed one in there, with that crate."
              - '"I had a bit of that straw in my stocking once. They could see me from the gallery."'
      - about: [fuse, desk, electrician, toffee, foil, wrapper]
        say:
          when: { flag: fuse-blown }
          text: '"Every interval, just as I came on with my tray. I used to think it was me. But I''m not electric."'
          else: '"That electrician would put anything in it. I''ve seen him going along under the seats, after a matinee."'
      - about: [critic, scathe, newspaper, review, chandelier, hat, rain]
        say: >
          "Goes at the dusk, regular, straight under my chandelier, and I've often looked up and wished. But he never
          stops. Only the once, when it looked like rain."
      - about: [moon, page, trap]
        say: '"I don''t do backstage, dear. Not officially."'
      - about: [captain, alonzo, gammon, island, resting, telephone]
        say: '"Forty years they''ve been sat over there, waiting to hear from us. You''d think they''d take a hint."'
      - about: [supper, kitchen, range, oven, souffle, cake, butter]
        say: '"Don''t eat anything, dear, unless you need it for something."'
      - about: [pogo, demon, horse, costume, greasepaint, chorus]
        say: '"Try the chorus''s room, past the technician''s. They left in what they stood up in, and some in less."'
      - about: [cabinet, beamer, conjuror]
        say: '"He went in there to fetch his hat, eleven years ago. I use it for leaning on."'
      - about: [boat, dinghy, sea, wind, sail, beard]
        say: '"I''ve never been on the water, dear. I''ve seen what it does to the programmes."'
      - about: [cloud, crate, key, flies]
        say: '"That''s the other side of the pass door, dear. I''m only allowed there on Tuesdays, and I''m not."'
      - about: [me, myself, job, help, stage manager, do]
        say: '"You? You see what everybody wants, and you let them have it. It''s not like ices."'
      - about: [theatre, royal, management, rule]
        say: '"It''s a lovely house. It only wants something to happen in it."'
      - about: [play, show, low water, interval, line, ending, night]
        suggest: the play
        say: >
          "Low Water? She loves him, he's at sea, and it takes three hours. I've seen it two hundred times, and
          I'd still like to know how it came out that night."
      - about: [ice, tray]
        say:
          when: { flag: doris-known }
          text: '"It''s not the ices, so much. It''s what goes with them that''s the responsibility."'
          else: '"There''s vanilla soup or strawberry soup."'
      - about: tuesday
        say:
          when: { flag: doris-known }
          text: '"It''s the one night that the stage isn''t locked, dear. I only walk through it."'
          else: '"Did I say Tuesdays?" She rubs the toe of one shoe on the back of the other. Something white comes off.'
      - about: [doris, herself, yourself]
        suggest: herself
        say:
          when: { flag: doris-known }
          text: '"Doris Platt. It would look all right on a poster, wouldn''t it? Small."'
          else: '"Me? I''m just ices." She puts one foot behind the other. "I keep my Tuesdays free."'
      - about: [wire, cable, metal, lights, lighting, electricity]
        say: '"I don''t hold with it, dear. You never had this with limelight."'
      - about: [pen, pencil, lipstick, hairpin]
        say: '"Not on me, dear. The chorus had all that sort of thing."'
      - about: [gallery, portrait, picture]
        say: '"In at one end, and no other end to come out of. I used to think, that''s star quality."'
    deflects:
      cycle:
        - '"Couldn''t tell you, dear. It''s not in my aisle."'
        - '"Ooh, now you''re asking," says Doris, and leaves it at that.'
    declines: '"Not while I''m on duty, dear."'

  audience:
    name: the audience
    in: waiting-room
    aliases: [people, crowd, colonel, lady, everyone, anyone]
    description: >
      Three hundred people in the fashions of forty years ago, which have just come round again. A colonel and a lady
      with a bag of toffees do the talking, each hoping that the other will start.
    says:
      - when: { flag: house-in }
        text: '"Shh!" says the audience.'
        else: '"Oh, we''d love to go back in," says a lady. "But one doesn''t like to be first."'
      - when: { not: { flag: house-in } }
        text: >
          "A proper management," says a colonel, "would have somebody sitting there already, to start us off. Needn't
          be a talker. Needn't be much more than alive."
    topics:
      - about: [toffee, wrapper, foil, sweet, paper]
        say:
          when: { flag: house-in }
          text: >
            "These are for the sad parts," says a lady, moving the bag. "We had the others crossing the lobby, and I'm
            afraid it shows."
          else: >
            "We're making them last," says a lady. "We do let the papers fall, rather. But only when we're on the
            move."
      - about: [go, sit, move, return, follow, come]
        say:
          when: { flag: house-in }
          text: '"We are in," says a lady. "We were among the first."'
          else: '"Quite right," says the colonel. "Somebody ought to." Nobody will, until one seat is taken.'
      - about: [plant, seat, first, stalls, theatre]
        say: '"So long as one seat is taken," says the colonel. "We aren''t particular who by."'
      - about: [play, vane, line, interval, ending]
        say: '"She didn''t look as if she''d forgotten it," says a lady. "She looked as if she was waiting."'
      - about: [wilfred, prompter, silence]
        say: '"Is there a prompter?" says the colonel. "Never heard him." It is the highest praise in the profession.'
      - about: [clock, time, themselves, bench, wait]
        say: '"We did say that we''d give it till ten past," says a lady.'
      - about: [doris, ice, goblin, supper]
        say: '"We''ve been making the toffees last," says a lady. "I am on my second."'
      - about: [applause, clap, clapping, whistle]
        say: '"We should love to clap," says a lady. "One just waits to hear somebody else start."'
      - about: [audience, herself, himself, colonel, lady, hip]
        say: '"We came separately," says the colonel. "Some of us are now related."'
      - about: [me, job, help, lights, fuse, theatre, management]
        say: '"We think you''re all doing splendidly," says a lady. "Is there a form?"'
      - about: [page, diary, violet, poster]
        say: '"We don''t like to know how it''s done," says the colonel.'
      - about: [grendel, kracken, moon, critic, scathe]
        say: '"Don''t tell us!" says the lady. "You''ll spoil it."'
      - about: [dawn, sea, crank, wave, tray, crown, souffle, spoon]
        say: '"Oh, we couldn''t join in," says a lady. "We only came to watch."'
      - about: [torch, light, match, matches, lighter, candle, hairpin, mirror, pen, pencil]
        say: There is a long rummaging. "We all thought that somebody else would have brought one," says a lady.
    declines:
      when: { flag: house-in }
      text: It is passed all the way along row C, admired, and passed back.
      else: '"Very nice," says a lady, "but it''s no use to us in here. Is anyone in the theatre yet?"'
    deflects: Three hundred people look at one another, to see whether anybody has a view.

  gammon:
    name: Mrs Gammon
    in: parlour
    aliases: [landlady, woman]
    description: A landlady of the old school, upholstered in black. She has never been known to repeat a hint.
    says:
      - when: { flag: alonzo-out }
        text: '"He asked nicely for his egg," says Mrs Gammon. "I may frame it."'
        else: >
          "The garden key? Mr Alonzo has it, and he's stopping in that cabinet. Pass the salt, he says to me.
          At my own table. Just that, and not a syllable more. So I had the lock changed."
      - when: { flag: moon-landed }
        text: '"So it was in my pond. I did think we were having a lot of fine nights."'
        else: >
          "Miss Vane stopped one night, with a great round parcel. She took it for a walk in the garden, and I
          heard a splash."
    topics:
      - about: [key]
        when: { not: { flag: alonzo-out } }
        say: '"Mr Alonzo has it, upstairs. He will be down when he has learned something."'
      - about: [key]
        when: { flag: alonzo-out }
        say: '"It is to be brought back, and not out of anybody''s ear."'
      - about: [follow]
        say: '"I have not left this house since the Coronation, and it was not the same when I got back."'
      - about: [magic, word, alonzo, cabinet, conjuror, thumping, sampler, manners, salt, lock]
        say:
          when: { flag: alonzo-out }
          text: '"Eleven years. I''ve known quicker, but they were dogs."'
          else: '"I chose the word myself, and he won''t find it in his conjuring books. I blame his mother."'
      - about: [moon, garden, pond, parcel]
        say:
          when: { flag: moon-landed }
          text: '"It''ll be on her bill. Storage."'
          else: '"There''s always a lovely moon in my pond. Even when there isn''t one out."'
      - about: [vane, ottoline, lighthouse]
        say: '"She had to be brought down to breakfast, and then brought down again. My hands were raw."'
      - about: [wind, captain, calm, kettle, sign]
        say: '"He confiscated my kettle. Said it was asking for a gale."'
      - about: [wilfred, prompter, diary, page]
        say: '"A man who never raises his voice and is always in by eleven. I could have let to him for life."'
      - about: [club, pym, availables, telephone, actor, dawn, crown]
        say: '"I won''t have a telephone in the house. You can''t keep a lodger in his chair."'
      - about: [herself, yourself, gammon, husband, doily, egg]
        say: '"Mr Gammon was a human cannonball. I have had no complaints, and no news."'
      - about: [island, resting, room, rent, lodging, breakfast]
        say: >
          "No cooking, no declaiming, and no dying on the stairs. Terms are weekly, and nobody has ever met them."
      - about: [boat, lugger, sea, beard, hecklers, wire]
        say: >
          "Anything that blows off this island is out at the Hecklers by teatime. I have lost two nightgowns and a
          tenor."
      - about: [hook, pole, net, rake, goldfish, pear]
        say: '"I do not lend things. If you want to poke my pond, you will bring your own."'
      - about: [horse, costume]
        say: '"No animals," says Mrs Gammon, "or parts."'
      - about: [me, myself, job, help]
        say: '"You wiped your feet. I have nothing else against you."'
      - about: [scathe, critic, audience, interval]
        say: '"I had a critic once. He left in the middle of the egg."'
      - about: [doris, grendel, goblin, kracken, theatre, play]
        say: '"I don''t go to the theatre. I get it at breakfast."'
      - about: [tray, ice, spoon]
        say: '"I count mine after every meal. I should not know what to do with myself if they were ever all there."'
      - about: [souffle, range, oven, fuse, lights]
        say:
          sequence:
            - '"I have never had anything in this house get above itself."'
            - '"Not for long. I leave the paper by its plate."'
      - about: [crew, crank, wave]
        say: '"He lays twelve extra places on Trafalgar Day. I charge for them."'
      - about: [please, thank, coal, fire, pear]
        say: '"It is nice to find somebody who notices."'
    declines: '"Not on the doilies, thank you."'
    deflects:
      cycle: ['"That is not included."', '"I don''t discuss that in the parlour."']

  alonzo:
    name: the Great Alonzo
    aliases: [conjuror, magician, man]
    description: Somewhat creased, and still roughly the shape of the cabinet.
    says:
      - '"Step in, do, please," says Alonzo. "It comes out at the theatre. The one in the studio comes back."'
      - '"Do keep the beamer. I had some wonderful alibis out of it. Notices. Please."'
      - when: { flag: star-won }
        text: '"You have made Ottoline Vane reappear. I never got beyond doves."'
    topics:
      - about: [follow]
        say: '"Thank you, no. I am still getting used to a room."'
      - about: [beamer, limelight]
        say: '"Charge to remember a place, fire to return. Then charge it afresh. Please."'
      - about: [cabinet, trick]
        say: '"It always reaches the right building. One cannot ask for more. One can, but nicely."'
      - about: [moon, garden, pond]
        when: { flag: moon-landed }
        say: '"A real moon, disguised as a reflection. I wish that I had thought of it. May I? Please?"'
      - about: [pym, club, crown, hatbox, telephone]
        when: { flag: crown-won }
        say: '"From under her? In front of forty people? Please take my card. Any card."'
      - about: key
        say: '"The walled garden, by the bandstand. I only borrowed it to practise on. Do give it back nicely."'
      - about: [moon, garden, pond]
        say: '"Speaking as a professional: when it looks as if it''s done with reflections, it usually isn''t."'
      - about: [gammon, landlady, word, please, salt, manners]
        say: '"A remarkable woman. I asked for the salt this evening, in the new way, and it simply came. No wires."'
      - about: [vane, ottoline, wilfred]
        say: '"Forty years, and he cannot think of the words? I feel for him. They are always the short ones."'
      - about: [pym, club, crown, hatbox, telephone]
        say: '"I never took a thing from a person who was looking at it. One arranges for them to be wanted."'
      - about: [doris, grendel, goblin, kracken, scathe, audience]
        say: '"Are they all still there? And I thought that I was the one in a box."'
      - about: [theatre, play, interval, page, line]
        say: '"To make a whole evening disappear, for forty years! No, I had nothing to do with it. I wish I had."'
      - about: [captain, wind, boat, beard, sea, lighthouse, island]
        say: '"The Captain once stopped me in the middle of calling a dove. He thought that I was going to purse."'
      - about: [fuse, lights, desk]
        say: '"When a thing vanishes at the same time every night, ask who else has a trick on just then."'
      - about: [me, myself, help, job]
        say: '"You have a great gift. One word, and it opened! Have you thought of going on the halls?"'
      - about: [himself, yourself, alonzo, rabbit, card]
        say: '"I lived on the rabbit''s lettuce. We do not speak of the rabbit."'
      - about: [tray, ice, spoon, ear]
        say:
          sequence:
            - '"I have only ever bent them, I am afraid."'
            - '"To hide a thing from an expert? That is the whole profession. I took an oath."'
            - '"A small flat object, to be kept from a sharp-eyed man? But you saw where I kept your key. Please."'
      - about: [souffle, range, oven]
        say: '"I have made a great many things go down, but only ever with an audience."'
      - about: [crew, crank, wave]
        say: '"He is waiting for the right words. I do feel for him."'
    declines: He makes it vanish, finds it in your pocket, and begs you please to keep it.
    deflects: '"A conjuror never tells. I beg your pardon. A conjuror would rather not, thank you."'

  captain:
    name: the Captain
    in: slipway
    aliases: [sailor, man, cap]
    description:
      - He has played sea dogs for fifty years, in the same cap, and been afloat twice.
      - when: &clean-shaven { flag: wind-up, not: { any: [{ flag: bearded }, { flag: sea-manned }] } }
        text: Without the beard he looks like a retired dentist.
        else: The beard hooks over his ears.
    says:
      - when: { not: { flag: wind-up } }
        text: >
          "Not a breath this side in forty years," says the Captain, "thanks to my vigilance. I've had the kettles
          off them, for a start."
      - when: { has: beard }
        text: The Captain's eyes are fixed on your pocket. "I can smell yak," he says, hoarsely.
      - when: &bereft { flag: wind-up, not: { flag: beard-sighted } }
        text: >
          "Now you've done it," says the Captain. "It's dead against you, so zigzag, and take in sail before
          the gusts. Or say autopilot. I always did."
      - when: *bereft
        text: >
          He keeps a hand over his chin. "It went out over the Hecklers. There's a rock there where everything
          fetches up. I'm no use to anyone like this. I've started saying 'downstairs'."
      - when: { flag: sea-manned }
        text: '"Now this is what I call the sea," says the Captain. "Dry, and with a handle."'
      - when: { not: { any: [{ flag: star-won }, { flag: sea-manned }] } }
        text: '"Miss Vane? She''ll not come back for asking. You''d need something from him, and in writing."'
      - when: { with: vane }
        text: '"Miss Vane, afoot and smiling! I shall have to sit down."'
    topics:
      - about: [beard, chin, rock, lost property]
        when: { has: beard }
        say: '"Is that it, dripping in your pocket? Oh, give it here, there''s a good soul."'
      - about: [beard, chin, rock, lost property]
        when: { any: [{ flag: bearded }, { flag: sea-manned }] }
        say: '"It has seen things," says the Captain. "It tells me about them, nights."'
      - about: [beard, chin, rock, lost property]
        say:
          when: *clean-shaven
          text: '"It''ll be on Lost Property, north of the fairway. Steer for it, or tell the autopilot to."'
          else: '"Best yak. It would take a gale to shift it."'
      - about: [follow, come, leave, crew, men]
        say:
          when: { flag: sea-manned }
          text: '"Leave the cranks? I''ve twelve men to drown, shipmate. They''re counting on me."'
          else: '"Not a step, shipmate. A captain stays with his post, and mine is this one, with the rope round it."'
      - about: [whistle, whistling]
        say:
          when: { flag: wind-up }
          text: '"Works indoors too. That''s why they have a rule."'
          else: The Captain claps a hand over your mouth, and looks anxiously at the horizon.
      - about: [wind, calm, sign, tune, weather, storm, gale, kettle, canary, referee, last time]
        say:
          - { when: { flag: wind-up }, text: '"Forty years'' work," says the Captain, "gone in three notes."' }
          - when: { not: { flag: wind-up } }
            sequence:
              - '"Last time it was an errand boy, with his hands in his pockets. We found the bandstand in a field."'
              - '"It starts with somebody being cheerful. I watch for that."'
              - '"I had to take a canary into custody. And speak to a referee."'
              - '"It comes when it''s called, like a dog. And the same way. I''ll say no more."'
      - about: [crank, wave, wooden, theatre, work, job, understage, play, sea]
        say:
          - { when: { flag: sea-manned }, text: '"I can give you any sea you like. But wind''s not my department."' }
          - when: *clean-shaven
            text: '"Work the sea, with this chin? It would never obey me."'
          - when: { not: { flag: wind-up } }
            text: '"I''d dearly love another turn at those cranks. But who would keep the calm?"'
      - about: [vane, ottoline, lighthouse, door]
        say: '"I knocked for a week, once. She said that she had never in her life come on for knuckles."'
      - about: [boat, lugger, sail, sailing, hecklers]
        say: '"Sail times wind, keep it to two hundred. It''s the only line I ever learned."'
      - about: [wilfred, prompter, doris, grendel]
        say: '"Sound hands, all of them. Never been near the water."'
      - about: [himself, yourself, captain]
        say: '"Twice, I''ve been afloat. The second time was to get back."'
      - about: [kracken, goblin]
        say: '"A kraken? I fought one for six weeks at Southsea, twice nightly. Lovely manners."'
      - about: [page, diary, violet, line, interval]
        say: '"Two ships, signalling like mad, and both with their lamps covered. I''ve seen it in harbours."'
      - about: [island, resting, wire, harness, headland]
        say: >
          "There's a wire from the headland, but she keeps the harness her end. It's the boat or nothing, the first
          time."
      - about: [scathe, critic, audience]
        say: '"He said that I was all at sea. I had it framed."'
      - about: [me, myself, help, horse]
        say: '"You''ve the look of one who''d go out in a boat," says the Captain, with pity.'
      - about: [gammon, alonzo, pym, club, moon, crown, telephone, cabinet]
        say: '"Landsmen''s business," says the Captain, who lodges with them.'
      - about: [tray, ice, spoon, souffle, fuse, lights]
        say: '"Galley business, shipmate. I never go below, except to be the sea."'
      - about: [post, rope, cap, oar, autopilot]
        say: '"Never touched it, shipmate. I just stand near things, and they look nautical."'
    deflects: '"Arr," says the Captain. It has got him through a great many conversations.'
    declines: '"Stow it, shipmate. I have no pockets; it''s a costume."'

  vane:
    name: Miss Vane
    moves: follow
    aliases: [ottoline, ottoline vane, actress, woman, leading lady, gown, dress, hair]
    description:
      - Seventy, straight as a mast, and lit from the best side wherever she stands. Hair and gown are as they were that night.
      - { when: { flag: violets-worn }, text: She wears a bunch of dead violets like the Order of the Garter. }
    says:
      - '"The stage, child," says Miss Vane. "I have been ready for some time."'
      - '"Has he kept his hair? No, don''t tell me. I have a telescope."'
      - when: { not: { flag: violets-worn } }
        text: '"I left something in my dressing room. It is of no importance. I have thought of it every day."'
      - '"Suppose that he doesn''t," says Miss Vane, and then, "That was not addressed to you."'
    topics:
      - about: [diary, journal, saturday]
        say: >
          "One leaves a diary open for forty years, in the hope that a certain person will be low enough to read it.
          And one gets you."
      - about: [margin, coward, pencil]
        say:
          when: { flag: star-won }
          text: >
            "Sixty-one times. He has spelled it correctly in every one. It is the most beautiful letter I ever had."
          else: '"What margin?" says Miss Vane, very quickly.'
      - about: [violet, flower, dressing, lapel, weight, kept]
        say:
          when: { flag: violets-worn }
          text: '"They have kept better than the dukes."'
          else: '"Somebody used to send them. I left some in my dressing room, under a weight. I should not dream of asking."'
      - about: [wilfred, prompter, him, love]
        suggest: Wilfred
        say:
          when: { flag: star-won }
          text: '"He is the only man who ever listened to every word I said. I know that he was paid to."'
          else: '"I don''t recall the name. Is he wearing his scarf? That corner is so draughty."'
      - about: [telescope, lamp, slipper, lighthouse, cup, tea]
        say: '"I take an interest in architecture. That window is a particularly fine example."'
      - about: [line, page, play, script, dried, interval, night, silence, why, chalk, arrow]
        suggest: that night
        say: '"I have never forgotten a line in my life. Ask yourself who has to say it, if I don''t."'
      - about: moon
        say:
          when: { flag: moon-landed }
          text: '"I put that in a pond," says Miss Vane. "It is very hard to make a gesture, with people so helpful."'
          else: '"It was heavier than my feelings, in the end. I put it in a pond."'
      - about: [return, theatre, stage, mark]
        say:
          when: { flag: star-won }
          text: '"It is the only place where I have ever known what to do with my hands."'
          else: '"I have given it up. I hardly think of it, except at a quarter past seven."'
      - about: [bottle, eddy, letter]
        say:
          when: { flag: bottles-seen }
          text: '"''Dear Miss V.'' It is a little repetitive, but so is the sea."'
          else: '"Nothing has ever been washed up here but offers."'
      - about: [hairpin, fuse, desk]
        say: '"There is one hairpin holding all this up, and you shall not have it."'
      - about: [doris, understudy, dawn, pym]
        say: '"I went on with mumps once, sooner than let that girl have a night. She was far too good."'
      - about: [grendel, goblin, kracken, captain, alonzo, gammon]
        say: '"A dear, dear friend," says Miss Vane. "Which one is that?"'
      - about: [critic, scathe, newspaper, review]
        say: '"I never read notices. That one had a comma wrong."'
      - about: [audience, plant, house]
        say: '"They waited? Of course they waited. I had not finished."'
      - about: [mirror, spoon]
        say: '"I left it behind on purpose. It had started to argue."'
      - about: [poster, portrait, gallery, greasepaint]
        say: '"It is a good likeness. I have had to work quite hard to keep up with it."'
      - about: [trap, pogo, demon, horse, cloud, hook, sword]
        say: '"I have never known how anything works, child. It would show in my face."'
      - about: [boat, sea, wind, wire, harness, groceries, beard, island, resting]
        say: '"I came out here in an open boat, standing up. There was nobody to see, but one has standards."'
      - about: [beamer, cabinet]
        say: '"I do not mind vanishing, so long as it is noticed."'
      - about: [crown, club, availables, telephone]
        say: '"Poor dears. They think that the thing is to be available."'
      - about: [light, ghost, chandelier, sky, storm, dusk]
        say: '"Anything from above and a little to the left. I leave the rest to you."'
      - about: [clap, applause, door, footlights]
        say: '"It is a reflex, like the knee. I have been got out of a bath by a man beating a carpet."'
      - about: [me, myself, job, help, stage manager]
        say: >
          "You are the person in black who makes it possible. I shall never learn your name; it is a great compliment."
      - about: [herself, yourself, vane, ottoline, age, year]
        say: '"How long have you got? No, I have had forty years of yours already."'
      - about: [souffle, range, oven]
        say:
          sequence:
            - '"I do not discuss other people''s runs, child."'
            - '"It is all air, and I say so as a friend."'
            - '"Forty years, and never a bad notice? Then it has not had a career."'
      - about: [tray, ice, crew, crank]
        say: '"I am sure that it is all very necessary, child. Do it where I cannot hear."'
      - about: [scarf, cardigan]
        say: '"I knit a great many things, and post them at random. It is no concern of mine where they land."'
    deflects:
      cycle:
        - '"Am I in it?" says Miss Vane. "Then I cannot be expected to have noticed it."'
        - '"Ask somebody in black, child. I only do the things that people remember."'
    declines: '"How kind. But it is not from him, is it?"'

events:
  # ---- Wilfred ----

  briefing:
    on: talk to wilfred
    when: { not: { flag: briefed } }
    say:
      - >
        "The stage manager!" Wilfred has never spoken above a whisper. "There's only the last minute to do.
      - when: { flag: house-in }
        text: And you've got the house in already; I felt them sit. But we must have
        else: But we must have a full house, and
      - >
        ten hands for the curtain, and the moon hung. And Miss Vane." He looks at his shoes. "She stopped, you see,
        before the last line, and turned to me for it. And I didn't give it. She keeps the lighthouse now."

        He hangs a pass key round your neck. "That's for the flies. They'd rather have the whole last act, of course,
        if you could get the lights to work. And never let the ghost light go out."
    do: [{ set: briefed }, { give: pass-key }]
    hints:
      - The prompter sits just east of the stage, and has been expecting you.
      - Talk to Wilfred.
  # ---- Those who cannot have topics, being monsters ----

  grendel-on-wilfred:
    on: [ask grendel about "wilfred", ask grendel about "diary", ask grendel about "page"]
    when: { not: { dead: grendel } }
    say: '"He once gave me a prompt in the middle of a groan, darling. It was the right groan, too."'
  grendel-on-vane:
    on: [ask grendel about "vane", ask grendel about "ottoline", ask grendel about "moon"]
    when: { not: { dead: grendel } }
    say: '"Eleven minutes without a word, and I was cut for time. I have never admired anyone so bitterly."'
  grendel-on-goblin:
    on: [ask grendel about "goblin", ask grendel about "kracken"]
    when: { not: { dead: grendel } }
    say: '"We monsters are supposed to stick together. But he is catering, darling, and the other is technical."'
  grendel-on-doris:
    on: [ask grendel about "doris", ask grendel about "dawn", ask grendel about "chalk"]
    when: { not: { dead: grendel } }
    say: '"There is somebody in the studio on Tuesdays who is better than any of us. I only ever see the feet."'
  grendel-on-hook:
    on: [ask grendel about "hook", ask grendel about "sword"]
    when: { not: { dead: grendel } }
    say: '"The sword is a friend. The hook has been the ruin of some of my longest work."'
  grendel-on-moving:
    on: [ask grendel about "move", ask grendel about "arch", ask grendel about "pass", ask grendel about "way"]
    when: { not: { flag: grendel-died } }
    say: '"Over my dead body, darling. No, I mean it. That is the arrangement."'
  grendel-on-himself:
    on:
      - ask grendel about "himself"
      - ask grendel about "death"
      - ask grendel about "play"
      - ask grendel about "act"
      - ask grendel about "scene"
      - ask grendel about "mother"
    when: { not: { dead: grendel } }
    say: '"I have died four thousand times, and I still feel that there is more in it. Mother thinks so too."'
  grendel-on-scenery:
    on:
      - ask grendel about "cloud"
      - ask grendel about "crate"
      - ask grendel about "straw"
      - ask grendel about "scenery"
      - ask grendel about "naples"
      - ask grendel about "castle"
    when: { not: { dead: grendel } }
    say: '"I have died against all of it, darling. The cloud is the only piece that ever tried to take the weight."'
  grendel-on-critic:
    on:
      - ask grendel about "scathe"
      - ask grendel about "critic"
      - ask grendel about "audience"
      - ask grendel about "applause"
      - ask grendel about "bow"
    when: { not: { dead: grendel } }
    say: '"One person clapping is a relative, darling. I don''t stir for less than the whole house."'
  grendel-on-trap:
    on: [ask grendel about "trap", ask grendel about "pogo", ask grendel about "demon"]
    when: { not: { dead: grendel } }
    say: '"The demon king? A frightful bounder. I mean that technically."'
  grendel-on-island:
    on:
      - ask grendel about "captain"
      - ask grendel about "alonzo"
      - ask grendel about "gammon"
      - ask grendel about "pym"
      - ask grendel about "island"
      - ask grendel about "lighthouse"
    when: { not: { dead: grendel } }
    say: '"Resting, darling. I could never do it. I have to be lying down for a reason."'
  grendel-on-night:
    on:
      - ask grendel about "interval"
      - ask grendel about "theatre"
      - ask grendel about "night"
      - ask grendel about "grendel"
      - ask grendel about "heal"
      - ask grendel about "rules"
    when: { not: { dead: grendel } }
    say: '"One is killed, one is healed, one has a little supper. It is a life like any other."'
  grendel-on-works:
    on:
      - ask grendel about "fuse"
      - ask grendel about "lights"
      - ask grendel about "desk"
      - ask grendel about "mirror"
      - ask grendel about "violets"
    when: { not: { dead: grendel } }
    say: '"I never notice anything that is not pointing at me, darling."'
  grendel-on-souffle:
    on: [ask grendel about "souffle", ask grendel about "range", ask grendel about "notice", ask grendel about "review"]
    when: { not: { dead: grendel } }
    say: '"Swords are nothing, darling. I was once called ''sturdy'' in the Intelligencer, and could not get up for a week."'
  grendel-on-sea:
    on:
      - ask grendel about "sea"
      - ask grendel about "crank"
      - ask grendel about "wave"
      - ask grendel about "crew"
      - ask grendel about "ship"
    when: { not: { dead: grendel } }
    say: '"I am washed up by it, darling, I don''t work it. That was the Captain. I am the only one who gets ashore."'
  grendel-on-props:
    on:
      - ask grendel about "tray"
      - ask grendel about "ice"
      - ask grendel about "crown"
      - ask grendel about "horse"
      - ask grendel about "telephone"
    when: { not: { dead: grendel } }
    say: '"I could choke on it, darling, if that would help. No? Then it is somebody else''s scene."'
  grendel-deflects:
    on: ask grendel about anything
    when: { not: { dead: grendel } }
    say: '"Does anybody die in it? Then I wouldn''t know, darling."'
  goblin-on-wilfred:
    on: [ask goblin about "wilfred", ask goblin about "vane", ask goblin about "diary"]
    when: { not: { dead: goblin } }
    say: '"Two teas, every interval, he ordered. Then he''d lose his nerve and drink them both."'
  goblin-on-doris:
    on: [ask goblin about "doris", ask goblin about "tray", ask goblin about "ices"]
    when: { not: { dead: goblin } }
    say:
      when: { flag: tray-placed }
      text: '"All those years she was walking them past me. What a woman."'
      else: '"Ices isn''t catering. It goes by in a tub, and I don''t enquire."'
  goblin-on-grendel:
    on: [ask goblin about "grendel", ask goblin about "kracken"]
    when: { not: { dead: goblin } }
    say: '"One dies in the soup and the other wants ten of everything."'
  goblin-on-food:
    on: [ask goblin about "cake", ask goblin about "butter", ask goblin about "supper"]
    when: { not: { dead: goblin } }
    say: '"The cake''s structural. And I wouldn''t put that butter on anything that could feel it."'
  goblin-on-range:
    on:
      - ask goblin about "range"
      - ask goblin about "oven"
      - ask goblin about "stove"
      - ask goblin about "cooker"
      - ask goblin about "souffle"
      - ask goblin about "knob"
      - ask goblin about "cheese"
      - ask goblin about "turn off"
    when: { not: { dead: goblin } }
    say:
      - when: { flag: range-off }
        text: '"I heard it go," says the Goblin. "It''s a release, really. I couldn''t have done it myself."'
      - when: { not: { any: [{ flag: range-off }, { flag: fuse-blown }] } }
        first: '"Curtain down, soufflé in. Forty years it''s been up, that one. Longest run we ever had."'
        later: '"It won''t come off, and that knob won''t turn till it does."'
      - when: { flag: fuse-blown, not: { flag: range-off } }
        sequence:
          - '"Turn it off? You try. That knob won''t go till the soufflé does, and it''s got no plans."'
          - '"Eggs, cheese and a pinch of mustard. I don''t know where it gets it from."'
          - '"I''ve tried slamming things. I''ve tried a skewer. It kept the skewer."'
          - >
            "It's not heat that keeps it up. I go in every night and tell it it was marvellous. Well, you do, with
            artistes."
          - '"It''s led a sheltered life. I never let it see the papers."'
  goblin-on-current:
    on:
      - ask goblin about "fuse"
      - ask goblin about "cable"
      - ask goblin about "desk"
      - ask goblin about "lights"
      - ask goblin about "electrician"
      - ask goblin about "electricity"
      - ask goblin about "interval"
    when: { not: { dead: goblin } }
    say: '"Don''t talk to me about the electric. Every night, just when I needed it. Somebody must have been overdoing it."'
  goblin-on-spoons:
    on: [ask goblin about "spoon", ask goblin about "mirror", ask goblin about "ear"]
    when: { flag: spoon-found, not: { dead: goblin } }
    say:
      when: { flag: tray-placed }
      text: '"It''ll turn up," says the Goblin, keeping his head very level. "Not soon, I hope."'
      else: '"It was behind some other goblin''s ear, and then it was behind mine. I don''t ask. I''ve got a hundred."'
  goblin-on-front:
    on: [ask goblin about "audience", ask goblin about "scathe", ask goblin about "critic", ask goblin about "plant"]
    when: { not: { dead: goblin } }
    say: '"Three hundred covers, and not one has asked to see the menu. I''ve had time to write one, too."'
  goblin-on-island:
    on:
      - ask goblin about "captain"
      - ask goblin about "alonzo"
      - ask goblin about "gammon"
      - ask goblin about "pym"
      - ask goblin about "island"
      - ask goblin about "moon"
    when: { not: { dead: goblin } }
    say: '"Anything over the water is self-catering."'
  goblin-on-kitchen:
    on: [ask goblin about "kitchen", ask goblin about "waiter", ask goblin about "recipe", ask goblin about "pans"]
    when: { flag: spoon-found, not: { dead: goblin } }
    say: '"Help yourself. Only knock before you look in the range."'
  goblin-on-sea:
    on:
      - ask goblin about "sea"
      - ask goblin about "crank"
      - ask goblin about "wave"
      - ask goblin about "understage"
      - ask goblin about "ship"
      - ask goblin about "crew"
    when: { not: { dead: goblin } }
    say:
      - '"I tried the sea once. Eleven waves, and then it''s the same eleven again. There''s no future in it.'
      - when: { flag: sea-manned }
        text: The Captain's welcome."
        else: You want a sailor. There was one went over to the island."
  goblin-on-herring:
    on: [ask goblin about "herring", ask goblin about "fish"]
    when: { not: { dead: goblin } }
    say: '"It''s wood. I''ve served it twice, and had it sent back once."'
  goblin-on-work:
    on:
      - ask goblin about "job"
      - ask goblin about "work"
      - ask goblin about "help"
      - ask goblin about "want"
      - ask goblin about "count"
      - ask goblin about "bored"
      - ask goblin about "happy"
      - ask goblin about "hundred"
      - ask goblin about "ninety"
    when: { flag: spoon-found, not: { dead: goblin } }
    say:
      - when: { flag: tray-placed }
        text: '"Rushed off my feet," says the Goblin, glowing.'
      - when: { not: { flag: tray-placed } }
        sequence:
          - '"I don''t want a job. I''ve got a job."'
          - '"I''m perfectly happy. Ask anybody. Is that the time?"'
          - '"What I had was a worry. You can''t get them now."'
  goblin-on-dawn:
    on:
      - ask goblin about "dawn"
      - ask goblin about "crown"
      - ask goblin about "part"
      - ask goblin about "chalk"
      - ask goblin about "acting"
      - ask goblin about "grapefruit"
    when: { not: { dead: goblin } }
    say: '"Me, go on? Only if there was nobody else. Somebody uses that studio, Tuesdays. I hear her through the wall."'
  goblin-on-foil:
    on:
      - ask goblin about "foil"
      - ask goblin about "wire"
      - ask goblin about "metal"
      - ask goblin about "wrapper"
      - ask goblin about "toffee"
      - ask goblin about "tin"
      - ask goblin about "light"
      - ask goblin about "torch"
      - ask goblin about "candle"
    when: { not: { dead: goblin } }
    say: '"Nothing shiny leaves this room. Try front of house. They drop it like moulting."'
  goblin-on-notices:
    on:
      - ask goblin about "notice"
      - ask goblin about "review"
      - ask goblin about "paper"
      - ask goblin about "newspaper"
    when: { not: { dead: goblin } }
    say: '"Not in my kitchen," says the Goblin, and lowers his voice. "Little pitchers."'
  goblin-on-tubs:
    on: [ask goblin about "lid", ask goblin about "tub"]
    when: { flag: tray-placed, not: { dead: goblin } }
    say: '"I''ve been under every lid twice. I''m going to try under the tubs."'
  goblin-on-himself:
    on: [ask goblin about "himself", ask goblin about "goblin", ask goblin about "play", ask goblin about "theatre"]
    when: { not: { dead: goblin } }
    say: '"I never saw the play. I''m told that it comes on either side of the supper."'
  goblin-deflects:
    on: ask goblin about anything
    when: { flag: spoon-found, not: { dead: goblin } }
    say: '"Can you eat it, or count it? Then it''s not my department."'

  kracken-on-company:
    on:
      - ask kracken about "wilfred"
      - ask kracken about "vane"
      - ask kracken about "love"
    when: { not: { dead: kracken } }
    say: The Kracken brings two arms very slowly towards each other, stops them an inch apart, and rolls its eyes.
  kracken-on-rest:
    on: [ask kracken about "grendel", ask kracken about "goblin", ask kracken about "doris"]
    when: { not: { dead: kracken } }
    say: The Kracken does an impression. It takes six arms, and is cruelly exact.
  kracken-on-strike:
    on: [ask kracken about "curtain", ask kracken about "rope", ask kracken about "job", ask kracken about "help"]
    when: { not: { any: [{ flag: kracken-billed }, { dead: kracken }] } }
    say: The Kracken shows you how it would be done, with one arm, very small. Then it folds the arm again.
  kracken-on-work:
    on:
      - ask kracken about "curtain"
      - ask kracken about "rope"
      - ask kracken about "job"
      - ask kracken about "moon"
      - ask kracken about "flies"
      - ask kracken about "himself"
      - ask kracken about "itself"
    when: { not: { dead: kracken } }
    say: The Kracken hauls on ten imaginary ropes, ties them off, and dusts its hands. This takes some time.
  kracken-on-billing:
    on:
      - ask kracken about "poster"
      - ask kracken about "name"
      - ask kracken about "badge"
      - ask kracken about "kracken"
      - ask kracken about "spelling"
    when: { flag: kracken-billed, not: { dead: kracken } }
    say: The Kracken shows you its autograph. The C is a foot high.
  kracken-on-sea:
    on:
      - ask kracken about "sea"
      - ask kracken about "crank"
      - ask kracken about "wave"
      - ask kracken about "captain"
      - ask kracken about "dawn"
      - ask kracken about "tray"
      - ask kracken about "fuse"
      - ask kracken about "lights"
    when: { not: { dead: kracken } }
    say: The Kracken turns its badge over. On the back it says NOTHING BELOW THE PELMET.
  kracken-deflects:
    on: ask kracken about anything
    when: { flag: kracken-billed, not: { dead: kracken } }
    say: The Kracken shrugs. It goes round like a wave at a football match.

  # ---- Violence, and other liberties ----

  wilfred-attacked:
    on: attack wilfred
    say: '"''Take that,''" whispers Wilfred, helpfully, seeing you hesitate. You have not the heart.'
  doris-attacked:
    on: [attack doris, attack understudy]
    say: '"I''ve done children''s matinees, dear," says Doris, and you find that you are sitting down.'
  audience-attacked:
    on: [attack audience, attack full-house]
    say: That is for the avant-garde. This is a romance.
  gammon-attacked:
    on: attack gammon
    say: '"Breakages are extra," says Mrs Gammon, not meaning herself.'
  alonzo-attacked:
    on: attack alonzo
    say: Your fist comes back holding a bunch of flags. "Please don't," says Alonzo, pleased to have found a use for it.
  captain-attacked:
    on: attack captain
    say: '"Mutiny!" says the Captain, delighted. "Oh, go on. Nobody ever has."'
  vane-pausing:
    on: ask vane about anything
    when: { flag: curtain-up }
    say: She is holding a pause, and needs both hands.
  vane-attacked:
    on: attack vane
    say: '"Upstage hand, child," says Miss Vane. "You are masking me."'
  club-attacked:
    on: [attack pym, attack commissionaire]
    say: There is a rule against it, between the one about dogs and the one about mentioning work.
  wilfred-comforted:
    on: [kiss wilfred, touch wilfred]
    say: It is like embracing a deckchair. "Thank you," whispers Wilfred. "Was that from anybody?"
  page-shown-to-doris:
    on: [give page to doris, give page to understudy]
    say: Doris reads the margin, and blows her nose. "Well, it's no good showing me, is it?"
  page-shown-to-grendel:
    on: give page to grendel
    say: '"One line," says Grendel, "and she doesn''t even die of it."'
  page-shown-to-gammon:
    on: give page to gammon
    say: '"Writing in books," says Mrs Gammon. But she turns it round to read the side.'
  page-shown-to-captain:
    on: give page to captain
    say: '"That''s the stuff," says the Captain. "That would raise her off a lee shore."'
  moon-shown:
    on: [give moon to wilfred, give moon to vane]
    say: It is a thing that people are always promising. Actually offered, it is an embarrassment. It goes in the flies.
  sword-shown:
    on: give sword to goblin
    when: { not: { any: [{ dead: goblin }, { flag: spoon-found }] } }
    say: The Goblin peers into the blade, which is painted wood, and sees nobody he knows.
  goblin-offered:
    on: give anything to goblin
    when: { not: { dead: goblin } }
    say:
      when: { flag: tray-placed }
      text: He has both arms round Doris's tray, and wants for nothing. "Six hundred and four," he says, warningly.
      else: '"Put it on a table," says the Goblin. "No, not that one. No. You''d better keep it."'
  grendel-offered:
    on: give anything to grendel
    when: { not: { dead: grendel } }
    say: '"Could one be killed with it, darling? No? Then you keep it."'
  moon-handed:
    on: give moon to kracken
    when: { not: { dead: kracken } }
    say: The Kracken does curtains. It points at the bracket, and then at its union badge.
  kracken-offered:
    on: give anything to kracken
    when: { not: { dead: kracken } }
    say: It is passed through all ten arms, like a bucket at a fire, and comes back to you.
  # An event that changes nothing passes no turn, so she cannot wander off while she is being talked to.
  doris-chats:
    on: talk to doris
    when: { not: { flag: doris-known } }
    say:
      - when: { not: { flag: briefed } }
        cycle:
          - '"You the new one?" says Doris. "Wilfred wants you. Down to the stage, then east."'
          - '"Look at things, that''s my advice," says Doris. "Forty years, and nobody here has examined a thing."'
      - when: { flag: briefed, not: { flag: spoon-found } }
        cycle:
          - '"I''ve told that Goblin where his spoon is. He won''t believe it till he sees it for himself."'
          - '"Miss Vane used to walk into that gallery and not come out for hours. And it''s only pictures."'
          - &stagestruck >
            "'The tide is out, and so is my heart,'" says Doris, absently, and goes pink. "Just something I heard."
      - when: { all: [{ flag: briefed }, { flag: spoon-found }] }
        cycle:
          - *stagestruck
          - '"Supper''s on, I hear. I shan''t have the butter."'
          - '"That aspidistra has lovely manners. Not like some, with their litter."'
      - first: She looks ready to be asked about the play, or even herself.
  doris-led:
    on: ask doris about "follow"
    say: '"People follow me, dear. That''s what the torch is for."'
  wilfred-led:
    on: ask wilfred about "follow"
    when: { not: { flag: curtain-up } }
    say: '"Leave the corner?" whispers Wilfred. "But somebody might dry."'
  torch-borrowed:
    on: [take torch, use torch, switch torch, burn torch, buy torch]
    say: *no-torch
  doris-handled:
    on: [take doris, take understudy, take ices, open ices, take shoes, push doris, pull doris, search doris]
    say: '"Hands off, dear. What''s on me stays on me."'
  ice-bought:
    on: [buy ices, eat ices, drink ices, taste ices]
    say: '"I couldn''t take your money, dear," says Doris. "Not and look you in the face after."'
  doris-cued:
    on: cue doris
    say: '"Ices!" says Doris, before she can think. And then, wistfully, "Is that all you wanted?"'
  understudy-cued:
    on: [cue understudy, urge understudy]
    say: '"Morn—" says Doris. "Oh, you beast. I thought that was it."'
  doris-comforted:
    on: [kiss doris, touch doris, comfort doris, kiss understudy, comfort understudy, thank doris]
    say: '"Get along with you," says Doris, and is pleased for some time.'
  wilfred-consoled:
    on: [comfort wilfred, thank wilfred]
    when: { not: { flag: curtain-up } }
    say: '"You''re very kind," whispers Wilfred, and makes a note of it, in case it comes up again.'
  islander-cued:
    on: [cue gammon, cue alonzo, cue captain, cue pym, cue commissionaire]
    say: There is a start, and a look towards the theatre. It is cruel to do that on Resting.
  islander-kissed:
    on: [kiss gammon, kiss alonzo, kiss captain, kiss pym, kiss commissionaire]
    say: They are theatre people here, but you have not been introduced.
  members-addressed:
    on: [talk to members, ask members about anything, cue members, applaud members]
    say: Forty heads turn, see that you are not a telephone, and turn back.
  house-addressed:
    on: [talk to full-house, cue full-house, ask full-house about anything]
    when: { at: stage, not: { flag: curtain-up } }
    say: Through the curtain? That is how announcements start, and you know where the last one led.
  flyman-hailed:
    on: [talk to flyman, ask flyman about anything, wave flyman]
    say: An arm comes down out of the dark, pats you on the head, and goes back to its rope.
  cranksman-hailed:
    on: [talk to cranksman, ask cranksman about anything]
    say: '"Can''t stop," says the floor. "I''m the Mediterranean."'
  tragedian-hailed:
    on: [talk to tragedian, ask tragedian about anything]
    say: '"Not now, darling. I am either about to, or I just have."'
  stand-in-hailed:
    on: [talk to stand-in, ask stand-in about anything]
    say: '"This is coming out of the breakfasts," says the Goblin.'
  corpse-offered:
    on: [give anything to grendel, give anything to goblin, give anything to kracken]
    say: It is a nice thought, but flowers would be more usual.
