credit: SEACAT by Luka Rejec, for the Ultraviolet Grasslands. Unofficial.
referee: the Cat

max_stat: 5
stats:
  strength:
    {origin: source, name: Strength, short: STR, kind: active physical, about: "Lift, bend, break and hit"}
  endurance:
    origin: source
    name: Endurance
    short: END
    kind: passive physical
    about: Bear pain, loads and long miles
  agility:
    {origin: source, name: Agility, short: AGI, kind: dynamic physical, about: "Dodge, aim and move fast"}
  charisma:
    origin: source
    name: Charisma
    short: CHA
    kind: active mental
    about: Win people over, and be lucky
  aura:
    {origin: source, name: Aura, short: AUR, kind: passive mental, about: "Withstand horror and stress"}
  thought:
    origin: source
    name: Thought
    short: THO
    aliases: [tht]
    kind: dynamic mental
    about: Solve, decipher and learn

creation:
  points: 7
  max_stat: 3
  skills: 3

# The d20 method. The table is keyed by score, and a row runs up to the next row's lowest roll.
stat_roll:
  dice: d20
  table:
    0: {origin: ruling, lowest_roll: 1}
    1: {origin: ruling, lowest_roll: 9}
    2: {origin: ruling, lowest_roll: 15}
    3: {origin: ruling, lowest_roll: 18}
    4: {origin: ruling, lowest_roll: 19}
    5: {origin: ruling, lowest_roll: 20}

# In a fair party, rolled stats add up to within this many points of a typical hero's.
fair: {points_from_typical: 2}

# The experience that each level takes is borrowed, whatever the origin of its bonus.
levels:
  0: {origin: source, bonus: 1, experience: 0}
  1: {origin: ruling, bonus: 1, experience: 300}
  2: {origin: ruling, bonus: 1, experience: 750}
  3: {origin: ruling, bonus: 2, experience: 1500}
  4: {origin: ruling, bonus: 2, experience: 3000}
  5: {origin: ruling, bonus: 2, experience: 6000}
  6: {origin: ruling, bonus: 3, experience: 12500}
  7: {origin: ruling, bonus: 3, experience: 25000}
  8: {origin: ruling, bonus: 3, experience: 50000}
  9: {origin: source, bonus: 4, experience: 99999}
advancement: {origin: ruling, skills_per_level: 1}
experience: {origin: borrowed, sight: {dice: d6, times: 10}, quest: {dice: d6, times: 100}}
expertise: {origin: source, picks: 2, multiplier: 2}

life: {origin: borrowed, base: 4, per_level: 4}
defense: {origin: borrowed, base: 10, stat: agility}
item_slots: {origin: borrowed, base: 7, stat: strength}
# A hero holds as many as their level, and `least_held` at a lower one.
hero_dice: {origin: borrowed, dice: d6, hours: 2, least_held: 1}
luck: {origin: source, stat: charisma, attacked_first: 9, out_of: 10}

tests:
  dice: d20
  # Advantage keeps the highest of this many rolls, and disadvantage the lowest.
  advantage_rolls: 2
  kinds:
    skilled: {origin: source, name: "Needs a skill, and you have it", roll: "{tests.dice} + stat + skill"}
    unskilled:
      {origin: source, name: "Needs a skill that you lack", roll: "{tests.dice} + stat, with disadvantage"}
    plain: {origin: source, name: Needs no skill, roll: "{tests.dice} + stat"}
    helped: {origin: source, name: "Needs no skill, but one of yours fits", roll: "{tests.dice} + stat + skill"}

targets:
  trivial: {origin: borrowed, name: Trivial, number: 3}
  easy: {origin: borrowed, name: Easy, number: 7}
  moderate: {origin: source, name: Moderate, number: 11}
  hard: {origin: borrowed, name: Hard, number: 15}
  very_hard: {origin: borrowed, name: Very hard, number: 19}

learning:
  origin: source
  stat: thought
  target: moderate
  weeks_per_test: 1
  successes_per_mentor: 1
  successes: 4
  simple_successes: 2
  difficult_successes: 6
  weeks_on_new_level: [2d4, 2d6]

