format: 1
game: cat
name: gentle
about: For children. No cat is maimed or dies; a worn-out one goes home to rest.
rules:
  ranks:
    hurt: {label: Sore, aliases: [Hurt], origin: ruling}
    crippled:
      label: Worn Out
      aliases: [Crippled]
      text: This trait needs a good rest.
      origin: ruling
  death:
    origin: ruling
    label: Time to go home
    outcome: trots home for a nap
    final: false
    advice: A warm lap and a good dinner will put everything right.
  rulings:
    gentle:
      origin: ruling
      text: The names {ranks.hurt.label} and {ranks.crippled.label}, and going home for a nap, are sheetgen’s own.
