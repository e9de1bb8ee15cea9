# Cairn, first edition, is by Yochai Gal (cairnrpg.com), under CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0/
# This file adapts its System Reference Document, version 1.0, and is under the same licence. It is unofficial.
# The tables and numbers are the game's; the sentences are ours. Where a result offers a choice, each is equally likely.
# The optional gear packages are left out.
format: 1
id: cairn
title: Cairn
credit: Unofficial. Adapted from Cairn by Yochai Gal (cairnrpg.com), CC BY-SA 4.0.
colour: "#3d5a3a"
look: woodcut

scores:
  str: {name: STR, about: Force and endurance, track: true}
  dex: {name: DEX, about: Speed and balance, track: true}
  wil: {name: WIL, about: Nerve and persuasion, track: true}

methods:
  roll: {dice: 3d6, swaps: 1}

numbers:
  hp: {name: HP, about: Hit Protection, roll: d6, track: true}
  gold: {name: Gold, roll: 3d6, track: unlimited}
  age: {name: Age, roll: 2d20+10}

derived:
  armor: {name: Armor, formula: "min(3, sum(items.armor))"}

picks:
  background: {table: background}
  physique: {table: physique}
  skin: {table: skin}
  hair: {table: hair}
  face: {table: face}
  speech: {table: speech}
  clothing: {table: clothing}
  virtue: {table: virtue}
  vice: {table: vice}
  reputation: {table: reputation}
  misfortune: {table: misfortune}

items:
  slots: 10
  start: [Rations (3 days), Torch]
  rolls: [armor, helmet_and_shield, weapons, expedition_gear, tools, trinkets, bonus_item]

tracks:
  deprived: {name: Deprived, boxes: 1}

# The rule for 1 and 20 changes nothing for a score from 1 to 19, so it is left to the text below.
test: {name: Save, roll: d20, succeeds: "roll <= score"}

rules:
  - title: Saves
    text: To escape a danger, roll a d20 and get your score **or less**. Whatever the score, 1 passes and 20 fails.
  - title: Fights
    text: >-
      Pass a DEX save to act before your foes. Each round, move 40 ft and do one thing. Nobody rolls to hit: the
      target loses your **weapon die less its Armor** in HP. Roll a d4 instead if unarmed or impaired, and a d12 if
      enhanced. Of several dice against one target, only the best counts.
  - title: Wounds
    text: >-
      Landing on **exactly 0 HP** leaves a scar. Damage beyond your HP comes off STR, and calls for a STR save: fail,
      and you can only crawl, with an hour to live unless helped. STR 0 is death, DEX 0 paralysis and WIL 0 delirium.
  - title: Rest
    text: >-
      A pause and some water bring back all HP. Scores take a week with a healer. Neither comes back while you are
      **Deprived**, and each day of that after the first adds a Fatigue.
  - title: Slots
    text: >-
      You have six in your pack, two in your hands and two on your body. Bulky things take two, each Fatigue takes one,
      and small things can share. With **all ten full, your HP is 0**. A night of safe sleep clears Fatigue.
  - title: Spells
    text: Read aloud from a Spellbook that you hold in both hands, and take a Fatigue.
  - title: Running away
    text: You need somewhere safe to go, and a DEX save.

