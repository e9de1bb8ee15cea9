# The rules of Dungeons & Kittens. House rules change these keys: add to them, never rename them.
# `{a.path}` in a text quotes the value at that path.
credit: Dungeons & Kittens is by Deadcrows Studio (English edition by Edge Studio). Unofficial aid.

stats:
  strong: {origin: source, name: Strong, aliases: [Str, Strength], about: "Climb, carry, pounce"}
  smart: {origin: source, name: Smart, aliases: [Sma, Smarts, Clever], about: "Notice, know, work it out"}
  cute: {origin: source, name: Cute, aliases: [Cut, Cuteness], about: "Charm, comfort, get away with it"}

creation: {origin: source, points: 8, min_score: 1, max_score: 5, skills: 2, spells: 2, items: 5}

# Each is the sum of its stats and its bonus.
heart: {origin: source, name: Heart, stats: [strong, smart], bonus: 0}
furrendship: {origin: source, name: Furr-endship, stats: [cute], bonus: 0}

# The 3D6 System: each die at or under the ability is a success.
tests:
  origin: source
  sides: 6
  dice: 3
  advantage: 4
  disadvantage: 2
  boon_match: 3   # so many dice alike bring a small boon
  rerolls: 1      # dice rolled again for each of: a useful item, the Cattribute, a good idea
  trait_uses: 1   # advantages from the trait in one game
  trait_snags: 1  # times in one game that it may hinder its owner,
  trait_gift: 1   # and the Furr-endship that a friend then gains

difficulties:
  easy: {origin: source, name: Easy, successes: 1}
  medium: {origin: source, name: Medium, successes: 2}
  difficult: {origin: source, name: Difficult, successes: 3}
  legendary: {origin: source, name: Legendary, successes: 4}

# What Furr-endship buys. Heart cannot be given during a Catfight.
spending: {origin: source, success_cost: 1, max_successes: 4, gift_cost: 1, gift_heart: 1}

recovery:
  lunch: {origin: source, name: Lunch, heart: 1}
  night: {origin: source, name: A safe night, heart: 1, furrendship: 1, about: "Other nights give only the {heart.name}"}
  nursing: {origin: source, name: Nursing, heart: 1, about: "A friend's {stats.smart.name} roll, once each half day"}
  company: {origin: source, name: Good company, furrendship: 1, about: "A happy evening together, or a moving show"}

# An ability costs `ability_factor` times its new score.
experience: {origin: source, per_game: 1, per_goal: 1, ability_factor: 2, skill_cost: 2, spell_cost: 2}

# `suits` is no rule: it only steers the skill towards pregens who are good at that ability.
skills:
  care-of-beasts: {origin: source, name: Care of Beasts, suits: cute, about: "Feed, calm and ride them"}
  cook: {origin: source, name: Cook, suits: smart, aliases: [Cooking], about: Turn scraps into supper}
  draw-and-paint: {origin: source, name: Draw & Paint, suits: cute, about: "Portraits, maps and signs"}
  find-information: {origin: source, name: Find Information, suits: smart, about: Ask around or look it up}
  find-your-way: {origin: source, name: Find Your Way, suits: smart, about: Get there and back}
  heal-wounds-and-diseases: {origin: source, name: Heal Wounds & Diseases, suits: smart, aliases: [Heal], about: Patch up a friend}
  herbology: {origin: source, name: Herbology, suits: smart, about: Know which leaf does what}
  hide-in-shadows: {origin: source, name: Hide in Shadows, suits: smart, about: Stay out of sight}
  hiss-and-growl: {origin: source, name: Hiss & Growl, suits: strong, about: Seem big and scary}
  hunter-gatherer: {origin: source, name: Hunter-Gatherer, suits: strong, about: Find food in the wild}
  keep-calm-and-carry-on: {origin: source, name: Keep Calm & Carry On, suits: strong, aliases: [Keep Calm], about: Stand firm}
  knowledge-of-laws-and-legends: {origin: source, name: Knowledge of Laws & Legends, suits: smart, aliases: [Laws & Legends], about: Old rules and older tales}
  knowledge-of-people-and-places: {origin: source, name: Knowledge of People & Places, suits: cute, aliases: [People & Places], about: Who lives where}
  make-music: {origin: source, name: Make Music, suits: cute, about: "Sing, strum and drum"}
  move-silently: {origin: source, name: Move Silently, suits: strong, about: Creep on soft paws}
  pickpocket: {origin: source, name: Pickpocket, suits: cute, about: Borrow without asking}
  read-sky-and-stars: {origin: source, name: Read Sky & Stars, suits: smart, about: "Weather, time and north"}
  read-write-count: {origin: source, name: "Read, Write, Count", suits: smart, aliases: [Read Write & Count], about: Letters and sums}
  scratch: {origin: source, name: Scratch, suits: strong, about: Fight with claw or weapon}
  seduce-and-charm: {origin: source, name: Seduce & Charm, suits: cute, aliases: [Charm], about: Win someone over}
  see-and-search: {origin: source, name: See & Search, suits: smart, about: Spot what is hidden}
  shake-your-booty: {origin: source, name: Shake Your Booty, suits: strong, about: "Run, leap and dodge"}
  sweet-talk: {origin: source, name: Sweet-talk, suits: cute, about: "Coax, haggle and fib"}
  tinker-with-bits-and-bobs: {origin: source, name: Tinker with Bits & Bobs, suits: smart, aliases: [Tinker], about: Make and mend}

