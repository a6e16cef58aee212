# The words that this game adds.

synonyms:
  examine: [peek through, peep through, peek at]
  follow: trace
  take: borrow
  swim: [wade, paddle]
  put: [post, tuck, slip, conceal, hide]
  mend: [replace, rewire, bridge]
  empty: drain
  switch: dim
  play: [blow on, blow at, fan]

verbs:
  cue:
    aliases:
      [
        prompt,
        nudge,
        signal,
        call,
        call for,
        whisper,
        begin,
        say go,
        cue play,
        cue the play,
        start play,
        start the play,
        start show,
        start the show,
      ]
    help: Tell somebody that their moment has come. On the stage, "cue" alone starts the last act.
    reply:
      when: { any: [{ at: stage }, { at: wings }] }
      text: It is doing all that it knows how to already.
      else: You give a crisp, professional nod. The place for that is the stage.
  urge:
    aliases:
      - encourage
      - persuade
      - convince
      - beg
      - distract
      - remind
      - give cue
      - give the cue
      - give him the cue
      - give him his cue
      - give wilfred the cue
      - give wilfred his cue
      - say it
      - say it to her
      - just say it
      - just say it to her
      - say just say it
      - say just say it to her
      - whisper just say it
      - whisper just say it to her
      - tell him to say it
      - tell him to just say it
      - tell wilfred just say it
      - tell wilfred just say it to her
      - tell wilfred to just say it
      - tell wilfred to just say it to her
      - tell wilfred to say it
      - tell wilfred to say it to her
      - tell wilfred to say the line
      - tell wilfred to speak
      - tell wilfred to tell her
      - ask wilfred to say it
    reply: It would be sound advice, but this is not the moment.
  i have loved you all along:
    aliases:
      - say i have loved you all along
      - shout i have loved you all along
      - whisper i have loved you all along
      - i love you
      - say i love you
      - say the line
    reply: It is a good line, but it is not yours.
  applaud:
    aliases:
      [
        clap,
        cheer,
        bravo,
        brava,
        encore,
        applause,
        give applause,
        clap hands,
        clap for,
        say bravo,
        shout bravo,
        shout encore,
      ]
    reply: You clap. It is a lonely sound, but somebody, somewhere, would cross a room for it.
  whistle:
    aliases: [whistle at, whistle for wind, whistle for a wind, whistle for the wind, whistle a tune]
    reply: You whistle a bar or two. A small breeze turns up, finds that it is not needed here, and leaves.
  please:
    aliases:
      - say please
      - shout please
      - ask nicely
      - try please
      - suggest please
      - the magic word is please
      - tell alonzo please
      - tell alonzo to please
      - tell voice to please
      - tell voice to try please
      - tell alonzo to say please
      - tell alonzo to try please
      - tell alonzo to ask nicely
      - tell him to say please
      - tell voice to say please
      - tell the voice to say please
      - tell conjuror to say please
      - tell the conjuror to say please
      - ask alonzo to say please
      - ask him to say please
      - open please
      - open cabinet please
      - open the cabinet please
      - come out please
    reply: Somebody brought you up well.
  abracadabra:
    aliases:
      - say abracadabra
      - hocus pocus
      - say hocus pocus
      - open sesame
      - say open sesame
      - hey presto
      - alakazam
      - shazam
      - xyzzy
      - say xyzzy
      - plugh
      - say magic word
      - say the magic word
    reply: A hollow voice says "Wrong theatre."
  pick a card:
    aliases: [pick card, pick any card, take a card, choose a card]
    reply: Nobody has asked you to.
  tell goblin about spoon:
    aliases:
      - tell goblin about the spoon
      - tell the goblin about the spoon
      - tell goblin about ear
      - tell goblin about his ear
      - tell goblin to look behind his ear
      - ask goblin about ear
      - ask goblin about his ear
    reply: He is in no position to listen.
  usher:
    aliases:
      - tell audience to go in
      - tell the audience to go in
      - ask audience to go in
      - ask the audience to go in
      - tell them to go in
    reply: There is nobody here who needs showing to a seat.
  macbeth:
    aliases: say macbeth
    reply: You get as far as "Mac", and a sandbag lands beside you. You make it "mackerel".
  correct:
    aliases:
      [
        write,
        write on,
        write c,
        write c on,
        write a c on,
        write kracken on,
        add c,
        add c to,
        add a c to,
        draw,
        draw on,
        draw c on,
        paint,
        amend,
        edit,
        change,
      ]
    reply: You can find nothing there to correct.
  grease:
    aliases: [oil, butter, lubricate, spread, smear]
    reply: That is slippery enough already.
  rake:
    aliases: [fish, fish out, fish for, fish in, hook, rake out, dredge, catch]
    reply: You catch nothing.
  hang:
    aliases: [hang up, hoist]
    reply: That would not be improved by hanging.
  sit:
    aliases: [seat, plant]
    reply: A stage manager keeps moving. It is how people can tell you from the furniture.
  wave:
    aliases: [hold, hold up, point, point at, rustle, rattle]
  ride:
    aliases: [stand on, ride on, fly on, go by, go home by]
  count:
    reply: You get a different answer each time. It is that kind of building.
  water:
    reply: Everything in Zuul is quite damp enough.
  jump:
    aliases: [bounce, bounce on, jump on, jump with, hop on, pogo, pogo on, stamp, stamp on]
  touch:
    aliases: [rub, tickle]
    reply:
      cycle:
        - Your finger comes away with forty years on it.
        - It is just as it looks, which in a theatre is unusual.
  push:
    reply: You put your shoulder to it. Like most things in Zuul, it is staying where it is until it is cued.
  pull:
    reply: You give it a tug, in case it is worked from somewhere. It is not.
  rotate:
    reply: It is already showing its best side.
  knock:
    reply: Nobody comes. It takes more than knuckles to get an entrance out of anybody here.
  burn:
    reply: In a world made of canvas and glue? You would sooner say the name of the Scottish play.
  throw:
    reply: Nothing is thrown here but flowers, and those not until the end.
  pray:
    reply: The gods are up four flights of stairs, and have been closed for years.
  cry:
    reply: There will be time for that at the party.
  dig:
    reply: There is nothing under Zuul but more scenery.
  smell:
    reply: It smells, like everything in Zuul, of having been kept waiting.
  taste:
    reply: It would taste of forty years. They all do.
  sing:
    reply: You are reminded of why you went into stage management.
  dance:
    aliases: [curtsey, salute]
    reply: You do it very small, as stage managers do, so as not to be seen from the front.
  sleep:
    reply: There has been quite enough of that.
  break:
    reply: You are the one who would have to mend it.
  cut:
    reply: The play has been cut enough.
  unplug:
    aliases: [disconnect, untwist]
    reply: Nothing in Zuul has anything so modern as a plug.
  rehearse:
    aliases: [practise, practice]
    reply: It is too late for that. This is it.
  dial:
    aliases:
      [phone, telephone, ring up, make a call, ring resting, call resting, ring island, ring the island, call island]
  imitate:
    aliases: [mimic, ring ring, brring, neigh, whinny]
    reply: You do it rather well. It is not a thing that you will mention to anybody.
  join:
    reply: You are not a joiner. That is the workshop.
  cook:
    aliases: bake
    reply: That is the Goblin's department, and he has not managed it yet.
  heckle:
    aliases: [boo, boo at, hiss, hiss at, jeer, jeer at, insult, criticise, criticize, review, mock, deflate, discourage]
    reply: You think of something really wounding, and keep it. You have to work with these people.
  slam:
    aliases: [bang, bang on, clang, make noise, make a noise]
    reply: A stage manager does everything quietly, even that.
  sink:
    aliases: [scuttle, capsize]
    reply: Things go down quite well enough here without your help.
  abandon ship:
    aliases: [say abandon ship, shout abandon ship, man overboard, mutiny]
    reply: You have only just joined it.
  all hands lost: { aliases: [all hands lost go, lost with all hands], reply: The seas take their cues from the stage. }
  grope:
    aliases: [feel around, feel about, fumble, feel for switch, feel walls, feel wall, light match, strike match, strike a match]
    reply: You can see perfectly well, and a stage manager with matches is a former stage manager.
  perform:
    aliases: [act, recite, declaim, improvise]
    reply: You know everybody's lines, and have never been tempted.
  sweep:
    aliases: [dust, tidy, tidy up]
    reply: That comes afterwards. It is the part that you are looking forward to.
  swear:
    aliases: [curse, damn]
    reply: You do it silently, and with your whole face, as one learns to in the wings.
  break a leg:
    aliases: [say break a leg]
    reply: With that trap, somebody will.
  good luck:
    aliases: [say good luck]
    reply: Never say that. You turn round three times, and spit.
  beginners:
    aliases: [beginners please, say beginners please, five minutes, places]
    reply: All over Zuul, people look up, and look down again.
  bridge the gap:
    aliases:
      - put foil between clips
      - put foil across clips
      - put wrapper between clips
      - put wrapper across clips
      - put toffee paper between clips
      - put toffee paper across clips
      - put star between clips
      - put star across clips
      - wrap fuse in foil
      - use foil as fuse
      - use wrapper as fuse
      - make fuse
      - make a fuse
    reply: For that you would need to be at the fuse box, with a light and a scrap of metal.
  cough:
    aliases: [clear throat, ahem]
    reply: It is a small, official cough. Nobody in Zuul has ever been started or stopped by one.
  hush:
    aliases: [shush, shh, ssh, quiet, silence]
    reply: Nothing was being very loud.
  # A cue as a stage manager would really give it.
  dawn go: { aliases: [dawn, go dawn], reply: &out-of-earshot The skies take their cues from the stage. }
  dusk go: { aliases: [dusk, go dusk], reply: *out-of-earshot }
  storm go: { aliases: [storm, go storm], reply: *out-of-earshot }
  worse storm go: { aliases: [worse storm, go worse storm], reply: *out-of-earshot }
  chandelier go:
    aliases:
      - go chandelier
      - release chandelier
      - release the chandelier
      - drop chandelier on
      - drop the chandelier on
      - cue chandelier on
      - cue the chandelier on
    reply: Somewhere, there is a hopeful tinkle. But this is not the moment.
