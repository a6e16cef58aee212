# Miss Vane on her way home.

items:
  posy:
    name: some pressed violets
    weight: 0
    droppable: false
    aliases: [flowers, bunch, pin]
    description: Flat, brown and forty years old, with a pin through them. You carry them as you would a full glass.

events:
  violets-fetched:
    on: [take pressed-violets, take bouquets, pull pressed-violets, take weight, pull weight, push weight]
    when: { flag: star-home, not: { any: [{ has: posy }, { flag: violets-worn }] } }
    once: false
    say: She cannot leave her mark, and fetching things is what you are for. You slide the violets from under their weight.
    do: { give: posy }
    hints: Fetch the pressed violets from Miss Vane's dressing room, behind the gallery.
  violets-brought:
    on: [give posy to vane, use posy on vane, use posy]
    when: { with: vane }
    once: false
    say: >
      "I did not ask for those," says Miss Vane, who has both hands out. She pins them on, and it takes her three
      tries.

      "I meant to wear them that night, if he spoke," she says. "It occurs to me that I might have worn them first."
    do: [{ set: violets-worn }, { remove: posy }]
    hints: Give the violets to Miss Vane.
  violets-returned:
    on: give posy to wilfred
    say: '"She kept them," whispers Wilfred, and sits on his hands. "Oh, not me. I only know how to not give them."'
  violets-misworn:
    on: [wear posy, drop posy]
    instead: true
    say: They have been forty years on the way to one lapel, and it is not far now.
  violets-unfetched:
    on: take stage-violets
    say:
      - The ones in the buckets are only seedlings, and you leave them.
      - when: { with: vane, not: { flag: violets-worn } }
        text: '"Not just any violets, child," says Miss Vane. "Mine are in my dressing room, and I cannot leave my mark."'
  vane-summoned:
    on: [ask vane about "follow", ask vane about "come"]
    when: { not: { flag: curtain-up } }
    say:
      - { when: { not: { flag: star-won } }, text: '"I do not follow. I am sent for, and not by you."' }
      - when: { flag: star-won, not: { flag: star-home } }
        text: '"I am not following you, child. I am making a very long entrance."'
      - when: { flag: star-home }
        text: '"I have left this mark once, and look what happened. If anything is wanted, it can be fetched."'
  violets-worn:
    on: enter number-one
    when: { with: vane }
    say: >
      Miss Vane shuts the diary with one finger, without looking at you. She walks past the dukes. She takes up the
      pressed violets, and pins them on, and it takes her three tries.

      "I meant to wear them that night, if he spoke," she says. "It occurs to me that I might have worn them first."
    do: { set: violets-worn }
    hints: Before she goes on, take Miss Vane to her dressing room, behind the gallery.
  vane-remarks:
    when: { with: vane, flag: star-won, not: { flag: star-home } }
    once: false
    say:
      - when: { at: sitting-room }
        first: Miss Vane picks up the unused cup, considers it, and puts it in her bag. "One likes to be prepared."
      - when: { at: doorstep }
        first: She blows out the footlights, one by one. "A good house," she says. "Small, and mostly gulls."
      - when: { at: landing }
        first: '"Leave the post," says Miss Vane. "I have had the one that I was waiting for."'
      - when: { at: headland }
        first: >
          "So that is how my groceries feel," says Miss Vane. "No wonder the eggs look so pleased with themselves."
      - when: { at: slipway }
        first: Miss Vane wets a finger and holds it up. "Somebody," she says, "has been whistling."
      - when: { at: bandstand }
        first: She glances at a music stand. "They are taking that rest much too slowly."
      - when: { at: garden }
        first: >
          "I only meant to drown it a little," says Miss Vane. "But it looked up at me so, and I thought, yes, that
          is just how it feels."
      - when: { at: promenade }
        first: She passes the deckchairs like a woman going by a hospital. "Don't look, child. It can happen to anyone."
      - when: { at: parlour }
        first: >
          "You owe me for one night and a pond," says Mrs Gammon. "Please send the bill," says Miss Vane. It is a
          draw.
      - when: { at: attic }
        first: '"I have been sawn in half by that man," says Miss Vane. "He never wrote."'
      - when: { at: jetty }
        first: She reads the banner. "I was not resting," she says. "I was holding a pause."
      - when: { at: club }
        first: >
          "So sorry, darlings, I can't stop," says Miss Vane. "I'm working." It goes through them like a scythe.
      - when: { at: quay }
        first: >
          Miss Vane stands a moment, looking up at one small green window. "It is bigger than it is in the
          telescope," she says. "How alarming. Walk in front, child."
      - when: { at: entrance }
        first: She measures her name on the poster with a finger and thumb. "It has shrunk in the rain."
      - when: { at: box-office }
        first: '"Dries," reads Miss Vane. "I have never been so wringing wet in my life."'
      - when: { at: lobby }
        first: >
          She reads the notice, front and back. "I suppose that somebody might have gone home," she says. "It never
          crossed my mind. I must be rather good."
      - when: { at: waiting-room }
        first: She looks at the clock. "There, you see. I have not been a minute."
      - when: { at: dining-room }
        first: '"That is my mirror," says Miss Vane. "No, let him keep it. It has never had such a good notice."'
      - when: { at: kitchen }
        first: '"So this is a kitchen," says Miss Vane. "I played in one once, but it had only the three walls."'
      - when: { at: theatre, not: { flag: violets-worn } }
        first: >
          At the top of the aisle Miss Vane's hand goes to her lapel, and finds nothing there. "I suppose that there
          is no time to call at my dressing room," she says. "No. It is only something that I kept."
      - when: { at: theatre, flag: violets-worn }
        first: She goes down the side aisle with one hand over the violets, like somebody carrying a candle.
      - when: { at: studio }
        first: >
          She finds her cross without looking down, and stands on it, facing the way of the arrow. "It seemed so
          clever, in chalk," she says. "And whose are the flat shoes? She has my pause exactly."
      - when: { at: technician }
        first: '"Dusk was always my best side," says Miss Vane. "Do stand away from that lever."'
      - when: { at: dimmer-room }
        first: '"I have often been told that I light up a room," says Miss Vane. "I see that it was only manners."'
      - when: { at: flies }
        first: >
          She has come up forty rungs in an evening gown, and looks down. "One can see the top of his head from
          here too," she says. "All that way, and I might have had a ladder."
      - when: { at: dressing-room }
        first: She runs a finger down the names under the peg, and stops at the twelfth. "Ottie Vane. She was a terror."
      - when: { at: workshop }
        first: >
          "I have been carried out of that castle by three different husbands," says Miss Vane. "None of them mine."
      - when: { at: scene-dock }
        first: '"Darling!" says Grendel. "Darling!" says Miss Vane. They have not spoken since a matter of upstaging.'
      - when: { at: gallery }
        first: She inspects the portrait. "Poor thing," she says. "She thinks that it is going to take ten seconds."
      - when: { has: moon, not: { any: [{ at: sitting-room }, { at: slipway }, { at: promenade }, { at: jetty }] } }
        first: Then she notices what you are carrying. "Do hold it higher, child. It is lighting my chin."
  # Doris is looked for in the prose, because an event that watches a wanderer slows the proof.
  vane-greets-doris:
    when: { with: vane, flag: star-won, not: { flag: star-home } }
    once: false
    say:
      when: { with: doris, not: { at: theatre } }
      first: >
        She notices the usherette. "Good evening, Doris. Still word perfect?" Doris says that she is. "I am so sorry,"
        says Miss Vane, "that I was never ill."
