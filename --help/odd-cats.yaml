format: 1
characters:
  - game: odd-cats
    name: Hawpurr
    stats: {str: 8, nim: 12, wrd: 12}
    hp: 5
    clan: Echo Well
    gift: Far Yowl
    motive: To be forgiven by a sister
    rolled: {str: 8, nim: 12, wrd: 12}
    looks: Young brindled cat, tufted ears, odd eyes, a third eye, a fern frond
    personality: Born elderly; will not step on mushrooms.
    portrait: {head: young, coat: brindle, ears: tufted, eyes: odd, mouth: smile, mark: third-eye, extra: fern, pose: right}
    method: swap
    seed: 7
    number: 1
    version: "1.0.0"
  - game: odd-cats
    name: Chaffburr
    stats: {str: 13, nim: 13, wrd: 9}
    hp: 5
    clan: Lightning Ash
    gift: Thorn Truce
    motive: To find a missing mentor
    rolled: {str: 13, nim: 9, wrd: 13}
    looks: Lean patched cat, nicked ears, bright eyes
    personality: Dry as old leaves; greets each tree by name.
    portrait: {head: lean, coat: patched, ears: notched, eyes: bright, mouth: laugh, mark: plain, extra: nothing, pose: left}
    method: swap
    seed: 7
    number: 2
    version: "1.0.0"
  - game: odd-cats
    name: Drizzleglint
    stats: {str: 10, nim: 9, wrd: 12}
    hp: 4
    clan: Hollow Oak
    gift: Ember Belly
    motive: To see the white hare again
    rolled: {str: 10, nim: 9, wrd: 12}
    looks: Scruffy tabby, a torn ear, eyes shut, a moon mark, marsh lights
    personality: Easily flattered; takes rain personally.
    portrait: {head: scruffy, coat: tabby, ears: torn, eyes: dreaming, mouth: snaggle, mark: moon, extra: wisps, pose: left}
    method: swap
    seed: 7
    number: 3
    version: "1.0.0"
  - game: odd-cats
    name: Burdocklope
    stats: {str: 9, nim: 13, wrd: 7}
    hp: 5
    clan: Backward Falls
    gift: Thistledown
    motive: To stop fearing thunder
    rolled: {str: 9, nim: 7, wrd: 13}
    looks: Shaggy tabby, one ear low, keen eyes, a scar, twig antlers
    personality: Sly but sentimental; hoards blue feathers.
    portrait: {head: shaggy, coat: tabby, ears: cocked, eyes: keen, mouth: smirk, mark: scar, extra: twigs, pose: left}
    method: swap
    seed: 7
    number: 4
    version: "1.0.0"
  - game: odd-cats
    name: Wispdrift
    stats: {str: 13, nim: 7, wrd: 12}
    hp: 2
    clan: Shivering Aspen
    gift: Root Grip
    motive: To hear the stones speak
    rolled: {str: 13, nim: 7, wrd: 12}
    looks: Burly hooded cat, low ears, owl eyes, a spiral, marsh lights
    personality: A gentle bruiser; naps through emergencies.
    portrait: {head: burly, coat: dark, ears: low, eyes: wide, mouth: calm, mark: spiral, extra: wisps, pose: right}
    method: swap
    seed: 7
    number: 5
    version: "1.0.0"
  - game: odd-cats
    name: Eelfoot
    stats: {str: 9, nim: 10, wrd: 13}
    hp: 3
    clan: Old Orchard
    gift: Crow Tongue
    motive: To bring an exile home
    rolled: {str: 9, nim: 10, wrd: 13}
    looks: Old white cat, nicked ears, merry eyes, an oak shoot
    personality: Speaks in riddles; rehearses grand speeches.
    portrait: {head: old, coat: white, ears: notched, eyes: merry, mouth: smile, mark: plain, extra: sapling, pose: left}
    method: swap
    seed: 7
    number: 6
    version: "1.0.0"
# Edit freely. This checksum keeps your edits from being replaced: sheetgen-65a75a65931e908daefa
