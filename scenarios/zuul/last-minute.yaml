# The last minute of the play.

events:
  # ---- The last minute ----

  curtain-up:
    on: &cueing [cue, cue vane, cue curtain, cue boards, cue flyman]
    when:
      all:
        - { at: stage }
        - { flag: briefed }
        - { flag: house-in }
        - { flag: kracken-billed }
        - { flag: moon-hung }
        - { flag: star-home }
        - { not: { flag: curtain-up } }
    say: >
      "Go," you say. Ten ropes run, and half a ton of velvet goes up like a sigh. Moonlight; a hush; and Miss
      Vane, who is somehow thirty, comes down to the water's edge and makes three hundred people forget their
      legs. She reaches the foot of page 99. She turns to the prompt corner.

      She stops. The torn page slips from her sleeve, not at all by accident, and skates across the boards to
      you. You pick it up.

      Wilfred has crept to the edge of the wings, beside you. His mouth is open, and nothing is coming out.
      It is all happening again.
    do: [{ set: curtain-up }, { put: wilfred, in: stage }, { give: page }]
    hints:
      - Everything is ready, and a stage manager has only one thing left to do.
      - Stand on the stage and type "cue".
  not-ready:
    on: *cueing
    when: { at: stage, not: { flag: curtain-up } }
    say:
      - You run down your list. Not yet.
      - { when: { not: { flag: briefed } }, text: You have not reported to Wilfred. }
      - { when: { not: { flag: house-in } }, text: The seats are empty. }
      - { when: { not: { flag: kracken-billed } }, text: There is nobody on the ropes. }
      - { when: { not: { flag: moon-hung } }, text: There is no moon. }
      - { when: { not: { flag: star-home } }, text: You are short of a leading lady. }
  line-given:
    on: [cue wilfred, urge wilfred, urge, give page to wilfred]
    when: &climax { flag: curtain-up, any: &on-hand [{ at: stage }, { at: wings }], not: { flag: line-given } }
    say: >
      You lean over, and prompt him from his own margin. "Just say it to her, you coward."

      Wilfred shuts his mouth. He walks out into the moonlight, in his cardigan, in front of everybody, and in
      a voice that rattles the exit signs he gives her the line. "I have loved you all along."

      "There," says Miss Vane. "I knew it began with I." And she says it back.
    do: { set: line-given }
    hints:
      - Miss Vane has not forgotten the line. She wants to hear somebody else say it.
      - Prompt the prompter. Type "cue Wilfred".
  line-stolen:
    on: &stealing [i have loved you all along, i have loved you all along vane]
    when: { all: [*climax, { not: { flag: tempted } }] }
    say: >
      You have the breath drawn. Those are the words, and if you say them she will have to take them, and the play
      will be over. But she has waited forty years for them to come from Wilfred. Say it again, if you mean it.
    once: false
    do: { set: tempted }
  line-taken:
    on: *stealing
    when: { flag: tempted, any: *on-hand, not: { flag: line-given } }
    once: false
    do:
      win: >
        You give her the line, clearly, as any competent person might have done forty years ago. Miss Vane looks at
        you for a moment. Then she turns to the front and says it, beautifully, to the exit sign. The applause is
        long, and everybody catches their tram.

        Much later you sweep the stage, and check the ghost light, and go to lock up. There is a bunch of violets on
        the prompt desk, with no card. Out at sea, the lighthouse has begun to go round like any other.

        The Intelligencer says that the evening was most efficiently managed. You have finished the play. It is
        possible that that was not the job.
  curtain-fingered:
    on: &ringing-down [lower curtain, close curtain, cue curtain, lower flyman, close flyman, cue flyman]
    when: *climax
    say: >
      Overhead, ten arms tense. This is just what the last stage manager did. Give that cue again, and it will be
      taken.
    do: { set: flinched }
  curtain-dropped:
    on: *ringing-down
    when: { flag: flinched, any: *on-hand, not: { flag: line-given } }
    do:
      lose: >
        Half a ton of velvet comes down between Miss Vane and three hundred people. You step in front of it, and
        hear yourself say that there will be a short interval.

        They file out to the waiting room quite cheerfully. They know where they sit. Somebody has gone to look for
        the figures for the easel, and you find that you are wondering what it is like on the island.
  line-fed:
    on: i have loved you all along wilfred
    when: *climax
    say: He knows the line. He has had it by heart for forty years. What he has never had is his cue.
  silence-kept:
    on: wait
    when: *climax
    say:
      sequence:
        - One minute. Miss Vane could hold this look for ever, and has.
        - Two minutes. A bead of moonlight runs down Wilfred's nose. The page rustles in your hand.
        - The record is eleven. Somewhere a colonel is feeling under his seat for his hat.
        - Nobody in this building has ever done anything until they were cued. That is what you are for.
  after-the-end:
    on: [talk to wilfred, talk to vane]
    when: { flag: line-given }
    say: They are busy.
  page-returned:
    on: [give page to vane, use page on vane, use page]
    when: *climax
    say: She has read it. It is the author of the margin who needs reminding.
  wrong-cue:
    on: [cue, cue vane, say anything, shout, applaud]
    when: *climax
    say: She knows the line, and it is not you that she wants to hear it from. Somebody else needs the cue.
  wilfred-frozen:
    on: [talk to wilfred, push wilfred, touch wilfred, please wilfred, comfort wilfred]
    when: { flag: curtain-up }
    say: '"I can''t," breathes Wilfred. "Not just like that. I have never in my life spoken without a cue."'
  page-to-wilfred:
    on: give page to wilfred
    say: >
      Wilfred sees the margin and shuts his eyes. "Please don't show her that," he whispers. "She'd come
      straight back here and— please don't."
  urged-early:
    on: urge
    when: { at: stage }
    say: All in good time. The word that starts the last act is simply "cue".
  wilfred-early:
    on: [cue wilfred, urge wilfred]
    say: '"Not yet," whispers Wilfred, in terror. "Is it? It isn''t. You start it from the stage."'
  machinery-at-the-end:
    on: [cue dawn, cue dusk, cue storm, cue worse-storm, cue all-hands-lost, cue seated-plant, cue chandelier, whistle]
    when: *climax
    say: Not now. There is one cue left in the whole play, and it is for a person.
