# The crossings.

voyages:
  harbour:
    title: Across the Harbour
    music: sea
    description: >
      Stage management, with water under it. Go east round the sandbar by the bell buoy, then north-west to the jetty.
      A ducking costs nothing, and on "autopilot" the Understudy goes on for you.
    size: [280, 180]
    start: [50, 45]
    finish: [115, 135]
    heading: 90
    wind: { from: 180, knots: 8, gusts: 12, shifts: 5 }
    marks:
      - { name: the bell buoy, at: [205, 60] }
    chart: |
      ........############################################....
      ...........###################################..........
      ..............#########################.................
      ..................###.#########.........................
      .....................#..................................
      ........................................................
      ##.................................................^....
      #####...................................................
      ###############.........................................
      ########################................................
      ##########....######....................................
      ####....................................................
      ##.....................................................#
      ##...................................................###
      ###................................................#####
      ######..#.......................................########
      ##################.......................###############
      ########################################################
    coaching:
      - { when: land, say: "She is about to hit something. Turn away, or take in all sail and she stops." }
      - { when: reef, say: "Mind the gusts! Sail times wind must stay within 200, so sail down." }
      - { when: no-sail, say: "Sail up, and up again for as long as the wind will carry more." }
      - { when: no-go, say: "She cannot sail straight at the wind. Turn until the sail fills." }
      - { leg: 1, say: "Steer left or right into the bell buoy's ring. If you miss it, circle back." }
      - { leg: 2, say: "The buoy is behind you. All that is left is to steer for the finish, at the jetty." }
    places:
      - name: the eddy
        at: [240, 105]
        sets: bottles-seen
        say: &bottles
          - >
            Hundreds of bottles are going round and round, having never got out of the harbour. The note in the
            nearest says "Dear Miss V", and that is all. So does the next. You leave them to their rounds.
          - when: { with: vane }
            text: Miss Vane reads eleven of them. "He does go on," she says, and puts them all in her bag.
    remarks:
      - { after: 8, when: { not: { with: vane } }, say: "Astern, one small green window watches you go." }
      - { after: 8, when: { with: vane }, say: '"The theatre is behind us, child. I mention it in passing."' }
      - { after: 16, when: { has: moon }, say: You are taking the moon back the way it came. It looks resigned. }
      - after: 24
        when: { flag: house-in, not: { with: vane } }
        say: { first: "Over the water comes a sound that you know, of three hundred people finding their programmes." }
      - after: 32
        when: { not: { with: vane } }
        say: { first: "Ahead, a row of deckchairs has seen a boat put out from the theatre, and is doing its hair." }
      - { leg: 2, when: { not: { flag: bottles-seen } }, say: "Off to the east, in the eddy, something glints and clinks." }
    endings:
      arrived:
        first: Nobody takes your line, but several people on the promenade say how they would have done it.
        later: You come alongside like an old hand.
      capsized: &ducking
        - Over she goes. The harbour turns out to be four feet deep, so that you have to walk back, towing her.
        - { when: { has: moon }, text: "The moon, which has been through this before, rolls along the bottom beside you." }
        - when: { with: vane }
          text: >
            Miss Vane has stepped on to the keel as it came up, and is not so much as damp. "Again, I think," she
            says.
      sunk: &holed
        - The Understudy goes down with the quiet satisfaction of one who has at last had a scene. You wade back.
        - { when: { with: vane }, text: Miss Vane is carried. }
        - By the time you have emptied your boots, somebody has sent on another.

  homeward:
    title: Home on the Tide
    music: sea
    description: >
      The tide has covered the sandbar and the wind has gone west, so it is one straight reach to the quay.
      The Understudy has the part by heart, if you say "autopilot".
    size: [280, 180]
    start: [115, 130]
    finish: [60, 40]
    heading: 210
    wind: { from: 300, knots: 9, gusts: 13, shifts: 5 }
    chart: |
      ..........########################################......
      .............###############################............
      ...............######################...................
      ...................##.#######...........................
      .....................#..................................
      ........................................................
      #.......................................................
      ###.....................................................
      ######..................................................
      ####....................^...............................
      ##......................................................
      #.......................................................
      #.......................................................
      ##....................................................##
      ###.................................................####
      ######..#........................................#######
      ################...........................#############
      ########################################################
    load: { when: { has: moon }, speed: 0.7, capsize: 170 }
    places:
      - { name: the eddy, at: [150, 85], sets: bottles-seen, say: *bottles }
    remarks:
      - { after: 3, when: { has: moon }, say: "With the moon aboard she is slow, and tender. The tide tries to follow you." }
      - { after: 8, when: { with: vane }, say: Miss Vane has taken the bow. Boats have had worse figureheads. }
      - { after: 13, when: { with: vane }, say: '"Does this thing go any faster? No, don''t. I am not ready."' }
      - { after: 18, when: { with: vane }, say: '"What does one say, after forty years? Oh, yes. It is written down."' }
      - { after: 10, when: { not: { with: vane } }, say: "The lighthouse beam goes by overhead, on its way to one window." }
    endings:
      arrived:
        - when: { has: moon }
          text: You bring the moon in to the steps, and all along the waterfront dogs begin to sing.
        - when: { with: vane }
          text: Miss Vane goes up the slippery steps as though they had been built for a finale.
          else: The theatre leans out to see what you have brought.
      capsized: *ducking
      sunk: *holed

  hecklers:
    title: Through the Hecklers
    music: sea
    description: >
      You whistled for it. The wind is nearly dead ahead, so zigzag between the rocks, and take in sail before each
      gust. The "autopilot" has played worse houses.
    size: [280, 180]
    start: [35, 65]
    finish: [230, 115]
    heading: 125
    wind: { from: 70, knots: 12, gusts: 19, shifts: 10 }
    marks:
      - { name: Old Catcall, at: [150, 45] }
    chart: &hecklers-chart |
      ############............................................
      ##############..........................................
      ################...........^^...................###.....
      #############...............^.................#######...
      #########...........................^........#########..
      ######............^^...........................#######..
      ####...............^^...........................#####...
      ###..........................^^..................##.....
      ###.........................^^^^........................
      ####..........^..............^^.........................
      #####.....................................^^............
      #####................^^....................^............
      ####..................^.................................
      ###...............................................^.....
      ###.....................................................
      ####..................................^^................
      ######..........^^.....................^^...............
      #########......^^^^.....................................
    coaching:
      - { when: land, say: "Trouble ahead, and the Hecklers have been hoping for it. Turn away!" }
      - { when: reef, say: "Mind the gusts! 15 m² stands 13 knots, and 10 m² stands 20. Sail down." }
      - { when: no-sail, say: "Sail up. 10 m² is safe in anything tonight; more is faster, between gusts." }
      - { when: no-go, say: "Too near the wind. Turn until it is 45° or more off the bow." }
      - { when: upwind, say: "Your mark is upwind. Sail as close as she goes, then tack, and repeat." }
    load: &moon-in-a-gale { when: { has: moon }, speed: 0.8, capsize: 190 }
    places:
      - &lost-property
        name: Lost Property
        at: [75, 110]
        sets: beard-sighted
        say:
          when: { flag: beard-sighted }
          text: Hats, umbrellas and a canary's cage. You have had the pick of it.
          else: >
            Everything that ever blew off the island is on this rock. A gull is sitting in the Captain's beard. You
            move it to a bishop's hat, and take the beard aboard.
    remarks:
      - after: 4
        when: { not: { flag: beard-sighted } }
        say: The Captain has seen you off with one hand, the other being needed for his chin.
      - after: 12
        when: { has: moon }
        say: { first: The moon rolls to leeward at every lurch. It is like sailing with a cow. }
      - after: 22
        say:
          first: '"Get off!" roars a wave, on the nearest Heckler. "Rubbish!" says the next.'
          later: '"Seen it!" roars a wave.'
      - after: 46
        when: { not: { flag: door-open } }
        say: { first: "Up in the lighthouse, somebody is carefully not watching you." }
      - after: 34
        when: { has: moon }
        say: { first: A steamer alters course for you. Her navigator is going to be very unhappy. }
      - { leg: 2, say: "Old Catcall goes by, a rock with nothing left to say." }
    endings:
      arrived:
        - The Hecklers fall silent, which from them is an ovation.
        - { when: { has: moon }, first: "You have brought the moon through a gale, and it has not even got a halo." }
      capsized: &heckled
        - The lugger takes a bow, and does not come up from it. The Hecklers have not enjoyed anything so much in years.
        - { when: { has: moon }, text: "The moon sets, and then, the cloud having thought it over, rises." }
        - { when: { with: vane }, text: '"I have had wetter notices," says Miss Vane, from the top of the mast.' }
        - The sea hands you back where you started, like an unsolicited play.
      sunk: &panned
        - A Heckler makes a pointed remark, below the waterline. You swim back, thinking of what you should have said.
        - The lugger is there before you. Nothing here dies for long.

  running-home:
    title: Exit, Pursued by a Gale
    music: sea
    description: >
      The same rocks with the wind behind you, which is quicker in every sense. The "autopilot" is still
      aboard.
    size: [280, 180]
    start: [220, 110]
    finish: [40, 65]
    heading: 270
    wind: { from: 40, knots: 12, gusts: 19, shifts: 10 }
    chart: *hecklers-chart
    load: *moon-in-a-gale
    places: [*lost-property]
    remarks:
      - { after: 4, when: { with: vane }, say: '"There is a perfectly good wire," says Miss Vane. "But this is an exit."' }
      - { after: 10, when: { has: moon }, say: The moon keeps trying to get in front. It is used to leading the tide. }
      - { after: 16, when: { with: vane }, say: A Heckler opens its mouth. Miss Vane looks at it. It goes under. }
      - { after: 26, when: { with: vane }, say: '"Forty years I have lit these rocks. Well, near them."' }
    endings:
      arrived:
        - The gale's boot helps you up the slip.
        - { when: { has: moon }, text: "The moon arrives a moment later, in the small of your back." }
      capsized: *heckled
      sunk: *panned
