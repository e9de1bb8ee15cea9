format: 1
characters:
  - game: cat
    name: Marmalade
    player: Zoë
    stats: {claws: best, coat: good, face: strong, fangs: good, legs: strong, tail: strong}
    reputations: {Catch 22: 3, Naps; often: 2, Lap Warmer: 2}
    now:
      scars: {claws: 2}
      lives: 7
      style: 0
    portrait: portrait.png
    log:
      - change: Lost a life
        date: "2025-03-01"
        note: The well
        before:
          lives: 8
          scars: {claws: 2}
  - game: odd-cats
    name: "007"
    stats: {str: 11, nim: 14, wrd: 7}
    hp: 2
    rolled: {str: 14, nim: 11, wrd: 7}
    now:
      stats: {str: 9}
      hp: 0
      max: {hp: 5}
      injuries: [Scarred Pelt (ear)]
    overrides: {armor: 3}
    method: swap
    seed: "0042"
    rules: [gentle]
  - game: kittens
    name: Мурка
    childhood: Puppy
    trait: Shy
    stats: {strong: 2, smart: 4, cute: 2}
    skills: ["Read, Write, Count", Cook]
    spells: [Care, Long View]
    now:
      heart: 1
      xp: 3
      learned: [Scratch]
    notes: |-
      Two lines,
      "one" quoted
    portrait: none
  - game: seacat
    name: "=1+1"
    level: 0
    stats: {strength: 3, endurance: 3, agility: 3, charisma: 0, aura: 0, thought: 0}
    skills: [Navigation, Navigation, Yodelling]
    now: {life: 3, fatigue: 1, level: 1}
    rules: [Generous]
  - game: cat
    name: Pierogi
    cat_name: Fenceranger
    duty: Chase gloom from the launderette
    stats: {claws: good, coat: best, face: strong, fangs: strong, legs: strong, tail: best}
    reputations: {Human Hypnotist: 3, Master of Hiding: 3, Gift Bringer: 1}
    looks: Sleek tuxedo cat, a torn ear, a wink, a smirk, a bow tie
    personality: Brave once the danger has gone; brings leaves as presents.
    portrait: {head: sleek, coat: tuxedo, ears: nicked, eyes: wink, mouth: smirk, collar: bow-tie, company: alone}
    method: assign
    seed: 1
    number: 1
    version: "1.0.0"
  - game: kittens
    name: Queenie
    childhood: Apprent-hiss
    trait: Stubborn
    stats: {strong: 4, smart: 1, cute: 3}
    skills: [Move Silently, Make Music]
    spells: [Breathe Under Water, Heart Charm]
    items: [wrench, magnifier, leather apron, oil can, dish soap]
    rolled: {group: 3, row: 5}
    looks: Tufty ginger kitten, ear tufts, long lashes, an oil can
    personality: Will fit in that box somehow; draws moustaches on maps
    portrait: {childhood: apprent-hiss, kind: kitten, fur: tufty, coat: ginger, ears: tufted, eyes: lashes, mouth: smile, hat: bare, mark: plaster, item: oil-can}
    method: point-buy
    seed: 1
    number: 1
    version: "1.0.0"
  - game: odd-cats
    name: Linnetwhisker
    stats: {str: 12, nim: 7, wrd: 16}
    hp: 2
    clan: Old Orchard
    gift: Borrowed Shadow
    rolled: {str: 12, nim: 7, wrd: 16}
    looks: Scruffy white cat, one ear low, owl eyes, a third eye
    personality: Solemn as an owl; makes vows too easily.
    portrait: {head: scruffy, coat: white, ears: cocked, eyes: wide, mouth: calm, mark: third-eye, extra: nothing, pose: left}
    method: swap
    seed: 1
    number: 1
    version: "1.0.0"
  - game: seacat
    name: Nkechi
    level: 0
    stats: {strength: 0, endurance: 0, agility: 3, charisma: 2, aura: 0, thought: 2}
    skills: [Puppet Theatre, Puppet Theatre, Dice Maker]
    items: [Haughty marionette, Mostly honest dice, Sock full of moon dust]
    looks: Braided ogre, moon crown, spectacles, poncho, ring staff
    personality: Quick to forgive; insists this is a short cut.
    portrait: {folk: ogre, hair: braids, hat: moon, face: spectacles, mood: eager, garb: poncho, charm: staff}
    method: point-buy
    seed: 1
    number: 1
    version: "1.0.0"
house_rules:
  - name: Generous
    game: seacat
    rules:
      creation: {points: 9}
# Edit freely. This checksum keeps your edits from being replaced: sheetgen-e28af789e048c15bfdc3
