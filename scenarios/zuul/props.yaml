# What can be carried.

items:
  plant:
    in: entrance
    weight: 2
    aliases: [aspidistra, pot, leaves, soil]
    description: An aspidistra in a nine-inch pot, with an attentive, upright air.
  pogo-stick:
    in: dressing-room
    side: east
    weight: 5
    aliases: [spring, horns, handles, rust]
    description:
      - Scarlet, with horns for handles, and a whiff of sulphur.
      - when: { flag: pogo-greased }
        text: It smells of toast and is raring to bounce.
        else: The spring is the colour of a kipper, and about as lively.
  sword:
    in: workshop
    weight: 7
    damage: 4
    aliases: [blade, hilt]
    description: The blade slides up into the hilt. It has killed hundreds, none of them for long.
  greasepaint:
    name: stick of greasepaint
    in: dressing-room
    side: north
    aliases: [paint, makeup, make-up, crayon, crimson]
    description: Crimson, dry as a crayon, and worn to a point.
  hand-mirror:
    in: number-one
    side: west
    aliases: [mirror, silver mirror]
    description: Small and silver, and used to good news.
  butter:
    name: some butter
    in: kitchen
    side: north
    aliases: [pat, grease]
    description: Forty years have taken it well past food and some way into engineering.
  rock-cake:
    in: kitchen
    side: east
    weight: 3
    edible: true
    boost: 40
    aliases: bun
    description: Exactly as fresh as the day it was baked. It is what the stagehands used to have for their tea.
  cloud:
    in: scene-dock
    weight: -40
    aliases: [string, gauze]
    description: >
      Gauze and wire on a string, and painted so well that it floats. It weighs a good deal less than nothing, and
      is happy to share.
  hook:
    name: long hook
    weight: 4
    aliases: [crook, pole]
    description: A great length of ash with a bend in the end, for fetching things that will not come.
  page:
    name: torn page
    in: understage
    weight: 0
    aliases: [last page, page aloud, paper, line, margin, pencil]
    description:
      - >
        Page 100 has one line on it, hers: "I have loved you all along." The margin is grey with pencil, in a
        prompter's tiny hand. It says "Just say it to her, you coward", over and over.
      - { when: { flag: curtain-up, not: { flag: line-given } }, text: It is good advice. }
  pass-key:
    weight: 0
    droppable: false
    aliases: chain
    description: It opens the hatch to the flies. The chain comes off when you retire.
  garden-key:
    weight: 0
    aliases: [iron key]
    description: Its tag says "Walled garden". It is still warm from your ear.
  beamer:
    beamer: true
    aliases: [limelight, pocket limelight]
    description: >
      A pocket limelight, for quick exits. "charge" it in a place that you will want again; "fire" it anywhere,
      and you are back there, with whoever is following you. One charge, one exit.
  moon:
    name: the moon
    weight: 100
    light: true
    aliases: iron ring
    description: >
      Six feet across, solid plaster, and luminous. It has an iron ring on top, and the expression of something that
      has been in a pond.
  beard:
    name: the Captain's beard
    weight: 0
    aliases: whiskers
    description: Grey, salt and, for the first time in its career, genuinely weathered.
