format: 1
title: Game night
seed: "666403"
tables:
  - game: odd-cats
    rules: [ours.yaml]
    players: [Sam, Lee]
