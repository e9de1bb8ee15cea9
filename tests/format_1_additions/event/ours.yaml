format: 1
game: odd-cats
name: Ours
notes: [No biting.]
rules:
  foes:
    adder: {name: Old Adder, danger: terror}
