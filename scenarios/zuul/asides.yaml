# What comes of meddling with the furniture, and with people. Every other file has first refusal.

events:
  # ---- Front of house ----

  doors-shut:
    on: close doors
    say: They have been wedged open for forty years. It would look like giving up.
  poster-lifted:
    on: search poster
    say: Under it is the poster for the play before, which also has something wrong with it.
  plant-searched:
    on: [search plant, dig plant, smell plant, touch plant, eat plant, listen plant]
    say: There is nothing in the pot but soil and an old ticket stub. Front row.
  badge-taken:
    on: [take kracken, pull kracken, push kracken]
    say: It is like trying to move a wet marquee. The badge, in particular, stays on.
  arms-counted:
    on: count kracken
    say: Ten. It has been asked before, by people who wanted to pay for eight.
  ticket-bought:
    on: [buy grille, take grille, open grille, knock on grille, open counter, search counter]
    say: The house is sold out, and has been sitting next door to the lobby ever since. You get in free.
  rules-meddled:
    on: [take rules, correct rules, break rules]
    say: They are screwed to the wall. You will be breaking one of them soon enough.
  phone-heard:
    on: listen telephone
    say:
      when: { flag: ringing }
      text: Somebody is listing the things that he would be prepared to wear.
      else: A long way off, forty people are holding their breath.
  phone-misdialled:
    on: [type anything, shout anything]
    when: { at: box-office }
    say: The telephone goes to one place only, and the card says where. You could simply use it.
  receiver-hung:
    on: [hang, hang telephone]
    when: { at: box-office }
    say: It is on its hook, being no trouble to anybody.
  easel-moved:
    on: [take easel, push easel, search easel]
    say: It has put down roots, like everybody else who came for a quarter of an hour.
  sheet-peered:
    on: search dust-sheet
    say: Two tons of crystal looks back at you, hopefully, and measures the top of your head.
  coats-taken:
    on: [take coats, search coats, wear coats]
    say: Three hundred pairs of hands close on them. Nobody is leaving; they merely wish to be able to.
  benches-searched:
    on: [search benches, take benches, push benches]
    say: Underneath are forty years of gloves, all left.
  clock-set:
    on: [correct clock, open clock, push clock, listen clock, set clock to anything]
    say: It is not wrong. It is nine o'clock until further notice.
  house-counted:
    on: [count audience, count seats, count full-house]
    say: Three hundred. It was two hundred and eighty when the curtain fell.
  cherubs-woken:
    on: [wake cherubs, talk to cherubs, take cherubs, climb cherubs, touch cherubs, take crossword]
    say: The one with the crossword looks at you over it until you stop.
  label-taken:
    on: [take label, pull label, touch label, smell label]
    say: The label is screwed on. The ring beside it is faintly earthy.
  napkins-searched:
    on: [search tables, count tables, unroll tables]
    say: Fifty tables, and under each the marks of a goblin's knees.

  # ---- Backstage ----

  curtain-climbed:
    on: [climb curtain, climb ropes, untie ropes, cut ropes, ride ropes]
    say: The ropes are the Kracken's, and it is a closed shop.
  curtain-parted:
    on: [search curtain, touch curtain, smell curtain, take curtain]
    say: It is like putting your face in a very old, very large cat.
  boards-trodden:
    on: [perform, dance, sing]
    when: { at: stage }
    say: You take one step towards the middle, and your clothes, which are black, take you back again.
  stage-door-tried:
    on: [open stage-door, enter stage-door, close stage-door, use stage-door]
    say: It has never been either open or shut. Only draughts use it.
  spyhole-used:
    on: [use spyhole, open spyhole]
    say:
      when: { flag: house-in }
      text: Three hundred people are watching the plant. A thin man on the aisle is stroking a silk hat.
      else: Three hundred empty seats look back at you.
  sky-taken:
    on: [take worse-storm, wear worse-storm]
    when: { at: stage }
    say: The sou'wester goes with the cue, and is two sizes too wet.
  cock-wound:
    on: [take cock, rotate cock, cue cock]
    say: It crows for the Dawn, and for nobody else.
  scarf-taken:
    on: [take scarf, wear scarf, touch scarf, smell scarf]
    say: Every stitch is perfect, and furious. It smells faintly of lamp oil.
  prompt-desk-tried:
    on: [open desk, search desk]
    when: { at: prompt-corner }
    say: It is full of pencil stubs, each an eighth of an inch long.
  sign-turned:
    on: [rotate sign, take sign, correct sign, switch sign, push sign, pull sign]
    say: The sign is worked from the other cabinet, and cannot be got to lie.
  rail-tried:
    on: [sit on catwalk, climb catwalk, search catwalk, take bracket, pull bracket, touch bracket, climb bracket]
    say: You keep one hand for yourself and one for the management, and leave it at that.
  costumes-searched:
    on: [search costumes, push costumes, smell costumes, pull costumes]
    say: The pockets of the sailors are sewn up, and the mermaids have none.
  peg-tried:
    on: [take peg, pull peg, search peg, put anything on peg]
    say: Twelve people have a claim to it already.
  glass-marked:
    on: [break looking-glass, correct looking-glass, wash looking-glass, break hand-mirror]
    say: Seven years' bad luck would hardly be noticed here, but you would have to sweep it up.
  sawdust-meddled:
    on: [take sawdust, search sawdust, dig sawdust, sit on sawdust, touch sawdust, sweep sawdust]
    say: It has been raked for a death, and you would only leave footprints in it.
  castle-rounded:
    on: [search castle, open castle, knock on castle, touch castle, correct castle]
    say: Behind it are two sandbags and the word CASTLE. The paint is still wet.
  flats-climbed:
    on: [climb flats, touch flats]
    say: You get a foot into Naples, and it goes through.
  crate-sat:
    on: [sit on crate, climb crate, lie on crate, sit on straw, lie on straw, smell straw]
    say: It is cool and silvery in there, and smells of night. You get out with your seams shining.
  props-eaten:
    on:
      - eat greasepaint
      - taste greasepaint
      - eat cloud
      - taste cloud
      - eat sword
      - taste sword
      - eat moon
      - taste moon
      - eat straw
      - taste straw
      - eat wisp
      - taste wisp
      - eat foil
      - taste foil
      - eat herring
      - taste herring
      - eat sawdust
      - taste sawdust
    say: It is only made to look good from the front.
  greasepaint-aimed:
    on: [use greasepaint, use greasepaint on anything]
    say: There is about one letter left in it. Somebody in this company is short of exactly that.
  actors-tried:
    on: [take actors, push actors, pull actors, search actors, talk to actors, touch actors]
    say: They are flat against a solid wall, and resent it. Only one picture here has any depth.
  drawer-opened:
    on: [open drawer, search drawer, pull drawer, take drawer, open dressing-table, search dressing-table]
    say: The drawer is full of replies, in violet ink, to a letter that she has not had. They all begin "Yes".
  chaise-searched:
    on: [search chaise-longue, push chaise-longue]
    say: Under it is a duke's glove. The duke, you are glad to see, is not.
  recipe-followed:
    on: [follow recipe, use recipe, cook recipe, use pans]
    say: There is one made already, or was, and the kitchen is out of rocks.
  herring-taken:
    on: [take herring, catch herring, pull herring, touch herring, smell herring, rake herring]
    say: It is nailed to its stick. It could not be more obviously important, and it is not.
  trap-regained:
    on: [climb open-trap, enter open-trap, jump open-trap, take open-trap, close open-trap]
    say: It is twelve feet up. People who come down that way go home by the passage.
  waves-tried:
    on: [push waves, pull waves, climb waves, ride waves, sit on waves, enter waves, swim waves, take waves, touch waves]
    say: You get a splinter from the Mediterranean.
  racks-searched:
    on: [search champagne, smell champagne, count champagne]
    say: Three hundred bottles, and behind them a spider, who has also been invited.

  # ---- The island and the lighthouse ----

  banner-tried:
    on: [take banner, pull banner, search planks, touch planks, sit on planks]
    say: It is all that is holding the jetty together.
  armchair-tried:
    on: [sit on armchairs, enter armchairs, take armchairs, search armchairs, push armchairs]
    say:
      when: { flag: member }
      text: You perch on the front two inches, and find that you too are listening. You get up while you can.
      else: '"Mat," says the commissionaire.'
  club-window-tried:
    on: [open window, climb window, enter window, exit window, jump window]
    when: { at: club }
    say: It is open, and reserved for emergencies, such as work.
  mat-lifted:
    on: [take mat, pull mat, search mat, take register, open register, correct register]
    say: '"Club property," says the commissionaire. "Leave it."'
  sandwich-eaten:
    on: [take sandwich, eat sandwich]
    say: She may need it. There might be a tour.
  deckchair-moved:
    on: [take deckchairs, fold deckchairs, rotate deckchairs, push deckchairs, search deckchairs]
    say: Turned any other way, it would swing back to the theatre like a compass.
  sampler-meddled:
    on: [take sampler, rotate sampler, search sampler, correct sampler]
    say: '"It is straight," says Mrs Gammon, "and it means what it says."'
  rabbit-sought:
    on: [search rabbit, take rabbit, catch rabbit, smell rabbit, cue rabbit]
    say: There is a silence from the direction of the conjuror. You let it drop.
  cards-searched:
    on: [search playing-cards, play playing-cards, count playing-cards]
    say: You go through several hundred sevens of clubs, and begin to see how it is done.
  bandstand-mounted:
    on: [enter ironwork, climb ironwork, sit on ironwork, search music-stands, listen music-stands]
    say: You stand in the middle of the rest for a while. It is beautifully kept up.
  turf-tried:
    on: [sit on turf, lie on turf, sit on grass, lie on grass]
    say: You lie back, and feel a career slipping pleasantly away. You get up.
  thorn-tried:
    on: [take thorn, touch thorn, climb thorn, pull thorn]
    say: It has one point to make, and makes it.
  hecklers-answered:
    on: [heckle hecklers, talk to hecklers, listen hecklers, heckle rocks, talk to rocks, listen rocks]
    say: '"Shhhhh," say the Hecklers, and spit.'
  cliff-left:
    on: [jump, swim]
    when: { at: headland }
    say: It would be a wonderful exit, but there is no mattress.
  post-meddled:
    on:
      - untie post
      - pull post
      - take post
      - push post
      - climb post
      - untie wire-post
      - pull wire-post
      - take wire-post
      - push wire-post
      - climb wire-post
    say: It is holding up more than you would think.
  sea-swum:
    on: swim
    when: { any: [{ at: quay }, { at: jetty }, { at: slipway }, { at: landing }] }
    say: A stage manager does not get wet until it is unavoidable. There is a boat.
  ring-tried:
    on: [take mooring-ring, pull mooring-ring, wear mooring-ring, take ledge, eat ledge]
    say: Everything on this rock has made up its mind to stay.
  post-read:
    on: search letter-box
    say: Three Cleopatras, a pantomime, and nothing at all in pencil.
  footlights-taken:
    on: [take footlights, extinguish footlights, take red-curtains, search red-curtains, close red-curtains]
    say: She has had them just so for forty years, and would know from upstairs.
  glass-opened:
    on: [open glass, break glass, wash glass, touch glass, open porthole, break porthole, wash porthole, touch porthole]
    say: It does not open. She has had enough of draughts, at second hand.
  telescope-taken:
    on: [take telescope, push telescope, pull telescope]
    say: It has rusted on to its view, and would only see the same thing anywhere else.

  # ---- People ----

  wilfred-handled:
    on: [push wilfred, pull wilfred, take wilfred, search wilfred, wake wilfred, smell wilfred]
    when: { not: { flag: curtain-up } }
    say: '"I''m so sorry," whispers Wilfred. "Am I in the way? I generally fold."'
  wilfred-heard:
    on: listen wilfred
    say: You have to stop breathing to do it. He is going through her part.
  gammon-handled:
    on: [push gammon, pull gammon, take gammon, touch gammon, search gammon]
    say: '"Hands," says Mrs Gammon, and you find that you have put them behind you.'
  alonzo-handled:
    on: [push alonzo, pull alonzo, take alonzo, touch alonzo, search alonzo]
    say: You come away with eleven feet of flags and an egg. "May I have those back, please?" says Alonzo.
  captain-handled:
    on: [push captain, pull captain, take captain, touch captain, search captain]
    say: He rolls with it. It is the best sea that he has had in years.
  captain-saluted:
    on: dance captain
    say: He returns it with the wrong hand, beautifully.
  commissionaire-handled:
    on: [push commissionaire, pull commissionaire, take commissionaire, touch commissionaire, search commissionaire]
    say: '"No," says the commissionaire.'
  monster-handled:
    on: [push goblin, pull goblin, take goblin, search goblin, push grendel, pull grendel, take grendel, search grendel]
    say: Monsters are not to be handled by staff. It is in their contracts.
  vane-soothed:
    on: [comfort vane, thank vane, apologise vane, touch vane, dance vane, smile at vane]
    say: She inclines her head by the amount that she keeps for staff. It is still rather wonderful.
  beard-shown:
    on:
      - give beard to gammon
      - give beard to alonzo
      - give beard to vane
      - give beard to pym
      - give beard to commissionaire
      - give beard to doris
      - give beard to wilfred
    say: It is recognised at once, and from some distance. You are advised to get it back to the Captain.
  mirror-shown:
    on: [give hand-mirror to wilfred, give hand-mirror to doris, give hand-mirror to audience]
    say: One look is enough, and it is handed back. Somebody in this building has more to learn from it.
  plant-shown:
    on: [give plant to wilfred, give plant to doris]
    say: It is greeted like an old colleague. It used to have a regular seat, you gather.
  pogo-shown:
    on: [give pogo-stick to wilfred, give pogo-stick to doris]
    say: You are asked to take it away. It was the demon king's, and he never made an entrance without it.
  scrap-shown:
    on:
      - give foil to wilfred
      - give foil to doris
      - give foil to audience
      - give tin-star to wilfred
      - give tin-star to doris
    say: '"The electrician would have been glad of that," you are told.'
  wisp-shown:
    on: [give wisp to wilfred, give wisp to doris, give wisp to audience]
    say: It lights up one face, from below. It would do as much for a fuse box.
  page-shown-about:
    on: [give page to alonzo, give page to pym, give page to commissionaire, give page to audience]
    say: The margin is read, and there is a short silence. It is plain that only one person ought to be seeing this.
  key-returned:
    on: [give garden-key to gammon, give garden-key to alonzo]
    say: You are told to keep it until the play is over, and to shut the gate.
  moon-paraded:
    on:
      - give moon to gammon
      - give moon to alonzo
      - give moon to captain
      - give moon to pym
      - give moon to commissionaire
      - give moon to doris
      - give moon to audience
    say: Everybody has asked for it at some time, but nobody has the room.
  cutting-returned:
    on: give cutting to critic
    say: '"One of my kinder ones," says Mr Scathe. "It is best read aloud, to the subject."'
  toffee-begged:
    on: [take toffees, eat toffees]
    say: '"After the interval," says the lady, moving the bag.'

  # ---- What every room has ----

  ceiling-seen:
    on: [examine "ceiling", examine "the ceiling"]
    when: { dark: false }
    say:
      when: { any: [{ at: entrance }, { at: quay }, { at: jetty }, { at: promenade }, { at: bandstand }, { at: garden }, { at: headland }, { at: slipway }, { at: landing }, { at: doorstep }] }
      text: There is none. It is the chief drawback of outdoors.
      else: It is staying up, which is all that you ask of it.
  floor-seen:
    on: [examine "floor", examine "ground", examine "the floor", examine "the ground"]
    when: { dark: false, not: { any: [{ at: studio }, { at: stage }, { at: lamp-room }] } }
    say: You check it for nails, from habit. It would do to die on.
  walls-seen:
    on: [examine "wall", examine "walls", examine "the wall", examine "the walls"]
    when: { dark: false, not: { any: [{ at: entrance }, { at: box-office }, { at: kitchen }, { at: dressing-room }, { at: gallery }, { at: dimmer-room }, { at: bandstand }, { at: garden }, { at: stage }, { at: wings }, { at: sitting-room }, { at: lamp-room }] } }
    say:
      when: { any: [{ at: entrance }, { at: quay }, { at: jetty }, { at: promenade }, { at: bandstand }, { at: garden }, { at: headland }, { at: slipway }, { at: landing }, { at: doorstep }] }
      text: Out here things have backs as well as fronts, which seems wasteful.
      else: There are four, which is one more than you are used to.
  dark-seen:
    on: [examine "dark", examine "darkness"]
    when: { dark: true }
    say: It is the thick, damp kind, that has not been disturbed for years. The feeblest glow would be a help.
  hairpin-sought:
    on: examine "hairpin"
    when: { dark: false, any: [{ with: vane }, { at: dimmer-room }] }
    say:
      when: { with: vane }
      text: It is somewhere in the middle, like the keystone of a bridge.
      else: It went the way of the watch chain.
  hands-seen:
    on: [examine "hands", examine "my hands"]
    when: { not: { at: wings } }
    say: Two. It has never been enough.
  clothes-seen:
    on: [examine "clothes", examine "my clothes"]
    when: { not: { at: dressing-room } }
    say: Black, with black accessories.
  oars-sought:
    on: [examine "oars", examine "oar"]
    when: { any: [{ at: slipway }, { at: quay }, { at: jetty }, { at: landing }] }
    say: They went to be spears in something Greek. It is "sail" or nothing.
  ear-handled:
    on: [touch goblin-ear, pull goblin-ear, search goblin-ear]
    when: { not: { any: [{ flag: tray-placed }, { dead: goblin }] } }
    say: It twitches. He is used to there being something behind it, and rather misses the weight.
  moon-touched:
    on: [touch moon, smell moon, knock on moon]
    say: It is cold, smooth and slightly damp, and a little of the shine comes off on you.
