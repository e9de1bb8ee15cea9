format: 1
characters:
  - game: odd-cats
    name: Soot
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
    version: "1.1.0"
    uid: xjwhwrnwrf
  - game: odd-cats
    name: Alderhackle
    stats: {str: 11, nim: 10, wrd: 6}
    hp: 6
    clan: Echo Well
    gift: Hollow Ways
    motive: To bring an exile home
    rolled: {str: 11, nim: 10, wrd: 6}
    looks: Young tabby, tall ears, kind eyes, an oak shoot
    personality: Guards anything small; narrates their own hunts.
    portrait: {head: young, coat: tabby, ears: tall, eyes: kind, mouth: smirk, mark: plain, extra: sapling, pose: left}
    method: swap
    seed: 148919
    number: 2
    version: "1.1.0"
    uid: vwfdsgphnb
