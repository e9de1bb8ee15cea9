# Mausritter is by Isaac Williams, published by Losing Games (mausritter.com). This file adapts its System Reference
# Document, version 2.3.1, which is under CC BY 4.0: creativecommons.org/licenses/by/4.0/
# It is unofficial. The tables and numbers are the game's; the sentences and the names for mice are ours.
# A weapon is chosen in the game, and so is the item from a second background. Here each is equally likely.
format: 1
id: mausritter
title: Mausritter
credit: Unofficial. Adapted from Mausritter by Isaac Williams (mausritter.com), CC BY 4.0.
colour: "#8a3324"
look: storybook

scores:
  str: {name: STR, about: Muscle and toughness, track: true}
  dex: {name: DEX, about: Quickness, track: true}
  wil: {name: WIL, about: Resolve and charm, track: true}

methods:
  roll: {dice: 3d6kh2, swaps: 1}

numbers:
  hp: {name: HP, about: Hit Protection, roll: d6, track: true}
  pips: {name: Pips, roll: d6, track: unlimited}
  xp: {name: XP, value: 0, track: unlimited}

derived:
  armour: {name: Armour, formula: "max(items.armour)"}

picks:
  background: {table: backgrounds, by: "10 * hp + pips"}
  windfall:
    # A weak mouse gets one item of a second background, and a very weak one gets both.
    name: Extra kit from
    table: backgrounds
    when: "max(str, dex, wil) <= 9"
    take: "1 + (max(str, dex, wil) <= 7)"
  weapon: {table: weapons}
  birthsign: {table: birthsigns}
  coat: {table: colours}
  pattern: {table: patterns}
  detail: {table: details}

items:
  slots: 10
  start: [Torches, Rations]

test: {name: Save, roll: d20, succeeds: "roll <= score"}

rules:
  - title: Saves
    text: >-
      When you take a risk, roll a d20 and get your score **or less**. With Advantage use the lower of two d20, and
      with Disadvantage the higher.
  - title: Fights
    text: >-
      Act first if you have surprise or pass a DEX save. Each round, move 12 inches and do one thing. Nobody rolls to
      hit: deal your **weapon die less their armour**. Impaired, that die is a d4; enhanced, a d12. A d6/d8 weapon
      deals the d8 in both paws.
  - title: Wounds
    text: >-
      Lose **HP first, then STR**. Each loss of STR calls for a STR save: fail, and you are Injured and down, with an
      hour for a friend to tend you. At STR 0 you die, at DEX 0 you cannot move, and at WIL 0 you are senseless.
  - title: Rest
    text: >-
      Ten minutes give back d6+1 HP. Six hours with food and sleep give back all HP or, if none was lost, a d6 of one
      score. A safe week restores everything.
  - title: Slots
    text: >-
      You have two in your paws, two on your body and six in your pack. Each Condition takes one, as does each 250 pips
      after the first 250. Overloaded, you cannot run, and save with Disadvantage.
  - title: Wear
    text: >-
      Most things are gone after **three marks**. Mark a light each hour and rations each meal. After a fight, mark
      each weapon, armour or ammunition that you used on a d6 roll of 4 or more.
  - title: Levels
    text: >-
      Each pip of treasure brought home is 1 XP, shared out. Levels come at 1,000, 3,000 and 6,000 XP, and each 5,000
      after. Then a score goes up by 1 if a d20 beats it, and HP becomes a roll of one d6 a level (four at most), or
      goes up by 1 if that roll is no better. Grit is 1 at level 2, 2 at level 3 and 3 at level 5: each point sets one
      Condition aside.

