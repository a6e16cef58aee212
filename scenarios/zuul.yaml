format: 1
id: zuul
title: The World of Zuul
intro: >
  Ten rooms, three things and three monsters, just as they have always been.
  There is nothing to win. Type "help" to see what you can do.
start: entrance
carry: 1000

rooms:
  entrance:
    name: Entrance
    description: You are at the main entrance of a theatre. The doors stand open to the south.
    exits: { south: lobby, north: quay }
  quay:
    name: Quay
    description: A dinghy nudges the steps.
    exits: { south: entrance, east: { to: island, voyage: harbour } }
  island:
    name: Island
    description: Grass, gulls and a view of the theatre.
    exits: { west: { to: quay, voyage: harbour } }
  lobby:
    name: Lobby
    description: Worn red carpet runs off in all four directions.
    exits: { north: entrance, west: waiting-room, east: dining-room, south: theatre }
  waiting-room:
    name: Waiting Room
    description: A row of chairs faces a clock that has stopped.
    exits: { east: lobby }
  dining-room:
    name: Dining Room
    description: The tables are laid for an interval that never came.
    exits: { west: lobby, south: studio }
  theatre:
    name: Theatre
    description: Empty seats slope down to an empty stage.
    exits: { north: lobby, east: studio }
  studio:
    name: Studio
    description: Chalk marks on the floor show where somebody once had to stand.
    exits: { north: dining-room, west: theatre, south: technician }
  technician:
    name: Technician's Room
    description: Cables hang in coils over a desk of dead switches.
    exits: { north: studio, west: dressing-room }
  dressing-room:
    name: Dressing Room
    description: One bulb still burns beside the mirror.
    exits: { east: technician, west: workshop }
  workshop:
    name: Workshop
    description: Half a castle leans against the wall, drying.
    exits: { east: dressing-room, north: gallery }
  gallery:
    name: Gallery
    description: Portraits of forgotten actors all show you their better side.
    exits: { south: workshop }

items:
  plant: { in: entrance, weight: 2, description: It has done well on very little attention. }
  pogo-stick: { in: dressing-room, weight: 5, description: The spring has rusted solid. }
  sword: { in: workshop, weight: 7, description: "It is a prop, and quite blunt." }

monsters:
  kracken: { name: the Kracken, in: entrance, health: 10, description: "Mostly arms, all of them folded." }
  goblin: { name: the Goblin, in: dining-room, health: 3, description: He is counting the spoons. }
  grendel: { name: Grendel, in: workshop, health: 8, description: "Large, damp and misunderstood." }

voyages:
  harbour: { size: [240, 120], start: [30, 60], finish: [210, 60], heading: 90, wind: { from: 0, knots: 10 } }
