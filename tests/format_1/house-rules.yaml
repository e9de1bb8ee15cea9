format: 1
game: odd-cats
name: Hardy
about: Better dice, a new injury and our own names.
rules:
  creation: {stat_dice: 2d6+6}
  stats:
    wrd: {label: ODD, name: Oddness}
  injuries:
    13: {name: Singed Whiskers, effect: You misjudge every gap for a week., improvement: {dice: d6}}
  flavour:
    names: [Ashpaw]