tables:
  background:
    roll: d20
    rows:
      [Alchemist, Blacksmith, Burglar, Butcher, Carpenter, Cleric, Gambler, Gravedigger, Herbalist, Hunter,
       Magician, Mercenary, Merchant, Miner, Outlaw, Performer, Pickpocket, Smuggler, Servant, Ranger]
  physique:
    roll: d10
    rows: [Athletic, Brawny, Flabby, Lanky, Rugged, Scrawny, Short, Statuesque, Stout, Towering]
  skin:
    roll: d10
    rows: [Birthmark, Dark, Elongated, Pockmarked, Rosy, Round, Soft, Tanned, Tattooed, Weathered]
  hair:
    roll: d10
    rows: [Bald, Braided, Curly, Filthy, Frizzy, Long, Luxurious, Oily, Wavy, Wispy]
  face:
    roll: d10
    rows: [Bony, Broken, Chiseled, Elongated, Pale, Perfect, Rat-like, Sharp, Square, Sunken]
  speech:
    roll: d10
    rows: [Blunt, Booming, Cryptic, Droning, Formal, Gravelly, Precise, Squeaky, Stuttering, Whispery]
  clothing:
    roll: d10
    rows: [Antique, Bloody, Elegant, Filthy, Foreign, Frayed, Frumpy, Livery, Rancid, Soiled]
  virtue:
    roll: d10
    rows: [Ambitious, Cautious, Courageous, Disciplined, Gregarious, Honorable, Humble, Merciful, Serene, Tolerant]
  vice:
    roll: d10
    rows: [Aggressive, Bitter, Craven, Deceitful, Greedy, Lazy, Nervous, Rude, Vain, Vengeful]
  reputation:
    roll: d10
    rows: [Ambitious, Boor, Dangerous, Entertainer, Honest, Loafer, Oddball, Repulsive, Respected, Wise]
  misfortune:
    roll: d10
    rows: [Abandoned, Addicted, Blackmailed, Condemned, Cursed, Defrauded, Demoted, Discredited, Disowned, Exiled]

  armor:
    roll: d20
    rows:
      1-3: {name: No armor, items: []}
      4-14: {name: Brigandine, items: {name: Brigandine, armor: 1, slots: 2}}
      15-19: {name: Chainmail, items: {name: Chainmail, armor: 2, slots: 2}}
      20: {name: Plate, items: {name: Plate, armor: 3, slots: 2}}
  helmet_and_shield:
    roll: d20
    rows:
      1-13: {name: Neither, items: []}
      14-16: {name: Helmet, items: {name: Helmet, armor: 1}}
      17-19: {name: Shield, items: {name: Shield, armor: 1}}
      20: {name: Both, items: [Helmet, Shield]}
  weapons:
    roll: d20
    rows:
      1-5: {name: A simple weapon, rolls: simple_weapons}
      6-14: {name: A soldier's weapon, rolls: soldiers_weapons}
      15-19: {name: A ranged weapon, rolls: ranged_weapons}
      20: {name: A heavy weapon, rolls: heavy_weapons}
  simple_weapons:
    - {name: Dagger, items: {name: Dagger, damage: d6}}
    - {name: Cudgel, items: {name: Cudgel, damage: d6}}
    - {name: Staff, items: {name: Staff, damage: d6}}
  soldiers_weapons:
    - {name: Sword, items: {name: Sword, damage: d8}}
    - {name: Mace, items: {name: Mace, damage: d8}}
    - {name: Axe, items: {name: Axe, damage: d8}}
  ranged_weapons:
    - {name: Bow, items: {name: Bow, damage: d6, slots: 2}}
    - {name: Crossbow, items: {name: Crossbow, damage: d8, slots: 2}}
    - {name: Sling, items: {name: Sling, damage: d4}}
  heavy_weapons:
    - {name: Halberd, items: {name: Halberd, damage: d10, slots: 2}}
    - {name: War hammer, items: {name: War hammer, damage: d10, slots: 2}}
    - {name: Battleaxe, items: {name: Battleaxe, damage: d10, slots: 2}}
  expedition_gear:
    roll: d20
    rows:
      [Air bladder, Antitoxin, {name: Cart, items: {name: Cart (holds 4), slots: 2}}, Chain (10 ft), Dowsing rod,
       Fire oil, Grappling hook, Large sack, Large trap, Lockpicks, Manacles, Pick, Pole (10 ft), Pulley, Repellent,
       Rope (25 ft), Spirit ward, Spyglass, Tinderbox, Wolfsbane]
  tools:
    roll: d20
    rows:
      [Bellows, Bucket, Caltrops, Chalk, Chisel, Cook pots, Crowbar, Hand drill, Fishing rod, Glue, Grease, Hammer,
       Hourglass, Metal file, Nails, Net, Saw, Sealant, Shovel, Tongs]
  trinkets:
    roll: d20
    rows:
      [Bottle, Card deck, Dice set, Face paint, Fake jewels, Horn, Incense, Instrument, Lens, Marbles, Mirror,
       Perfume, Quill and ink, Salt pack, Small bell, Soap, Sponge, Tar pot, Twine, Whistle]
  bonus_item:
    roll: d20
    rows:
      1-5: {name: A tool or trinket, rolls: tool_or_trinket}
      6-13: {name: Expedition gear, rolls: expedition_gear}
      14-17: {name: Armor or a weapon, rolls: armor_or_weapon}
      18-20: {name: A Spellbook, rolls: spellbooks}
  tool_or_trinket: [{name: A tool, rolls: tools}, {name: A trinket, rolls: trinkets}]
  armor_or_weapon: [{name: Armor, rolls: armor}, {name: A weapon, rolls: weapons}]
  spellbooks:
    roll: d100
    rows:
      [Spellbook (Adhere), Spellbook (Anchor), Spellbook (Animate Object), Spellbook (Anthropomorphize),
       Spellbook (Arcane Eye), Spellbook (Astral Prison), Spellbook (Attract), Spellbook (Auditory Illusion),
       Spellbook (Babble), Spellbook (Bait Flower), Spellbook (Beast Form), Spellbook (Befuddle),
       Spellbook (Body Swap), Spellbook (Charm), Spellbook (Command), Spellbook (Comprehend),
       Spellbook (Cone of Foam), Spellbook (Control Plants), Spellbook (Control Weather), Spellbook (Cure Wounds),
       Spellbook (Deafen), Spellbook (Detect Magic), Spellbook (Disassemble), Spellbook (Disguise),
       Spellbook (Displace), Spellbook (Earthquake), Spellbook (Elasticity), Spellbook (Elemental Wall),
       Spellbook (Filch), Spellbook (Flare), Spellbook (Fog Cloud), Spellbook (Frenzy), Spellbook (Gate),
       Spellbook (Gravity Shift), Spellbook (Greed), Spellbook (Haste), Spellbook (Hatred),
       Spellbook (Hear Whispers), Spellbook (Hover), Spellbook (Hypnotize), Spellbook (Icy Touch),
       Spellbook (Identify Owner), Spellbook (Illuminate), Spellbook (Invisible Tether), Spellbook (Knock),
       Spellbook (Leap), Spellbook (Liquid Air), Spellbook (Magic Dampener), Spellbook (Manse),
       Spellbook (Marble Craze), Spellbook (Masquerade), Spellbook (Miniaturize), Spellbook (Mirror Image),
       Spellbook (Mirrorwalk), Spellbook (Multiarm), Spellbook (Night Sphere), Spellbook (Objectify),
       Spellbook (Ooze Form), Spellbook (Pacify), Spellbook (Phobia), Spellbook (Pit), Spellbook (Primal Surge),
       Spellbook (Push/Pull), Spellbook (Raise Dead), Spellbook (Raise Spirit), Spellbook (Read Mind),
       Spellbook (Repel), Spellbook (Scry), Spellbook (Sculpt Elements), Spellbook (Sense), Spellbook (Shield),
       Spellbook (Shroud), Spellbook (Shuffle), Spellbook (Sleep), Spellbook (Slick), Spellbook (Smoke Form),
       Spellbook (Sniff), Spellbook (Snuff), Spellbook (Sort), Spellbook (Spectacle), Spellbook (Spellsaw),
       Spellbook (Spider Climb), Spellbook (Summon Cube), Spellbook (Swarm), Spellbook (Telekinesis),
       Spellbook (Telepathy), Spellbook (Teleport), Spellbook (Target Lure), Spellbook (Thicket),
       Spellbook (Summon Idol), Spellbook (Time Control), Spellbook (True Sight), Spellbook (Upwell),
       Spellbook (Vision), Spellbook (Visual Illusion), Spellbook (Ward), Spellbook (Web), Spellbook (Widget),
       Spellbook (Wizard Mark), Spellbook (X-Ray Vision)]

  reactions:
    roll: 2d6
    rows: {2: Hostile, 3-5: Wary, 6-8: Curious, 9-11: Kind, 12: Helpful}
  scars:
    # Not rolled: the row is the damage of the blow that left exactly 0 HP.
    name: Scars, by HP lost
    deck: true
    rows:
      1: {name: Lasting scar, text: "A d6 says where: neck, hands, eye, chest, legs or ear. Full HP rises to a d6, if that is more."}
      2: {name: Rattling blow, text: "Say how you gather your wits. Full HP rises to a d6, if that is more."}
      3: {name: Walloped, text: "Deprived until you have rested some hours. After that, full HP grows by a d6."}
      4: {name: Broken limb, text: "A d6 says which: 1-2 leg, 3-4 arm, 5 rib, 6 skull. When it knits, full HP rises to 2d6, if that is more."}
      5: {name: Diseased, text: "The wound festers. When you are well, full HP rises to 2d6, if that is more."}
      6: {name: Head wound, text: "A d6 picks a score: 1-2 STR, 3-4 DEX, 5-6 WIL. It rises to 3d6, if that is more."}
      7: {name: Hamstrung, text: "You hobble until properly treated and rested. Then full DEX rises to 3d6, if that is more."}
      8: {name: Deafened, text: "Only rare help restores your hearing. Pass a WIL save, and full WIL grows by a d4."}
      9: {name: Re-brained, text: "Something shifts in your mind. Full WIL rises to 3d6, if that is more."}
      10: {name: Sundered, text: "You lose the use of a limb that the Warden names. Pass a WIL save, and full WIL grows by a d6."}
      11: {name: Mortal wound, text: "Down and Deprived, with an hour to be healed. If you live, 2d6 is your new full HP."}
      12: {name: Doomed, text: "Failing your next save against critical damage kills you. Pass, and full HP rises to 3d6, if that is more."}

names:
  [Agune, Beatrice, Breagan, Bronwyn, Cannora, Drelil, Elgile, Esme, Griya, Henaine, Lirann, Lirathil, Lisabeth,
   Moralil, Morgwen, Sybil, Theune, Wenain, Ygwal, Yslen, Arwel, Bevan, Boroth, Borrid, Breagle, Breglor, Canhoreal,
   Emrys, Ethex, Gringle, Grinwit, Gruwid, Gruwth, Gwestin, Mannog, Melnax, Orthax, Triunein, Wenlan, Yirmeor]
surnames:
  [Abernathy, Addercap, Burl, Candlewick, Cormick, Crumwaller, Dunswallow, Getri, Glass, Harkness, Harper, Loomer,
   Malksmilk, Smythe, Sunderman, Swinney, Thatcher, Tolmen, Weaver, Wolder]
