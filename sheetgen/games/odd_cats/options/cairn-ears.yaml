format: 1
game: odd-cats
name: cairn-ears
about: Battered Ears can raise the attribute that it picks, as in Cairn.
rules:
  injuries:
    6:
      origin: borrowed
      improvement: {dice: 3d6, score: sub-roll}
  rulings:
    ears: {origin: borrowed, text: "Battered Ears can raise the attribute that it picks: from Cairn."}