# The steps, in order. A new one goes last, unless it says `before: coma` or the like.
fatigue:
  grumpy: {origin: borrowed, name: Grumpy, effect: "No penalty yet, but everyone hears about it."}
  disadvantage:
    {origin: borrowed, name: Disadvantage, effect: "Test with the lowest of {tests.advantage_rolls} rolls.", disadvantage: true}
  half_speed: {origin: borrowed, name: Half speed, effect: You move at half your usual pace.}
  half_life: {origin: borrowed, name: Half Life, effect: Your full Life is halved., life_divisor: 2}
  coma: {origin: borrowed, name: Coma, effect: You collapse and are out of play.}
# A hero at 0 Life comes round with `life_after_danger` once the danger is past.
rest: {origin: ruling, fatigue_steps: 1, life_after_danger: 1}

initiative: {origin: borrowed, dice: d6, stat: agility}
# `skills` are those that a sheet adds to such an attack, by name. So is any skill that names the weapon.
attacks:
  melee: {origin: borrowed, stat: strength, skills: [Showfighting, Melee Combat, Close Combat, Soldier]}
  ranged: {origin: borrowed, stat: agility, skills: [Big Game Hunting, Gun Running, Nomad Raiding, Soldier]}
unarmed: {origin: borrowed, name: Bare hands, aliases: [Unarmed, Fists], damage: d3, slots: 0}
# `dealt_to` only shapes pregens: anyone, fighters (who have a skill for it) or nobody.
weapons:
  rock: {origin: borrowed, name: Rock, damage: d3, dealt_to: nobody}
  dagger: {origin: borrowed, name: Dagger, damage: d4}
  whip: {origin: borrowed, name: Whip, damage: d4}
  club: {origin: borrowed, name: Club, damage: d6}
  axe: {origin: borrowed, name: Axe, aliases: [Ax], damage: d6}
  spear: {origin: borrowed, name: Spear, damage: d6}
  staff: {origin: borrowed, name: Staff, damage: d6}
  bow: {origin: borrowed, name: Bow, damage: d6, ranged: true}
  mace: {origin: borrowed, name: Mace, damage: d8, dealt_to: fighters}
  sabre: {origin: borrowed, name: Sabre, aliases: [Saber], damage: d8, dealt_to: fighters}
  crossbow: {origin: borrowed, name: Crossbow, damage: d8, ranged: true, dealt_to: fighters}
  halberd: {origin: borrowed, name: Halberd, damage: d10, slots: 2, dealt_to: fighters}
  great_sword: {origin: borrowed, name: Great sword, aliases: [Greatsword], damage: 2d6, slots: 2, dealt_to: fighters}
armor:
  shield: {origin: borrowed, name: Shield, least: 2, most: 2, slots: 1}
  light: {origin: borrowed, name: Light armor, least: 1, most: 2, slots: 1}
  medium: {origin: borrowed, name: Medium armor, least: 3, most: 5, slots: 2}
  heavy: {origin: borrowed, name: Heavy armor, least: 6, most: 8, slots: 3}

morale: {origin: borrowed, dice: 2d6}
# The bonuses are a ruling. The second edition's run from +2 to +8, to match skills that are far higher than these.
foe_levels:
  0: {origin: borrowed, life: 4, defense: 10, morale: 3, bonus: 0, damage: d4}
  1: {origin: borrowed, life: 8, defense: 11, morale: 4, bonus: 1, damage: d6}
  2: {origin: borrowed, life: 12, defense: 12, morale: 5, bonus: 1, damage: d8}
  3: {origin: borrowed, life: 16, defense: 12, morale: 6, bonus: 2, damage: d10}
  4: {origin: borrowed, life: 22, defense: 13, morale: 6, bonus: 2, damage: d12}
  5: {origin: borrowed, life: 29, defense: 13, morale: 7, bonus: 2, damage: d8+5}
  6: {origin: borrowed, life: 38, defense: 14, morale: 7, bonus: 2, damage: d10+6}

