format: 1
title: Otter club
seed: 4
adventure: true
rules: [ours.yaml]
tables:
  - game: odd-cats
    language: de
    players: [Sam, {name: Zoé, language: fr, pronouns: elle}]
