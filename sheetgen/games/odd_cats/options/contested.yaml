format: 1
game: odd-cats
name: contested
about: The core text's fight. When both cats pass, the roll nearer its score wins.
rules:
  fight: {mode: contested}
  rulings:
    contested: {origin: ruling, text: "Two failed saves are a tie, so both cats deal damage."}