# `leans_on` and `kit` only shape pregens. In play a skill goes with whichever stat suits the test.
skills:
  apothecary:
    {origin: source, name: Apothecary, about: "Brew cures and poisons from recipes", leans_on: thought, kit: Mortar and pestle}
  archaeology:
    origin: source
    name: Archaeology
    aliases: [Archeology]
    about: Unearth relics, spot traps, outrun rocks
    leans_on: agility
    kit: Trowel and tiny brush
  big_game_hunting:
    {origin: source, name: Big Game Hunting, about: "Huge rifles, huge mounts, huge boasts", leans_on: strength, kit: Dented pith helmet}
  biomechanics:
    {origin: source, name: Biomechanics, about: "Grisly spells that reshape flesh", leans_on: endurance, kit: Jar with a spare ear}
  cat_grooming:
    {origin: source, name: Cat Grooming, about: "Pamper cats until they adore you", leans_on: charisma, kit: Silver cat comb}
  chemistry:
    {origin: source, name: Chemistry, about: "Things that go bang, and drugs", leans_on: thought, kit: Scorched flasks}
  coffee_making:
    {origin: source, name: Coffee Making, about: "From the bush to the bar counter", leans_on: endurance, kit: Heirloom coffee pot}
  comedy:
    {origin: source, name: Comedy, about: "Jokes, cheer and rude noises", leans_on: charisma, kit: Rubber lizard}
  contortionist:
    {origin: source, name: Contortionist, about: "Fold up small, for escape or applause", leans_on: agility, kit: Very small trunk}
  crystal_healing:
    {origin: source, name: Crystal Healing, about: "Cure by belief; channel magic", leans_on: aura, kit: Humming quartz}
  dice_maker:
    {origin: source, name: Dice Maker, about: "Whittle trinkets and crooked dice", leans_on: agility, kit: Mostly honest dice}
  fishing:
    {origin: source, name: Fishing, about: "Lines, nets, boats and supper", leans_on: strength, kit: Folding rod and net}
  foraging:
    {origin: source, name: Foraging, about: "Tell wild food from a bad mistake", leans_on: endurance, kit: Berry-stained basket}
  gun_running:
    {origin: source, name: Gun Running, about: "Firearms, stashes and contraband", leans_on: agility, kit: Crate marked “Turnips”}
  hallucination:
    {origin: source, name: Hallucination, about: "Roam dreams; consult ghosts and furniture", leans_on: aura, kit: Kaleidoscope}
  legume_farming:
    {origin: source, name: Legume Farming, about: "Beans, ploughs, early starts and taxes", leans_on: strength, kit: Sack of prize beans}
  marketing:
    {origin: source, name: Marketing, about: "Find a buyer for enchanted beans", leans_on: charisma, kit: Free samples}
  masonry:
    {origin: source, name: Masonry, about: "Cut stone, raise walls, read dungeons", leans_on: strength, kit: Mallet and chisel}
  mule_whispering:
    {origin: source, name: Mule-whispering, about: "Befriend and soothe beasts of burden", leans_on: endurance, kit: Bag of carrots}
  narco_herbalism:
    {origin: source, name: Narco-herbalism, about: "Pick and cure mind-bending plants", leans_on: endurance, kit: Tin of odd leaves}
  navigation:
    {origin: source, name: Navigation, about: "Steer by sky, breeze and landmark", leans_on: thought, kit: Brass star-finder}
  necromancy:
    {origin: source, name: Necromancy, about: "Question the dead, or get them moving", leans_on: aura, kit: Talkative skull}
  nomad_raiding:
    {origin: source, name: Nomad Raiding, about: "Gallop, rustle, shoot and vanish", leans_on: agility, kit: Borrowed saddle}
  oldtech:
    {origin: source, name: Oldtech, about: "Work ancient devices; read emoji", leans_on: thought, kit: Cracked glowing slab}
  packing:
    {origin: source, name: Packing, about: "Given time, fit in extra item slots", leans_on: strength, kit: Far too many straps}
  phytomancy:
    {origin: source, name: Phytomancy, about: "Chat with plants and ask them to shift", leans_on: aura, kit: Opinionated fern}
  profiteering:
    {origin: source, name: Profiteering, about: "Run a firm, at a handsome margin", leans_on: thought, kit: Two sets of accounts}
  project_management:
    {origin: source, name: Project Management, about: "Schedules, targets and meetings", leans_on: thought, kit: Clipboard of office}
  protocol:
    {origin: source, name: Protocol, about: "Etiquette, honorifics and ceremony", leans_on: charisma, kit: Sash for all occasions}
  puppet_theatre:
    origin: source
    name: Puppet Theatre
    aliases: [Puppet Theater]
    about: High drama on strings
    leans_on: charisma
    kit: Haughty marionette
  safe_driving:
    {origin: source, name: Safe Driving, about: "Race, skid and walk away from wrecks", leans_on: agility, kit: Driving gloves}
  showfighting:
    {origin: source, name: Showfighting, about: "Flashy bladework with fancy footwork", leans_on: strength, kit: Tasselled dancing shoes}
  soul_juicing:
    {origin: source, name: Soul Juicing, about: "Sense motives; borrow bodies", leans_on: aura, kit: Copper soul funnel}
  spelunking:
    {origin: source, name: Spelunking, about: "Caves, ropes and flooded tunnels", leans_on: endurance, kit: Rope and head lamp}
  storytelling:
    {origin: source, name: Storytelling, about: "Spin a tale and land the ending", leans_on: charisma, kit: Book of last lines}
  surgery:
    {origin: source, name: Surgery, about: "Heal by cutting and stitching", leans_on: agility, kit: Needles and silk}
  tactics:
    {origin: source, name: Tactics, about: "Gain the upper hand in battle or trade", leans_on: thought, kit: Box of tin soldiers}
  the_business:
    origin: source
    name: The Business
    aliases: [Business]
    about: Know the banks and cartels; lean on debtors
    leans_on: strength
    kit: Ominous briefcase
  the_war:
    origin: source
    name: The War
    aliases: [War]
    about: The past, and its leftover weapons
    leans_on: aura
    kit: Medal from the wrong side
  vome_tech:
    {origin: source, name: Vome Tech, about: "Fit and tame implants; command vomes", leans_on: endurance, kit: Twitching implant}

