format: 1
characters:
  - game: odd-cats
    name: Gallmew
    stats: {str: 9, nim: 14, wrd: 7}
    hp: 5
    clan: Hollow Oak
    gift: Pond Skater
    motive: To repay a kind badger
    looks: Shaggy patched cat, low ears, owl eyes
    personality: Calm until crossed; collects rumours.
    portrait: {head: shaggy, coat: patched, ears: low, eyes: wide, mouth: calm, mark: plain, extra: nothing, pose: right}
    method: swap
    seed: 3
    number: 1
    version: "1.1.0"
    uid: qsznzrmgnb
