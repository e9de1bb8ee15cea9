# Three tables of five, three games, one child who needs large print, and a black-and-white printer.
# Print it with: sheetgen pack examples/saturday-club.yaml
format: 1
title: Saturday club
date: 14 March
seed: 7
mono: true
spares: 1

tables:
  - name: Table A
    game: odd-cats
    referee: Jo
    players:
      - Sam
      - Priya
      - Tomás
      - Noor
      - {name: Lee, character: brackenfoot.yaml}

  - name: Table B
    game: kittens
    referee: Ade
    rules: [gentle]
    players:
      - {name: Maya, large_print: true}
      - Oskar
      - Zoë
      - Finn
      - {name: Ines, character_name: Pip}

  - name: Table C
    game: cat
    referee: Marta
    players: [Ravi, Hana, Theo, Yusuf, Carys]
