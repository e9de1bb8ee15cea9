format: 1
characters:
  - game: cat
    name: Rumpus
    cat_name: Drizzleguard
    duty: See the last train home
    stats: {claws: strong, coat: good, face: best, fangs: strong, legs: good, tail: strong}
    reputations: {Staring Champion: 3, Weatherproof: 2, Tree Scaler: 2}
    looks: Round white cat, a bent ear, eyes shut, pearls
    personality: Stubborn as a stuck drawer; argues with the mirror.
    portrait: {head: round, coat: white, ears: bent, eyes: happy, mouth: smile, collar: pearls, company: mouse}
    method: assign
    seed: 7
    number: 1
    version: "1.0.0"
  - game: cat
    name: Gus
    cat_name: Duskstrider
    duty: Carry news between the rooftops
    stats: {claws: best, coat: good, face: strong, fangs: strong, legs: strong, tail: strong}
    reputations: {Drainpipe Climber: 3, Drawer Burglar: 2, Nightmare Chaser: 1, Packet Opener: 1}
    looks: Scruffy calico, ear tufts, a wink, mewing, a name tag
    personality: Suspicious of everything new; sings in the stairwell.
    portrait: {head: scruffy, coat: calico, ears: tufted, eyes: wink, mouth: mew, collar: tag, company: alone}
    method: assign
    seed: 7
    number: 2
    version: "1.0.0"
  - game: cat
    name: Napoleon
    cat_name: Fenceswatter
    duty: Guard the bridge between midnight and one
    stats: {claws: strong, coat: best, face: good, fangs: good, legs: strong, tail: strong}
    reputations: {Baby Soother: 2, Soft Lander: 2, Curtain Climber: 2, Shortcut Taker: 1}
    looks: Fluffy spotted cat, big ears, keen eyes, a smirk, a door key
    personality: Gruff but soft-hearted; fears only the cucumber.
    portrait: {head: fluffy, coat: spotted, ears: big, eyes: keen, mouth: smirk, collar: key, company: alone}
    method: assign
    seed: 7
    number: 3
    version: "1.0.0"
  - game: cat
    name: Vincent
    cat_name: Frostguard
    duty: Keep fear out from under the bunk beds
    stats: {claws: good, coat: good, face: strong, fangs: strong, legs: best, tail: strong}
    reputations: {Ornament Weaver: 3, Wall Ignorer: 2, Roast Rustler: 1, Eavesdropper: 1}
    looks: Sleek silver tabby, a torn ear, dreamy eyes, a smirk, a scarf
    personality: Hopelessly romantic; saves the best bite for later.
    portrait: {head: sleek, coat: silver, ears: nicked, eyes: curious, mouth: smirk, collar: scarf, company: alone}
    method: assign
    seed: 7
    number: 4
    version: "1.0.0"
  - game: cat
    name: Samosa
    cat_name: Starnapper
    duty: Keep the fire station's crew lucky
    stats: {claws: good, coat: strong, face: strong, fangs: strong, legs: good, tail: best}
    reputations: {Sleep Bringer: 3, Shadow Stepper: 2, Peacemaker: 2}
    looks: Plump bicolour, dreamy eyes, a pout, a bell
    personality: Too clever by half; eats flowers and regrets it.
    portrait: {head: plump, coat: blazed, ears: pointed, eyes: curious, mouth: pout, collar: bell, company: stars}
    method: assign
    seed: 7
    number: 5
    version: "1.0.0"
  - game: cat
    name: Wanda
    cat_name: Cinderswatter
    duty: Keep the bakery free of boggins
    stats: {claws: strong, coat: good, face: good, fangs: best, legs: strong, tail: strong}
    reputations: {Ankle Biter: 3, Wall Ignorer: 2, Ivy Mountaineer: 1, Knot Unpicker: 1}
    looks: Slender tabby, wide eyes, tongue out, a bell
    personality: Gentle and very nosy; sleeps through thunder.
    portrait: {head: slender, coat: tabby, ears: pointed, eyes: wide, mouth: tongue, collar: bell, company: alone}
    method: assign
    seed: 7
    number: 6
    version: "1.0.0"
# Edit freely. This checksum keeps your edits from being replaced: sheetgen-799ed4abe68a7778a96d
