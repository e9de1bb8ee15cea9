format: 1
game: kittens
name: gentle
about: For children's tables. Nobody dies, as injuries 4 to 6 are the rulebook's milder ones, and nobody seduces.
rules:
  skills:
    seduce-and-charm: {printed_as: Charm}
  injuries:
    4:
      now: You are out of action for a day.
      later: After that you are back on your paws.
      lasts: day
      lose_ability: 0
      lose_heart: 0
      either: false
    5:
      now: You are out of action for at least {injuries.5.days} days.
      later: You cast no spells until this adventure is over.
      lasts: adventure
      days: d6
      lose_ability: 0
      lose_heart: 0
    6:
      name: Lasting injury
      now: You are out of action for {injuries.6.days} days.
      later: No spells until this adventure is over. Lose {injuries.6.lose_ability} from an ability, for good.
      days: d6
      lose_ability: 1
      fatal: false
