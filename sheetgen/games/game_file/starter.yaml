# A whole game. Change anything, then run `sheetgen check` and `sheetgen roll` on this file.
format: 1
id: gutter-gnomes
title: Gutter Gnomes
colour: "#2f6b4f"
look: storybook    # or woodcut, playful or cosmic. For drawn faces, add a line “portraits: travellers”
scores: {heave: Heave, scurry: Scurry, tinker: {name: Tinker, about: Mending and meddling}}
methods: {roll: {dice: 2d4, swaps: 1}, buy: {points: 15, min: 2, max: 8}}    # the default comes first
numbers: {puff: {name: Puff, roll: d4+2, track: true}}    # track gives it a box for play
derived: {pockets: {name: Pockets, formula: 3 + heave // 2}}
picks: {trade: {table: trades}, knacks: {table: knacks, count: 2}}
items: {slots: pockets, start: [Candle stub, {name: Cork raft, slots: 2}]}
test: {name: Try, roll: d10, succeeds: roll <= score}
tables:
  knacks: [Whistle up a wren, Sleep in a storm, Smell rain, Pass for a pebble, Haggle with rats]
  trades:
    roll: d6
    rows: {1-3: {name: Leaf raker, items: [Fork]}, 4-5: {name: Pipe diver, add: {puff: 1}}, 6: Moss farmer}
rules:
  - {title: Trying, text: "Roll a d10. On your score **or less**, it works. If your trade or a knack helps, roll twice."}
  - {title: Puff, text: "A failed try costs 1 Puff. At 0 you are washed down the drain, until a friend fishes you out."}
  - {title: Resting, text: "A dry place and a hot drink bring all your Puff back."}