# Players may invent others.
traits: [Loving, Loud, Angry, Cold, Greedy, Snobbish, Uncertain, Unruly, Sad, Naive, Proud, Lazy, Domineering, Scared,
         Bold, Scatty, Stubborn, Shy]

# What everyone carries, besides Purr-ecious items.
kit: [blanket, pen-knife, spoon, pot, flask, tinderbox, candles, soap, brush, snacks]

# One die picks the group, and another the row within it. Only fair parties keep to `party_limit`.
childhood_groups:
  common: {origin: source, name: Everyday, rolls: [1, 2, 3, 4]}
  strange: {origin: source, name: Strange, rolls: [5], party_limit: 1}
  animal: {origin: source, name: Other animals, rolls: [6], party_limit: 1}

childhoods:
  young-noble:
    origin: source
    name: Young Noble
    group: common
    cattribute: Inheritance
    about: A gold coin each game
    items: [fine clothes, fur shampoo, cane, spices, showy trinket]
  country-kitten:
    origin: source
    name: Country Kitten
    group: common
    cattribute: Animal Companion
    about: A loyal beast goes with you
    items: [bird call, cereal bars, big hat, walking stick, pet food]
  kitty-merchant:
    origin: source
    name: Kitty Merchant
    group: common
    cattribute: Make Friends
    about: You soon know who is who
    items: [silk scarf, trinkets, scales, compass, timepiece]
  soldiers-child:
    origin: source
    name: Soldier's Child
    group: common
    cattribute: Heroic Lineage
    about: You have a famous parent
    items: [armor, spear, healing balm, pipe, hot sauce]
  apprent-hiss:
    origin: source
    name: Apprent-hiss
    group: common
    cattribute: DIY Superstar
    about: You can build or mend anything
    items: [wrench, magnifier, leather apron, oil can, dish soap]
    aliases: [Apprentice]
  abandoned-kitten:
    origin: source
    name: Abandoned Kitten
    group: common
    cattribute: Blend In
    about: You shake off searchers
    items: [dark hood, rope and grapple, odd tools, handkerchiefs, knife]
  meowge:
    origin: source
    name: Meowge
    group: strange
    cattribute: Mystic Mentor
    about: A ghost gives you advice
    items: [spellbook, wand, hat, broom, tea set]
    extra_spells: 2
  hooting-kitten:
    origin: source
    name: Hooting Kitten
    group: strange
    cattribute: Mysterious
    about: Owl form and other night powers
    items: [dark cape, sunglasses, bone flute, tarot cards, mirror]
  were-kitten:
    origin: source
    name: Were-kitten
    group: strange
    cattribute: Overexcited!
    about: You are twice as quick at tasks
    items: [hairbrush, boots, wooden mask, bell, chef's knife]
  meowmy:
    origin: source
    name: Meowmy
    group: strange
    cattribute: Children of the Sun
    about: You need no food, drink or sleep
    items: [gold chestplate, paints, cushion, whip, statuette]
  catnut:
    origin: source
    name: Catnut
    group: strange
    cattribute: Disguise
    about: You can dress up as almost anyone
    items: [acorns, bug armor, leaf cape, bow and arrows, pot of rags]
  future-kitten:
    origin: source
    name: Future Kitten
    group: strange
    cattribute: Foresight
    about: You are never surprised
    items: [analyzer, binoculars, helmet, photo, communicator]
  puppy:
    origin: source
    name: Puppy
    group: animal
    cattribute: Guardian
    about: You take a friend's place in danger
    items: [name tag, brush, record player, ball, wrenches]
  sparrowchick:
    origin: source
    name: Sparrowchick
    group: animal
    cattribute: Imitation
    about: You can copy any voice or sound
    items: [feather cream, flying glasses, smoke canister, compass, map]
  raccoon:
    origin: source
    name: Raccoon
    group: animal
    cattribute: Tiny!
    about: You slip through anything
    items: [cape, silk rope, pliers, rug, duct tape]
    aliases: [Racoon]
  bearcub:
    origin: source
    name: Bearcub
    group: animal
    cattribute: Porter
    about: You carry {childhoods.bearcub.extra_items} more items
    items: [unicycle, ax, raincoat, bee smoker, pillow]
    extra_items: 2
  kittenfish:
    origin: source
    name: Kittenfish
    group: animal
    cattribute: No Fear
    about: You are fearless and breathe water
    items: [fishhook, rope, fish tank, inner tube, headlight]
  hoglet:
    origin: source
    name: Hoglet
    group: animal
    cattribute: Perfect Pal
    about: You are there when needed
    items: [notebook, cooking oil, glasses, skeleton key, darts]

magic:
  origin: source
  free_casts: 1   # of each spell, each day
  recast_heart: 1

# A failed spell may be forced, with a die that has a side for each row.
forced_spells:
  1: {origin: source, text: It works}
  2: {origin: source, text: "It fails, but another try is free"}
  3: {origin: source, text: It works for a random time}
  4: {origin: source, text: "It works, and costs {forced_spells.4.heart} {heart.name}", heart: 1}
  5: {origin: source, text: It hits the wrong target}
  6: {origin: source, text: It fails}

paths:
  tower: {origin: source, name: Tower, stat: strong}
  great-hall: {origin: source, name: Great Hall, stat: strong}
  craft: {origin: source, name: Craft, stat: smart}
  country: {origin: source, name: Country, stat: smart}
  city: {origin: source, name: City, stat: cute}
  caravan: {origin: source, name: Caravan, stat: cute}

# Roll the path's ability; the level is the successes needed.
spells:
  slipper-patrol: {origin: source, name: Slipper Patrol, path: tower, level: 1, about: "Walk without sore paws"}
  earthworks: {origin: source, name: Earthworks, path: tower, level: 1, about: "Make a burrow or a mound"}
  loud-speaker: {origin: source, name: Loud Speaker, path: tower, level: 1, about: "Your voice carries a long way"}
  cat-haven: {origin: source, name: Cat Haven, path: tower, level: 2, about: "Make a safe camp"}
  first-aid: {origin: source, name: First Aid, path: tower, level: 2, about: "Give a friend 1 {heart.name}, even mid-fight"}
  long-night: {origin: source, name: Long Night, path: tower, level: 3, about: "Be rested without sleep"}
  blessing-of-honor: {origin: source, name: Blessing of Honor, path: great-hall, level: 1, about: "Nobody can ambush you", aliases: [Blessing of Honour]}
  fearless: {origin: source, name: Fearless, path: great-hall, level: 1, about: "Feel no fear until dawn"}
  heart-charm: {origin: source, name: Heart Charm, path: great-hall, level: 1, about: "+1 {heart.name} until dawn"}
  words-of-wisdom: {origin: source, name: Words of Wisdom, path: great-hall, level: 2, about: "Ask the Storyteller"}
  endless-feed: {origin: source, name: Endless Feed, path: great-hall, level: 2, about: "Eat anything"}
  sense-trouble: {origin: source, name: Sense Trouble, path: great-hall, level: 3, about: "Notice lies and ill will"}
  leather-apron: {origin: source, name: Leather Apron, path: craft, level: 1, about: "Proof against heat, cold and acid"}
  slice-and-dice: {origin: source, name: Slice and Dice, path: craft, level: 1, about: "Your tools are perfect"}
  safety-at-work: {origin: source, name: Safety at Work, path: craft, level: 1, about: "No accidents in one workplace"}
  summon-tools: {origin: source, name: Summon Tools, path: craft, level: 2, about: "The right tools appear for one job"}
  quick-fix: {origin: source, name: Quick Fix, path: craft, level: 2, about: "Mend something the size of a chair"}
  animate-object: {origin: source, name: Animate Object, path: craft, level: 3, about: "An object moves, and obeys you"}
  the-color-of-grass: {origin: source, name: The Color of Grass, path: country, level: 1, about: "Camouflage", aliases: [The Colour of Grass, Color of Grass, Colour of Grass]}
  treating-beasts: {origin: source, name: Treating Beasts, path: country, level: 1, about: "Cure one beast"}
  leave-no-trace: {origin: source, name: Leave no Trace, path: country, level: 1, about: "Nobody can track you"}
  quick-as-a-flash: {origin: source, name: Quick as a Flash, path: country, level: 2, about: "Run twice as fast"}
  bug-swarm: {origin: source, name: Bug Swarm, path: country, level: 2, about: "Insects leave, or pester someone"}
  talk-to-trees: {origin: source, name: Talk to Trees, path: country, level: 3, about: "Touch one to talk; old ones know more"}
  clean-and-tidy: {origin: source, name: Clean and Tidy, path: city, level: 1, about: "Put a room in order"}
  cats-eyes: {origin: source, name: Cat's Eyes, path: city, level: 1, about: "Notice everything"}
  sound-and-vision: {origin: source, name: Sound & Vision, path: city, level: 1, about: "Put on a show"}
  enchanting-voice: {origin: source, name: Enchanting Voice, path: city, level: 2, about: "Calm, lull or move your listeners"}
  balancing-cat: {origin: source, name: Balancing Cat, path: city, level: 2, about: "Never slip"}
  care: {origin: source, name: Care, path: city, level: 3, about: "On a break, 1 {furrendship.name} gives each friend 1 {heart.name}"}
  preserving-resources: {origin: source, name: Preserving Resources, path: caravan, level: 1, about: "Nothing spoils until dawn"}
  breathe-under-water: {origin: source, name: Breathe Under Water, path: caravan, level: 1, about: "Breathe water until dawn or dusk"}
  talk-to-beasts: {origin: source, name: Talk to Beasts, path: caravan, level: 1, about: "Chat with beasts; they need not obey"}
  long-view: {origin: source, name: Long View, path: caravan, level: 2, about: "Your eyes work like a telescope"}
  hide-things: {origin: source, name: Hide Things, path: caravan, level: 2, about: "Small things vanish into your fur"}
  feel-the-path: {origin: source, name: Feel the Path, path: caravan, level: 3, about: "Count the creatures nearby"}

catfights:
  fang:
    origin: source
    name: Fang Catfight
    about: All noise and bristling fur. Nobody is touched.
    stats: [strong, cute]
    skills: [hiss-and-growl, seduce-and-charm, sweet-talk, shake-your-booty, keep-calm-and-carry-on]
    way_out: Paws up, at any time, and bargain. The quarrel is lost for good, but nobody is robbed or locked up.
    at_zero: You lose the quarrel, and nothing more.
  claw:
    origin: source
    name: Claw Catfight
    about: Claws and blades, meant to hurt. A last resort.
    stats: [strong, smart]
    skills: [scratch]
    way_out: Only by fleeing or surrendering.
    at_zero: Roll a {injury_die} for an injury.

fighting:
  origin: source
  damage: 1          # Heart lost to each success
  blocked: 1         # enemy successes cancelled by each success in defence
  weapon_rerolls: 1  # with claws out, for a weapon among the Purr-ecious items
  claw_cost: 1       # Furr-endship to join a Claw Catfight; without it, flee
  escalate_cost: 1   # Furr-endship to turn Fang into Claw
  pin_cost: 1        # Furr-endship that all lose when friends pin down a Kitten who escalates
  hinder_successes: 1

# After an aggressive action the Storyteller goes next; after any other, a player does.
actions:
  attack:
    origin: source
    name: Attack
    aggressive: true
    text: Your foe loses {fighting.damage} {heart.name} for every success.
  hinder:
    origin: source
    name: Hinder
    aggressive: true
    text: With {fighting.hinder_successes} success, your foe's next roll has disadvantage.
    any_ability: true
  defend:
    origin: source
    name: Defend
    text: This turn, every success of yours blocks {fighting.blocked} of the enemy's.
    stats: [strong, smart]
    skills: [keep-calm-and-carry-on, shake-your-booty]
  help:
    origin: source
    name: Help
    roll: never
    text: A friend rolls with advantage. Helping always works.
  move:
    origin: source
    name: Move
    roll: sometimes
    text: Dash, tumble or get past something in your way.
    stats: [strong, smart]
    skills: [shake-your-booty]
  interact:
    origin: source
    name: Interact
    roll: sometimes
    text: Talk, heal, open a lock or use the scenery, with no threats.

# The ways out of a Claw Catfight.
escapes:
  flee: {origin: source, name: Flee, stats: [smart], skills: [shake-your-booty], successes: 2}
  surrender: {origin: source, name: Surrender, stats: [cute], skills: [seduce-and-charm], successes: 2}

# Rolled at 0 Heart in a Claw Catfight, with a die that has a side for each row.
# `lasts` is how long it stays on the sheet: rest, day, adventure or ever.
injuries:
  1:
    origin: source
    name: Bruises
    now: Some scratches and a bald patch. You will be fine.
    lasts: rest
  2:
    origin: source
    name: Minor injury
    now: Every roll you make has disadvantage.
    later: It wears off when your next rest is over.
    lasts: rest
  3:
    origin: source
    name: Major injury
    now: Every roll you make has disadvantage.
    later: It wears off when this adventure is over.
    lasts: adventure
  4:
    origin: source
    name: Very serious injury
    now: You are out of action for some days.
    later: Lose {injuries.4.lose_ability} from an ability or {injuries.4.lose_heart} {heart.name}, for good.
    lose_ability: 1
    lose_heart: 1
    either: true
  5:
    origin: source
    name: Critical injury
    now: You are out of action for some days, and will not live without care.
    later: Lose {injuries.5.lose_ability} from an ability and {injuries.5.lose_heart} {heart.name}, for good.
    lose_ability: 1
    lose_heart: 1
  6:
    origin: source
    name: Death
    now: Your Kitten's story ends here.
    fatal: true

# Extras have Heart like anyone else, and no Furr-endship. With no `max_spells` there is no limit.
tiers:
  weak: {origin: source, name: Weak, points: 6, skills: 1, min_spells: 0, max_spells: 0, min_items: 1, max_items: 1}
  average: {origin: source, name: Average, points: 8, skills: 2, min_spells: 1, max_spells: 2, min_items: 2, max_items: 3}
  strong: {origin: source, name: Strong, points: 10, skills: 3, min_spells: 2, max_spells: 3, min_items: 3, max_items: 4}
  very-strong: {origin: source, name: Very strong, points: 12, skills: 4, min_spells: 3, min_items: 4, max_items: 5}

rulings:
  scores:
    origin: ruling
    text: Abilities stay from {creation.min_score} to {creation.max_score}, for extras and veterans too.
  pools:
    origin: ruling
    text: "{heart.name} and {furrendship.name} rise and fall with the abilities that they come from, except by injury."
  losses:
    origin: ruling
    text: A lost ability point takes nothing else with it. The last point of {heart.name} always stays.
  hinder:
    origin: ruling
    text: Hindering spoils only the target’s next roll.
  escapes:
    origin: ruling
    text: How hard it is to flee or surrender is a ruling, which the Storyteller may change.
  escalating:
    origin: ruling
    text: Extras pay nothing to escalate, and a Kitten pays no stress on top.
  defending:
    origin: ruling
    text: Defend guards you or one friend, only from later attacks this turn. Each success blocks once.
  fleeing:
    origin: ruling
    text: To flee or surrender takes an action; fail, and you stay. Fleeing at once needs no roll.
  turns:
    origin: ruling
    text: Kittens go first. Fight on until a whole side is out.
  worn-out:
    origin: ruling
    text: A Kitten at 0 {heart.name} sits out every Catfight until some comes back, but can still walk, talk and roll.
  days-out:
    origin: ruling
    text: “Some days” is the Storyteller’s choice. Lend a friendly extra to any player left with no Kitten.
  beaten-extras:
    origin: ruling
    text: Extras roll no injury. They give in or run off.
  rests:
    origin: ruling
    text: Lunch is a rest, and so is a night’s sleep.
  nursing:
    origin: ruling
    text: One success is enough to nurse a friend.
  too-few:
    origin: ruling
    text: The player picks failure or complication.
  buying:
    origin: ruling
    text: Successes can be bought after the roll.
  boons:
    origin: ruling
    text: A failed roll still earns its boon.
  allies:
    origin: ruling
    text: A foe won over may Help, but never attacks.
  last-kitten:
    origin: ruling
    text: With no Kitten left, the last clock ends the story.