# Skills that the text makes up, to show that anyone may.
invented_skills: [Sleight of Hand, Melee Combat, History, Carpentry, Bricklaying, Neurosurgery, Golem Whispering]

# With `simple_skills`, a hero picks from the professions in place of the skills.
simple_skills: false
professions:
  soldier: {origin: source, name: Soldier, about: "March, fight and dig", leans_on: strength, kit: Well-kept boots}
  wizard: {origin: source, name: Wizard, about: "Spells, lore and looking wise", leans_on: aura, kit: Singed spellbook}
  cowherd: {origin: source, name: Cowherd, about: "Drive, milk and feed cattle", leans_on: endurance, kit: Cowbell}
  smith: {origin: ruling, name: Smith, about: "Forge and mend metal", leans_on: strength, kit: Travelling anvil}
  porter: {origin: ruling, name: Porter, about: "Load, haul and unload", leans_on: strength, kit: Carrying frame}
  pilgrim: {origin: ruling, name: Pilgrim, about: "Walk far on very little", leans_on: endurance, kit: Worn sandals}
  cook: {origin: ruling, name: Cook, about: "Feed forty from one pot", leans_on: endurance, kit: Enormous ladle}
  scout: {origin: ruling, name: Scout, about: "See first, and stay unseen", leans_on: agility, kit: Spyglass}
  acrobat: {origin: ruling, name: Acrobat, about: "Leap, balance and tumble", leans_on: agility, kit: Tightrope}
  driver: {origin: ruling, name: Driver, about: "Anything with wheels or legs", leans_on: agility, kit: Brass horn}
  merchant: {origin: ruling, name: Merchant, about: "Price, buy and sell", leans_on: charisma, kit: Pocket scales}
  envoy: {origin: ruling, name: Envoy, about: "Greet, flatter and bargain", leans_on: charisma, kit: Sealed letter}
  minstrel: {origin: ruling, name: Minstrel, about: "Songs, news and gossip", leans_on: charisma, kit: Gourd fiddle}
  oracle: {origin: ruling, name: Oracle, about: "Omens, dreams and spirits", leans_on: aura, kit: Cloudy mirror}
  hermit: {origin: ruling, name: Hermit, about: "Calm, herbs and silence", leans_on: aura, kit: Folding cave door}
  scholar: {origin: ruling, name: Scholar, about: "Old tongues and older facts", leans_on: thought, kit: Half a dictionary}
  mechanic: {origin: ruling, name: Mechanic, about: "Coax engines and golems", leans_on: thought, kit: Roll of spanners}
  doctor: {origin: ruling, name: Doctor, about: "Treat wounds and fevers", leans_on: thought, kit: Black bag}

