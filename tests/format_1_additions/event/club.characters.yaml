format: 1
characters:
  - game: odd-cats
    name: Wurzelflaum
    player: Sam
    id: Sam
    stats: {str: 11, nim: 16, wrd: 8}
    hp: 6
    clan: Shivering Aspen
    gift: Thorn Truce
    motive: To lead the clan one day
    rolled: {str: 11, nim: 16, wrd: 8}
    looks: Burly spotted cat, a torn ear, keen eyes, a third eye, twig antlers
    personality: A shameless show-off; is afraid of ducks.
    portrait: {head: burly, coat: spotted, ears: torn, eyes: keen, mouth: smile, mark: third-eye, extra: twigs, pose: left}
    method: swap
    seed: 4
    version: "1.1.0"
    uid: rgvgrznzkv
    rules: [Ours]
  - game: odd-cats
    name: Bond de Lierre
    pronouns: elle
    player: Zoé
    id: Zoé
    stats: {str: 12, nim: 12, wrd: 11}
    hp: 4
    clan: Whistling Scree
    gift: Pond Skater
    motive: To find the warmest rock
    rolled: {str: 12, nim: 12, wrd: 11}
    looks: Lean brindled cat, low ears, wise eyes, a wren
    personality: Stubborn as a stump; was raised by hedgehogs.
    portrait: {head: lean, coat: brindle, ears: low, eyes: wise, mouth: calm, mark: plain, extra: wren, pose: right}
    method: swap
    seed: 4
    version: "1.1.0"
    uid: ghscfmnxsd
    rules: [Ours]
house_rules:
  - name: Ours
    game: odd-cats
    notes: [No biting.]
    rules:
      foes:
        adder: {name: Old Adder, danger: terror}
# Edit freely. This checksum keeps your edits from being replaced: sheetgen-34bc8d9799d856833f13