tables:
  backgrounds:
    # The tens are HP, and the units pips.
    roll: d66
    rows:
      11: {name: Test subject, items: [Spell (Magic missile), {name: Lead coat, armour: 1, slots: 2}]}
      12: {name: Kitchen forager, items: [{name: Shield and jerkin, armour: 1, slots: 2}, Cookpots]}
      13: {name: Cage dweller, items: [Spell (Be understood), Bottle of milk]}
      14: {name: Hedge witch, items: [Spell (Heal), Incense stick]}
      15: {name: Leatherworker, items: [Shield and jerkin, Shears]}
      16: {name: Street tough, items: [Dagger, Flask of coffee]}
      21: {name: Mendicant priest, items: [Spell (Restore), Holy symbol]}
      22: {name: Beetleherd, items: [{name: Loyal beetle (hireling), slots: 0}, Pole (6 in)]}
      23: {name: Ale brewer, items: [{name: Drunken torchbearer (hireling), slots: 0}, Small barrel of ale]}
      24: {name: Fishermouse, items: [Net, Needle]}
      25: {name: Blacksmith, items: [{name: Hammer, damage: d6/d8}, Metal file]}
      26: {name: Wireworker, items: [Spool of wire, Electric lantern]}
      31: {name: Woodcutter, items: [Axe, Roll of twine]}
      32: {name: Bat cultist, items: [Spell (Darkness), Bag of bat teeth]}
      33: {name: Tin miner, items: [{name: Pickaxe, damage: d6/d8}, Lantern]}
      34: {name: Trash collector, items: [Trashhook, Mirror]}
      35: {name: Wall rover, items: [Fishhook, Spool of thread]}
      36: {name: Merchant, items: [{name: Pack rat (hireling), slots: 0}, Noble's IOU for 20 pips]}
      41: {name: Raft crew, items: [Hammer, Wooden spikes]}
      42: {name: Worm wrangler, items: [Pole (6 in), Soap]}
      43: {name: Sparrow rider, items: [Fishhook, Goggles]}
      44: {name: Sewer guide, items: [Metal file, Spool of thread]}
      45: {name: Prison guard, items: [Chain (6 in), Spear]}
      46: {name: Fungus farmer, items: [Dried mushroom (rations), Spore mask]}
      51: {name: Dam builder, items: [Shovel, Wooden spikes]}
      52: {name: Cartographer, items: [Quill and ink, Compass]}
      53: {name: Trap thief, items: [Block of cheese, Glue]}
      54: {name: Vagabond, items: [Tent, Dubious treasure map]}
      55: {name: Grain farmer, items: [Spear, Whistle]}
      56: {name: Message runner, items: [Bedroll, Sealed documents]}
      61: {name: Troubadour, items: [Musical instrument, Disguise kit]}
      62: {name: Gambler, items: [Loaded dice, Mirror]}
      63: {name: Sap tapper, items: [Bucket, Wooden spikes]}
      64: {name: Bee keeper, items: [Jar of honey, Net]}
      65: {name: Librarian, items: [Scrap of obscure book, Quill and ink]}
      66: {name: Pauper noblemouse, items: [Felt hat, Perfume]}
  weapons:
    - {name: Needle, items: {name: Needle, damage: d6}}
    - {name: Dagger, items: {name: Dagger, damage: d6}}
    - {name: Hatchet, items: {name: Hatchet, damage: d6}}
    - {name: Sword, items: {name: Sword, damage: d6/d8}}
    - {name: Axe, items: {name: Axe, damage: d6/d8}}
    - {name: Staff, items: {name: Staff, damage: d6/d8}}
    - {name: Spear, items: {name: Spear, damage: d10, slots: 2}}
    - {name: Trashhook, items: {name: Trashhook, damage: d10, slots: 2}}
    - {name: Heavy hammer, items: {name: Heavy hammer, damage: d10, slots: 2}}
    - {name: Sling, items: {name: Sling, damage: d6}}
    - {name: Light crossbow, items: {name: Light crossbow, damage: d6}}
    - {name: Bow, items: {name: Bow, damage: d8, slots: 2}}
    - {name: Heavy crossbow, items: {name: Heavy crossbow, damage: d8, slots: 2}}
  birthsigns:
    roll: d6
    rows:
      1: {name: Star, text: Brave or reckless}
      2: {name: Wheel, text: Industrious or unimaginative}
      3: {name: Acorn, text: Inquisitive or stubborn}
      4: {name: Storm, text: Generous or wrathful}
      5: {name: Moon, text: Wise or mysterious}
      6: {name: Mother, text: Nurturing or worrying}
  colours:
    roll: d6
    rows: [Chocolate, Black, White, Tan, Grey, Blue]
  patterns:
    roll: d6
    rows: [Solid, Brindle, Patchy, Banded, Marbled, Flecked]
  details:
    roll: d66
    rows:
      [Scarred body, Corpulent body, Skeletal body, Willowy body, Tiny body, Massive body, War paint,
       Foreign clothes, Elegant clothes, Patched clothes, Fashionable clothes, Unwashed clothes, Missing ear,
       Lumpy face, Beautiful face, Round face, Delicate face, Elongated face, Groomed fur, Dreadlocks, Dyed fur,
       Shaved fur, Frizzy fur, Silky fur, Night black eyes, Eye patch, Blood red eyes, Wise eyes, Sharp eyes,
       Luminous eyes, Cropped tail, Whip-like tail, Tufted tail, Stubby tail, Prehensile tail, Curly tail]

names:
  [Agrimony, Barley, Campion, Dock, Eyebright, Fescue, Gorse, Hob, Ivy, Jonquil, Kex, Linnet, Madder, Nettle, Orris,
   Pignut, Quince, Ramson, Sedge, Teasel, Umber, Vetch, Woad, Yarrow]
surnames: [Underfloor, Wainscot, Haystack, Thimblewick, Crumbley, Ditchwater, Applestore, Cornloft, Hedgefoot, Millrace]
