format: 1
characters:
  - game: kittens
    name: Valentine
    childhood: Soldier's Child
    trait: Loud
    stats: {strong: 3, smart: 1, cute: 4}
    skills: [Cook, Seduce & Charm]
    spells: [Earthworks, Loud Speaker]
    items: [armor, spear, healing balm, pipe, hot sauce]
    rolled: {group: 3, row: 4}
    looks: Scruffy spotted kitten, a bold look, hot sauce
    personality: Announces every sneak attack; rhymes by accident
    portrait: {childhood: soldiers-child, kind: kitten, fur: scruffy, coat: spotted, ears: pointed, eyes: bold, mouth: smile, hat: helmet, mark: freckles, item: sauce}
    method: point-buy
    seed: 7
    number: 1
    version: "1.0.0"
  - game: kittens
    name: Ribbon
    childhood: Young Noble
    trait: Cold
    stats: {strong: 1, smart: 5, cute: 2}
    skills: [Find Your Way, Heal Wounds & Diseases]
    spells: [Slice and Dice, Bug Swarm]
    items: [fine clothes, fur shampoo, cane, spices, showy trinket]
    rolled: {group: 2, row: 1}
    looks: Fluffy patched kitten, one bent ear, starry eyes, fur shampoo
    personality: Purrs only in private; sneezes near magic
    portrait: {childhood: young-noble, kind: kitten, fur: fluffy, coat: patched, ears: folded, eyes: starry, mouth: tongue, hat: coronet, mark: clear, item: shampoo}
    method: point-buy
    seed: 7
    number: 2
    version: "1.0.0"
  - game: kittens
    name: Heather
    childhood: Kitty Merchant
    trait: Sad
    stats: {strong: 5, smart: 2, cute: 1}
    skills: [Scratch, Tinker with Bits & Bobs]
    spells: [Treating Beasts, First Aid]
    items: [silk scarf, trinkets, scales, compass, timepiece]
    rolled: {group: 2, row: 3}
    looks: Round ginger kitten, ear tufts, long lashes, a jewel
    personality: Sighs at sunsets; is growing one lucky whisker
    portrait: {childhood: kitty-merchant, kind: kitten, fur: round, coat: ginger, ears: tufted, eyes: lashes, mouth: laugh, hat: tasselled, mark: clear, item: jewel}
    method: point-buy
    seed: 7
    number: 3
    version: "1.0.0"
  - game: kittens
    name: Odette
    childhood: Kittenfish
    trait: Proud
    stats: {strong: 3, smart: 3, cute: 2}
    skills: [Tinker with Bits & Bobs, Make Music]
    spells: [Leather Apron, Clean and Tidy]
    items: [fishhook, rope, fish tank, inner tube, headlight]
    rolled: {group: 6, row: 5}
    looks: Round golden fish, amber eyes, a fishhook
    personality: Is never lost but exploring; always smells of toast
    portrait: {childhood: kittenfish, kind: fish, fur: round, coat: golden, ears: plain, eyes: bright, mouth: gasp, hat: headlight, mark: clear, item: hook}
    method: point-buy
    seed: 7
    number: 4
    version: "1.0.0"
  - game: kittens
    name: Nacho
    childhood: Country Kitten
    trait: Domineering
    stats: {strong: 2, smart: 2, cute: 4}
    skills: [Sweet-talk, Knowledge of People & Places]
    spells: [Talk to Beasts, Preserving Resources]
    items: [bird call, cereal bars, big hat, walking stick, pet food]
    rolled: {group: 4, row: 2}
    looks: Tufty tabby kitten, a shy look, a pet bird
    personality: Tells ducks how to swim; rings every bell
    portrait: {childhood: country-kitten, kind: kitten, fur: tufty, coat: tabby, ears: pointed, eyes: shy, mouth: fang, hat: straw, mark: clear, item: bird}
    method: point-buy
    seed: 7
    number: 5
    version: "1.0.0"
  - game: kittens
    name: Knapsack
    childhood: Hooting Kitten
    trait: Greedy
    stats: {strong: 2, smart: 4, cute: 2}
    skills: [Find Information, Tinker with Bits & Bobs]
    spells: [Slice and Dice, Leave no Trace]
    items: [dark cape, sunglasses, bone flute, tarot cards, mirror]
    rolled: {group: 5, row: 2}
    looks: Round calico kitten, ear tufts, wide eyes, tarot cards
    personality: Counts other people's snacks; feeds every stray duckling
    portrait: {childhood: hooting-kitten, kind: kitten, fur: round, coat: calico, ears: tufted, eyes: wide, mouth: smile, hat: sunglasses, mark: plaster, item: cards}
    method: point-buy
    seed: 7
    number: 6
    version: "1.0.0"
# Edit freely. This checksum keeps your edits from being replaced: sheetgen-a124e9287fc88e33fb80
