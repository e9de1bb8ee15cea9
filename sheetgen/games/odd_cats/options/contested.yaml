format: 1
game: odd-cats
name: contested
about: The core text's fight. When both cats pass, the roll nearer its score wins.
rules:
  fight: {mode: contested}
  rulings:
    contested: {origin: ruling, text: "Two failed saves are a tie, so both cats deal damage."}
    groups:
      origin: ruling
      text: >-
        In a group everyone saves. The side with the pass nearest its score hits, with its passers. In a tie both do,
        or everyone if nobody passed. A side's highest damage roll lands on one foe, whom its roller picks.
