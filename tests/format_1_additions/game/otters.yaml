format: 1
id: river-otters
title: River Otters
credit: A game for the tests.
colour: "#2f5b7c"
look: playful
portraits: none
picture: title.png
scores:
  paw: {name: Paw, track: true}
  tail: Tail
  nose: Whiskers
methods:
  roll: {dice: 3d6kh2, swaps: 1}
  buy: {points: 21, min: 4, max: 10}
  assign: {values: [9, 7, 5]}
numbers:
  breath: {name: Breath, roll: d6, track: true}
  shells: {name: Shells, value: 2, track: unlimited}
derived:
  guard: {name: Guard, formula: "min(2, sum(items.guard))"}
  room: {name: Room, formula: "4 + tail // 3"}
picks:
  home: {name: Home, table: homes}
  games_played: {name: Games, table: pastimes, count: 2}
  gift: {name: Gift, table: finds, when: "max(paw, tail, nose) <= 7"}
  swim: {name: Stroke, table: strokes, by: "1 + breath // 4", take: 1}
items:
  rolls: [snacks]
  slots: room
  start: [Pebble, {name: Eel trap, slots: 2}]
tracks:
  chills: {name: Chills, boxes: 3}
test: {name: Dare, roll: d12, succeeds: "roll <= score"}
tables:
  homes:
    roll: 2d4
    rows:
      2-4: {name: Weir, add: {breath: 1, paw: 2}}
      5-7: {name: Reeds, items: [{name: Bark vest, guard: 1}]}
      8: {name: Mill, text: You know the miller., rolls: [finds]}
  pastimes: [Sliding, Juggling, Diving, Napping]
  finds:
    roll: d4
    deck: true
    rows:
      1-3: {name: Lure, items: [Lure]}
      4: {name: Pearl, add: {shells: 5}}
  strokes: [{name: Paddle, items: [Reed, Cork]}, {name: Glide, items: [{name: Sharp shell, damage: d4}]}]
  snacks: [Minnow, Crayfish]
names: [Sleek, Ripple, Eddy]
surnames: [Holt]
rules:
  - {title: Dares, text: "Roll your score **or less**."}
