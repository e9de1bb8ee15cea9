format: 1
title: Saturday club
date: 14 March
seed: 7
paper: letter
mono: true
duplex: long-edge
cover: true
tables:
  - name: Table A
    game: odd-cats
    referee: Jo
    method: swap
    rules: [gentle]
    fair: true
    spares: 1
    blanks: 2
    players:
      - Sam
      - {name: Sam, id: Sam B, set: {best: nim}}
  - name: Table B
    game: kittens
    deck: [injuries, actions]
    handout: false
    party: false
    players:
      - {name: Maya, large_print: true, character_name: Pip}
  - {name: Table C, game: cat, tents: false, reference: false, players: [Ravi]}
  - {name: Table D, game: seacat, sheets: true, players: [Hana]}
