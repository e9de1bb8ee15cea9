format: 1
game: toy
name: gentle
about: One more knack.
rules:
  knack_count: 3