recipe_sizes: {origin: source, recipe_stones: 1, dose_soaps: 1}
examples:
  golden_gutreaver:
    origin: source
    name: Golden Gutreaver
    kind: recipe
    skill: apothecary
    price: $1d20*
    dice: 1d10
    effect: >-
      A fierce purge. Whoever swallows it takes {examples.golden_gutreaver.dice} damage, and resists any poison
      already in them with advantage.
  standard_beauty_modification:
    origin: source
    name: Standard Beauty Modification
    kind: spell
    skill: biomechanics
    power: 5
    takes: 1 week
    dice: 1d4
    life_left: 1
    effect: >-
      Flesh and bone shift to suit local taste. The subject gains Beyond Natural Looks (advantage on social tests
      among those people), takes {examples.standard_beauty_modification.dice} fatigue and drops to
      {examples.standard_beauty_modification.life_left} Life.
  lay_hands_on_cats:
    origin: source
    name: Lay Hands On Cats
    kind: spell
    skill: cat_grooming
    power: 1
    takes: 1 hour
    dice: 1d6
    revives_on: 6
    effect: >-
      A cat regains {examples.lay_hands_on_cats.dice}* Life. A roll of {examples.lay_hands_on_cats.revives_on} even
      brings back one that has only just died.

rulings:
  stat_roll:
    origin: ruling
    text: The table for turning a {stat_roll.dice} into a stat is missing from the text, so this one is sheetgen’s.
  bonus:
    origin: ruling
    text: The text gives the bonus only at its first and last levels. The steps between are sheetgen’s.
  skill_picks:
    origin: ruling
    text: Each level above 0 adds {advancement.skills_per_level} to the skill picks.
  over:
    origin: ruling
    text: A test must beat its target. A tie fails.
  expertise:
    origin: ruling
    text: The text’s expert duelist also attacks with advantage. That is read as a Perfect Match, not as expertise.
  life:
    origin: borrowed
    text: Life is {life.base}, plus {life.per_level} a level, after the second edition.
  defense:
    origin: borrowed
    text: Defense is {defense.base} + {defense_stat} + armor, after the second edition.
  item_slots:
    origin: borrowed
    text: Item slots are {item_slots.base} + {item_slots_stat}, after the second edition.
  attacks:
    origin: borrowed
    text: Turn order, attacks, damage, weapons and armor are from the second edition.
  fighting_skills:
    origin: ruling
    text: Common weapons need no skill. Which skills add to an attack is sheetgen’s reading of the list.
  foe_levels:
    origin: borrowed
    text: A foe’s Life, Defense, morale and damage are from the second edition.
  foe_bonus:
    origin: ruling
    text: Foes’ bonuses are lowered to suit this text’s smaller skills, and also count for turn order.
  foe_targets:
    origin: ruling
    text: Foes that are not mindless pick a hero at random.
  morale:
    origin: ruling
    text: Foes test morale once, when their side has lost half its Life.
  experience:
    origin: borrowed
    text: Experience, and how much each level takes, are from the second edition.
  stones:
    origin: ruling
    text: The text does not define its units. A stone is one item slot.
  current_scores:
    origin: ruling
    text: Defense and item slots fall and rise with the current scores.
  targets:
    origin: borrowed
    text: The text names only the moderate target. The others are from the second edition.
  hero_dice:
    origin: borrowed
    text: Hero dice, and how they are gained and spent, are from the second edition.
  first_hero_die:
    origin: ruling
    text: A hero of level 0 may hold a hero die too, and one at 0 Life may spend it.
  fatigue:
    origin: borrowed
    text: Fatigue is the text’s own rule. Only the steps are from a fan sheet of the first edition.
  fatigue_adds_up:
    origin: ruling
    text: The effects of earlier fatigue steps stay. Halved Life rounds up.
  out_of_play:
    origin: ruling
    text: >-
      Running out of Life is read as reaching 0. The hero is out until healed, or until the danger is past.
      If all are out, the foes get what they want.
  rest:
    origin: ruling
    text: "The text gives no rate of recovery. A night’s rest restores stats and Life; fatigue falls by {rest.fatigue_steps}."
  foes:
    origin: ruling
    text: The foes, the adventures and the way to run them are sheetgen’s own.
  starred_dice:
    origin: ruling
    text: The text explains neither Power nor the star after some dice. Both are printed as found.
