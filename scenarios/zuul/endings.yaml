# The true ending, and the morning's notice of it. The endings that go wrong are in last-minute.yaml.

ending:
  - >
    The plant, which knows its job, rustles. Then the whole house is on its feet, forty years of pins and
    needles notwithstanding. The Kracken takes the curtain up and down eleven times. Grendel dies of joy, twice.
  - when: { wearing: horse }
    text: Somebody, seeing a tail in the wings, calls for the horse. You stay where you are.
  - when: { flag: dawn-cast }
    text: Miss Vane goes into the wings, comes back with Doris by the hand, and stands a little behind her.
  - >
    In the waiting room, with nobody there to see it, the clock moves on to one minute past nine.

    Much later you sweep the stage, and check the ghost light, and go to lock up. Two people are sitting on the
    edge of the quay under a borrowed moon. One of them is talking and talking, and needs no prompting at all.

    In the morning, the Intelligencer
  - when: { not: { flag: whole-act } }
    text: >
      gives it an inch, under the tide tables. "LOW WATER concluded last night. What there was of it was very
      affecting. One remembers a dawn, a storm and a shipwreck, and wonders whether the new stage manager could not
      find the switch."

      Well, they are happy. But you do wonder what he would have said to the whole act.
    else: gives it a column.
  - when: { flag: whole-act, not: { flag: chatter-saved } }
    text: '"LOW WATER opened with the audience being shouted at.'
  - when: { flag: chatter-saved }
    text: '"LOW WATER opened in a hush that I have not heard since my own wedding.'
  - when: { all: [{ flag: fright-saved }, { flag: dawn-cast }] }
    text: A newcomer, Miss Doris Platt, said 'Morning' as though she had thought of it herself. Where has she been?
  - when: { flag: fright-saved, not: { flag: dawn-cast } }
    text: The Dawn was played by a grapefruit, adequately.
  - when: { flag: whole-act, not: { flag: fright-saved } }
    text: The Dawn had to be towed.
  - when: { flag: fire-saved }
    text: The eruption was a bold stroke, and the rain so lifelike that I have a cold.
  - when: { flag: whole-act, not: { flag: fire-saved } }
    text: I had not known that Naples was built of brick, or that one may not smoke there.
  - when: { all: [{ flag: calm-saved }, { flag: sea-manned }] }
    text: The sea was evidently worked by an old sailor, and two ladies were sick.
  - when: { flag: calm-saved, not: { flag: sea-manned } }
    text: The ship was lost at great speed, on dry land.
  - when: { flag: whole-act, not: { flag: calm-saved } }
    text: The ship was sunk by the stage manager, in person.
  - when: { flag: lingering-saved }
    text: >
      Mr Grendel has learned the secret of brevity, and left us wanting more, or at any rate wondering where he
      went.
  - when: { flag: whole-act, not: { flag: lingering-saved } }
    text: Mr Grendel died for some time, and so did we.
  - when: { flag: whole-act, not: { flag: walkout-saved } }
    text: I am told that there was an ending."
  - when: { all: [{ flag: walkout-saved }, { flag: violets-worn }] }
    text: Miss Vane wore some dead violets, and made them look like the only flowers that there have ever been.
  - when: { flag: walkout-saved }
    text: >
      Circumstances obliged me to stay for the end. I had not seen one before. If they are all like that, I have
      wasted my life."
  - when: &faultless
      all:
        - { flag: chatter-saved }
        - { flag: fright-saved }
        - { flag: fire-saved }
        - { flag: calm-saved }
        - { flag: lingering-saved }
        - { flag: walkout-saved }
        - { flag: dawn-cast }
        - { flag: sea-manned }
    text: >
      You read it twice, to be sure.

      Of the stage manager there is not one word. You cut it out, and keep it all your life.
  - when: { flag: whole-act, not: *faultless }
    text: >
      And at the foot, "The stage manager was kept busy."

      It is kindly meant. But in your trade the perfect notice is the one that does not mention you, and there is
      always tomorrow night.
  - when: { flag: whole-act, not: { flag: violets-worn } }
    text: >
      Only, you do wish that she had had her violets on. They had been kept so long.

amusing: |
  Have you tried:
  - giving Miss Vane the last line yourself, and meaning it?
  - bringing the curtain down on her instead?
  - mending the lighting desk, and then just waiting through every disaster, for the notice?
  - cueing Storm while Vesuvius is alight, or Dawn while Grendel is dying?
  - taking Miss Vane home by way of the kitchen, the flies, Mrs Gammon's or the club?
  - seeing that Miss Vane goes on in the violets from her dressing room?
  - applauding the soufflé, or getting Mr Scathe to review it?
  - telling the Captain to abandon ship, once he has his beard back?
  - showing the torn page to everybody but her?
  - asking Wilfred about the diary, or Grendel about the Goblin?
  - removing the pickled egg, or looking in on the soufflé afterwards?
  - attacking the audience?
  - capsizing with Miss Vane aboard, or taking her to see the eddy?
  - saying "Macbeth", or "xyzzy"?
  - pulling the red lever twice?
