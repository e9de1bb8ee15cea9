format: 1
characters:
  - game: odd-cats
    name: Soot
    player: Sam
    stats: {str: 12, nim: 7, wrd: 16}
    hp: 2
    clan: Old Orchard
    gift: Borrowed Shadow
    motive: To hear the stones speak
    rolled: {str: 12, nim: 7, wrd: 16}
    looks: Scruffy patched cat, one ear low, owl eyes, a third eye
    personality: Solemn as an owl; makes vows too easily.
    portrait: {head: scruffy, coat: patched, ears: cocked, eyes: wide, mouth: calm, mark: third-eye, extra: nothing, pose: left}
    method: swap
    seed: 1
    number: 1
    version: "1.0.0"
    uid: cjjrvnzcww
# Edit freely. This checksum keeps your edits from being replaced: sheetgen-707d2de4e64c7386142b
