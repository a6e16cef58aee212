# The lighthouse, and the winning of Miss Vane.

rooms:
  landing:
    name: Landing
    music: star
    description: >
      A wet ledge, a mooring ring and the lugger, breathing hard. Steps cut in the rock climb north, past a
      letter box that has given up.
    picture: |2
          |\              __|####
          | \     .--.  __|######
          |  \    |==|__|########
          |___\   '||_|##########
       ___|_____ __||############
       \_______/-o###############
      ~~~~~~~~~~~~~\#############
        ~    ~    ~ ~~~~~~~~~~~~~
    exits:
      north: doorstep
      west: { to: slipway, voyage: running-home }
    scenery:
      lugger:
        aliases: [boat, second act, sail, ship]
        description: Longer than the dinghy and harder going, as second acts are. She too has an "autopilot".
        exit: west
      letter-box:
        aliases: [letters, post, offers, mailbox]
        description: >
          Forty years of offers from managements, unopened. Somebody has been through them all the same,
          looking for one particular handwriting.
      steps: { description: "A staircase made for sweeping down, if it were wider.", exit: north }
      ledge:
        aliases: [wet ledge, rock, limpets]
        description: The limpets have had a long run.
      mooring-ring: { aliases: ring, description: "The only ring that Miss Vane has accepted, of a great many offered." }

  doorstep:
    name: Lighthouse Door
    music: star
    description:
      - The tower goes up and up. Its door, to the north, has a gold star on it and no handle.
      - when: { flag: door-open }
        text: It stands open, and a flying harness is ready on the wire that runs west to the headland.
        else: >
          Red curtains hang on either side, and a row of little lamps has been set along the step, facing in.
    picture: |2
          |                |
          |  ))) .--. (((  |
          |  )) |    | ((  |
          |  )) | \/ | ((  |
          |  )  | /\ |  (  |
          |  )  |    |  (  |
        __|__)__|____|__(__|__
       /   o   o   o   o   o  \
    exits:
      south: landing
      north:
        to: sitting-room
        when: { flag: door-open }
        blocked: The door opens only from inside, and she is not going to come out for nothing.
      west:
        to: headland
        when: { flag: door-open }
        say: You buckle in and fly over the Hecklers, pointing your toes.
    scenery:
      star-door:
        name: door
        aliases: [gold star, card, handle, bell, knocker]
        description:
          when: { flag: door-open }
          text: Wide open. The gold star on it is still quivering.
          else: '"Miss Vane has gone off," says a card under the star, "and is not at home to callers." There is no handle, bell or knocker.'
        exit: north
      recluse:
        name: Miss Vane
        aliases: [ottoline, voice]
        description: She is somewhere overhead, being not at home as hard as she can.
        when: { not: { flag: door-open } }
      footlights:
        aliases: [step, little lamps, lamps, row]
        description:
          - Footlights, trimmed and polished daily.
          - when: { flag: door-open }
            text: They have had their moment at last.
            else: They have been waiting a long time for the other half of the arrangement.
      wire:
        aliases: flying harness
        description: It runs to the headland on the Isle of Resting.
        exit: west
        when: { flag: door-open }
      red-curtains: Stiff with salt, and parted by just the width of one actress.
      tower:
        aliases: lighthouse
        description: A hundred feet of white stone. It is the only dressing room that she has ever found tall enough.
        exit: north
      retreating:
        name: Miss Vane
        aliases: [ottoline, voice]
        description: &upstairs She has gone up to the lamp, so as to be discovered there. You can hear her choosing a pose.
        when: &aloft { is: vane, in: lamp-room }

  sitting-room:
    name: Sitting Room
    music: star
    description:
      - A round room, so that there is no corner to be prompted from.
      - when: { flag: star-home }
        text: The table has been left uncleared, and a spiral stair winds up to the lamp.
        else: The table is laid for two, and a spiral stair winds up to the lamp.
    picture: |2
         _.-------------.__|__/
       .'   .-.          \_|
       |   ( + )           |__/
       |    '-'          \_|
       | |   c_  &  _o  |  |__/
       | |_ =========== |\_|
       | | |     |    |-|  |__/
       '-._______A_________|__.'
    exits: { south: doorstep, up: lamp-room }
    scenery:
      table:
        aliases: [cups, cup, tea]
        description:
          - One cup is worn thin.
          - when: { flag: star-won }
            text: The other has gone to the theatre, in case.
            else: The other has been washed every day and never used.
      porthole:
        name: window
        description: It is round, to match. She has had it put on the side where nothing is, so as to seem indifferent.
      stair:
        name: spiral stair
        aliases: staircase
        description: Ninety-nine steps, each an opportunity for an exit.
        exit: up
      retreating: { name: Miss Vane, aliases: [ottoline, voice], description: *upstairs, when: *aloft }
      second-place:
        name: second place
        aliases: [place, pencil, fork, chair]
        description: It has a napkin, a cup, and a pencil laid beside the fork.

  lamp-room:
    name: Lamp Room
    music: star
    description: >
      Glass all round, and the whole dark sea below. The great lamp has been wedged with a slipper so that it
      shines on one spot, and a telescope points the same way.
    picture: |2
             ____/\____
            /__________\
      - - - |  | /\ |  |
      = = = |==|(())|  |
      - - - |  | \/ |  |
           _|__|_||_|__|_
          |+|+|+|+|+|+|+|
            \          /
    exits: { down: sitting-room }
    scenery:
      lamp:
        name: great lamp
        aliases: [light, beam, spot]
        description: The longest follow spot in the history of the theatre. Shipping has learned to manage.
      slipper: Swansdown, size four, and load-bearing.
      telescope: >
        It is fixed on one small window of the Theatre Royal. You can just make out a green lamp, and the top
        of a bowed head.
      glass:
        aliases: [window, windows]
        description: Spotless on the side that faces the theatre.
      sea: { aliases: [hecklers, rocks], description: From here the Hecklers look like crumbs. }
      far-theatre:
        name: theatre
        aliases: [theatre royal, small window, green lamp, head]
        description: Without the telescope it is one green spark. She has worn a patch in the floor, not looking at it.
      floor:
        aliases: [patch]
        description: There is a worn patch by the telescope, the size of two small feet.

events:
  # ---- Miss Vane ----

  wind-raised:
    on: [whistle, whistle lugger]
    when: { any: [{ at: slipway }, { at: headland }] }
    say: >
      You whistle three notes. A dark line appears on the sea, and arrives. The Captain's beard sets off for
      the Hecklers, and the lugger's sail fills with a bang. "My beard!" he wails. "It'll fetch up on Lost Property,
      north of the fairway! Everything does!"
    do: { set: wind-up }
    hints:
      - The lugger needs wind. What is the Captain so anxious that you should not do?
      - Whistle at the slipway.
  wind-doubled:
    on: [whistle, whistle lugger, whistle captain]
    when: { flag: wind-up, any: [{ at: slipway }, { at: headland }, { at: landing }] }
    say: The gale looks round to see whether you meant somebody else. One is plenty.
  captain-whistled:
    on: whistle captain
    say: He gets a hand over your mouth just in time. You would have to do it when he was not expecting it.
    when: { not: { flag: wind-up } }
  wrong-tune:
    on: [sing, shout, play lugger]
    when: { at: slipway, not: { flag: wind-up } }
    say:
      sequence:
        - The Captain hears you out, with one eye on the horizon. "No harm in that one," he says.
        - '"Nor in that," says the Captain. "Not to the weather."'
        - A gull leaves. The sea does not so much as look up.
        - '"Make any noise you like," says the Captain, "so long as you don''t purse your lips."'
  curtain-call:
    on: [applaud, applaud star-door, applaud footlights, applaud recluse]
    when: { at: doorstep }
    say: >
      You clap. Nothing. You clap harder, and try a "Bravo!" Feet come down ninety-nine stairs at a run, the
      door flies open, and Miss Ottoline Vane sinks in a curtsey to the step.

      "Oh," she says, rising. "One of you. Well, come up. And go home by the wire, you look half drowned." She
      unties a flying harness and sweeps back upstairs.
    do: [{ set: door-open }, { put: vane, in: lamp-room }]
    hints:
      - Look at the lighthouse door. What sort of call does an actress always answer?
      - What does an audience do to bring her back on?
      - Applaud.
  encore:
    on: [applaud, applaud star-door, applaud footlights]
    when: { at: doorstep, flag: door-open, not: { with: vane } }
    say:
      when: { flag: star-won }
      text: The gulls take it as meant for them.
      else: '"One call is an honour, two is a climb," cries Miss Vane, from the top of the tower. "Come up!"'
  vane-hailed:
    on: [talk to retreating, ask retreating about anything, cue retreating, give anything to retreating, follow retreating]
    say: '"I do not play scenes on the stairs," calls Miss Vane. "Come up to the top."'
  harness-tried:
    on: [wear wire, take wire, pull wire]
    when: { flag: door-open }
    say:
      - The harness fits where it touches. To fly, "ride the wire", or just go
      - { when: { at: doorstep }, text: west., else: east. }
  page-posted:
    on: [use page on letter-box, use page on star-door, put page under star-door]
    say: It would lie there with the Cleopatras. This wants putting into her hand.
  footlights-lit:
    on: [burn footlights, switch footlights, open red-curtains, pull red-curtains, dance]
    when: { at: doorstep, not: { flag: door-open } }
    say: The stage is set already, and you are on the wrong side of it to be the performer. You are the house.
  door-knocked:
    on:
      [
        knock,
        knock on star-door,
        play star-door,
        talk to star-door,
        break star-door,
        shout,
        talk to recluse,
        please,
        cue,
        cue recluse,
        say anything,
        shout anything,
        "yes",
      ]
    when: { at: doorstep, not: { flag: door-open } }
    say:
      sequence:
        - '"Miss Vane is not at home," calls a voice that could fill the gods. "That is how one asks for the coal."'
        - '"She is still not at home. She is, if anything, further out."'
        - '"Miss Vane has been asked for by kings," calls the voice, "and they did it better."'
        - '"She has left the stage," calls the voice, "and nobody has given the least sign that they want her back on."'
        - '"Is it a very small house?" calls the voice. "Is it sitting on its hands?"'
  star-won:
    on: [give page to vane, use page on vane, use page]
    when: { with: vane }
    say: >
      "I know the line," she says. "I have always known the—" Then she sees the margin. She reads all of it,
      turning the page round to follow the pencil up the side.

      "Oh, the idiot," says Miss Vane, not at all in her stage voice. She tucks the page into her sleeve. "Take
      me to the stage. I shall give him one more chance."
    do: [{ set: star-won }, { remove: page }, { follow: vane }]
    hints:
      - Miss Vane wants to know that Wilfred cared. The last page of his book would show her.
      - The page is under the trap in the stage. Give it to Miss Vane.
  star-unmoved:
    on: [push vane, pull vane, take vane, use hook on vane]
    say: She gives you a look that once stopped a matinee in Harrogate.
  star-aloof:
    on: [talk to vane, cue vane, please vane, urge vane]
    when: { not: { flag: star-won } }
    say:
      when: { has: page }
      text: >
        "Come back? I stood there for eleven minutes, and that man looked at his book." Her eye falls on the
        torn page, and stays there. "I know that paper. I shall certainly not ask you to show it to me."
      else: >
        "Come back? I stood there for eleven minutes, and that man looked at his book. Bring me the last page
        of it. I should like to see what he found so much more interesting."
  star-home:
    on: [enter stage, enter prompt-corner]
    when: { with: vane, flag: star-won }
    say:
      - >
        Miss Vane walks to her mark as if she had left it to fetch a glove. "Good evening, Wilfred," she says to
        the air. In the prompt corner somebody shuts his finger in a book.
      - when: { flag: desk-live }
        text: '"From the top of the act, I think. On your cue, stage manager."'
        else: >
          She looks up. "No skies? Then it will have to be just the last minute, and the notice will say so. I have
          waited forty years, and can wait while somebody mends a fuse. But it is on your cue, stage manager."
    do: [{ set: star-home }, { dismiss: vane }, { put: vane, in: stage }]
    hints: Miss Vane is following you. Lead her to the stage.
  star-waiting:
    on: talk to vane
    when: { flag: star-home }
    say:
      when: { flag: curtain-up }
      text: She does not stir. She knows the line perfectly well. It is not she who needs prompting.
      else: '"Do not chat to me on my mark," says Miss Vane. "Cue me."'
  star-applauded:
    on: [applaud, applaud vane]
    when: { with: vane }
    say: She has curtsied before she can stop herself.
