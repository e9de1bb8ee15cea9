# sheetgen's own foes. Each is an extra, with Heart like anyone else and one special move.
magpie:
  origin: ruling
  name: Magpie Thief
  danger: nuisance
  stats: {strong: 1, smart: 3, cute: 2}
  skills: [Pickpocket]
  wants: Anything that shines.
  move: "Snatch: when her Hinder works, she also takes an item."
  peace: Swap it for something shinier.
toad:
  origin: ruling
  name: Toll Toad
  danger: nuisance
  stats: {strong: 2, smart: 2, cute: 2}
  skills: [Hiss & Growl]
  blocks: 1
  wants: A toll, and some respect.
  move: "Puff up: he ignores {foes.toad.blocks} success of each Attack."
  peace: Admire his cap. Call him Officer.
goose:
  origin: ruling
  name: Gate Goose
  danger: trouble
  stats: {strong: 3, smart: 2, cute: 1}
  skills: [Hiss & Growl]
  targets: 2
  wants: To let nobody past, ever.
  move: "HONK: each Attack hits {foes.goose.targets} Kittens."
  peace: Offer to stand guard while she naps.
crab:
  origin: ruling
  name: Pincher Crabs
  danger: trouble
  count: 2
  stats: {strong: 3, smart: 2, cute: 1}
  hinders: true
  wants: The best rock pool.
  move: "Clack: an Attack that costs {heart.name} also hinders."
  peace: Walk sideways. It is only polite.
rat:
  origin: ruling
  name: Rat Pirates
  danger: threat
  count: 3
  stats: {strong: 2, smart: 2, cute: 2}
  skills: [Hiss & Growl]
  rerolls: 1
  wants: Treasure, or cheese.
  move: "Jeer: each re-rolls {foes.rat.rerolls} die."
  peace: Ask which of them is captain.
fox:
  origin: ruling
  name: Silver-tongued Fox
  danger: threat
  stats: {strong: 3, smart: 5, cute: 4}
  skills: [Sweet-talk]
  actions: 2
  wants: The best of every bargain.
  move: "Patter: he acts {foes.fox.actions} times a turn."
  peace: Bet him on a riddle. He always pays up.
weasel:
  origin: ruling
  name: Weasel Bandits
  danger: menace
  count: 3
  stats: {strong: 3, smart: 3, cute: 3}
  skills: [Sweet-talk]
  ambush: true
  wants: Your lunch, and fame.
  move: "Ambush: they go first."
  peace: Promise them a ballad.
badger:
  origin: ruling
  name: Old Badger
  danger: threat
  stats: {strong: 5, smart: 4, cute: 1}
  skills: [Hiss & Growl]
  blocks: 1
  wants: Peace and quiet.
  move: "Thick skin: he ignores {foes.badger.blocks} success of each Attack."
  peace: Whisper, wipe your paws and bring cake.
adder:
  origin: ruling
  name: Zigzag Adder
  danger: trouble
  catfight: claw
  stats: {strong: 3, smart: 4, cute: 3}
  skills: [Scratch]
  ambush: true
  hinders: true
  wants: A warm place to lie.
  move: "Stare: she goes first, and an Attack that hurts also hinders."
  peace: Warmth or music puts her to sleep.
owl:
  origin: ruling
  name: Horned Owl
  danger: menace
  catfight: claw
  stats: {strong: 5, smart: 5, cute: 2}
  skills: [Scratch]
  ambush: true
  actions: 2
  rerolls: 1
  wants: The night to herself.
  move: "Swoop: she goes first, acts {foes.owl.actions} times a turn and re-rolls {foes.owl.rerolls} die."
  peace: A bright light sends her home.
wolf:
  origin: ruling
  name: Winter Wolves
  danger: terror
  count: 3
  catfight: claw
  stats: {strong: 4, smart: 4, cute: 2}
  skills: [Scratch]
  rerolls: 1
  wants: A good dinner.
  move: "Pack: each re-rolls {foes.wolf.rerolls} die."
  peace: Climb a tree, or start a howl. They must join in.
roarer:
  origin: ruling
  name: The Roarer
  danger: terror
  stats: {strong: 5, smart: 2, cute: 1}
  skills: [Hiss & Growl]
  targets: 4
  blocks: 1
  wants: A floor with no fur on it.
  move: "VROOM: each Attack hits {foes.roarer.targets} Kittens. It ignores {foes.roarer.blocks} success of theirs."
  peace: Pull its plug, or feed it a sock.
