format: 1
characters:
  - game: odd-cats
    name: Midgehackle
    player: Sam
    id: Sam
    stats: {str: 8, nim: 15, wrd: 10}
    hp: 3
    clan: Moon Puddle
    gift: Crow Tongue
    rolled: {str: 8, nim: 10, wrd: 15}
    looks: Burly spotted cat, round ears, eyes shut
    personality: Everyone's aunt; blames the ancestors.
    portrait: {head: burly, coat: spotted, ears: round, eyes: dreaming, mouth: calm, mark: plain, extra: nothing, pose: right}
    method: swap
    seed: 7
    version: "1.0.0"
    rules: [gentle]
    now:
      stats: {wrd: 8}
    log:
      - change: "Lost 2: WRD 10 to 8"
        date: "2026-12-25"
        before: {}
  - game: odd-cats
    name: Juniperburr
    player: Sam
    id: Sam B
    stats: {str: 12, nim: 12, wrd: 5}
    hp: 3
    clan: Heron's Wait
    gift: False Trail
    rolled: {str: 12, nim: 12, wrd: 5}
    looks: Ruffed white cat, tufted ears, merry eyes, a third eye, toadstools
    personality: Slow to forgive; naps through emergencies.
    portrait: {head: ruffed, coat: white, ears: tufted, eyes: merry, mouth: smirk, mark: third-eye, extra: toadstools, pose: left}
    method: swap
    seed: 7
    version: "1.0.0"
    rules: [gentle]
  - game: odd-cats
    name: Underglint
    id: Table A, spare 1
    stats: {str: 8, nim: 10, wrd: 11}
    hp: 6
    clan: Long Dusk
    gift: Thistledown
    rolled: {str: 8, nim: 10, wrd: 11}
    looks: Young brindled cat, low ears, bright eyes, a moon mark, a moth
    personality: Curious past all sense; swears the river moved.
    portrait: {head: young, coat: brindle, ears: low, eyes: bright, mouth: laugh, mark: moon, extra: moth, pose: right}
    method: swap
    seed: 7
    version: "1.0.0"
    rules: [gentle]
  - game: kittens
    name: Pip
    player: Maya
    id: Maya
    childhood: Meowmy
    trait: Lazy
    stats: {strong: 2, smart: 4, cute: 2}
    skills: [Read Sky & Stars, Hide in Shadows]
    spells: [The Color of Grass, Leave no Trace]
    items: [gold chestplate, paints, cushion, whip, statuette]
    rolled: {group: 5, row: 4}
    looks: Tufty snowy kitten, long lashes, a statuette
    personality: Naps to prepare for bedtime; is saving up for a boat
    portrait: {childhood: meowmy, kind: kitten, fur: tufty, coat: snowy, ears: pointed, eyes: lashes, mouth: smile, hat: wraps, mark: clear, item: statuette}
    method: point-buy
    seed: 7
    version: "1.0.0"
    now: {xp: 3}
    log:
      - change: "Gained 3 experience: 3 to spend"
        date: "2026-12-25"
        before: {}
  - game: cat
    name: Vera
    player: Ravi
    id: Ravi
    cat_name: Raingazer
    duty: See that Grandad takes his walk
    stats: {claws: strong, coat: strong, face: best, fangs: strong, legs: strong, tail: good}
    reputations: {Scent Tracker: 2, Shameless Beggar: 2, Pill Detector: 2, Broom Dodger: 1}
    looks: Slender calico, ear tufts, bright eyes, one fang, a bell
    personality: Fond of long speeches; bows to the moon.
    portrait: {head: slender, coat: calico, ears: tufted, eyes: bright, mouth: fang, collar: bell, company: alone}
    method: assign
    seed: 7
    version: "1.0.0"
    now:
      scars: {claws: 4}
    log:
      - change: "4 scars on Claws: Strong to Good"
        date: "2026-12-25"
        before: {}
  - game: seacat
    name: Fahrenheit
    player: Hana
    id: Hana
    level: 0
    stats: {strength: 2, endurance: 3, agility: 0, charisma: 1, aura: 0, thought: 1}
    skills: [Coffee Making, Spelunking, Chemistry]
    items: [Heirloom coffee pot, Rope and head lamp, Scorched flasks, Knot nobody can untie]
    looks: Bearded cyclops, pagoda hat, space suit, lantern
    personality: Recklessly kind; polishes other people's statues.
    portrait: {folk: cyclops, hair: beard, hat: pagoda, face: bare, mood: calm, garb: suit, charm: lantern}
    method: point-buy
    seed: 7
    version: "1.0.0"
    now:
      stats: {aura: 0}
      fatigue: 1
    log:
      - change: "1 damage at Aura 0; fatigue 1 (Grumpy)"
        date: "2026-12-25"
        before: {}
# Edit freely. This checksum keeps your edits from being replaced: sheetgen-11025ef37c2bc082dff4
