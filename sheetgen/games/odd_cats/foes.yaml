# The game has no foes of its own: these are sheetgen's. Each `danger` comes from seeded fights.
# `armor` and `damage` follow the scores unless they are stated. A `big` foe cannot be swarmed.
# A text says `{save}` for the attribute under `save`, since house rules may rename or remove it.
# `effect` is how the move counts in those fights: ambush, pierce or sweep.
magpie:
  origin: ruling
  name: Thieving Magpie
  danger: nuisance
  stats: {str: 5, nim: 13, wrd: 9}
  hp: 3
  damage: d4
  wants: Whatever you are carrying, if it shines.
  move: "Snatch: each hit also takes one small thing, till it is beaten or bribed."
  peace: Offer something shinier, or admire its hoard out loud.
marsh-light:
  origin: ruling
  name: Marsh Light
  danger: nuisance
  count: 2
  stats: {str: 3, nim: 9, wrd: 15}
  hp: 1
  damage: d4
  save: wrd
  wants: Someone to play follow-my-leader.
  move: "Lure: a cat that it hits must pass a {save} save, or lose a round in the mud."
  peace: Play one whole game with it, and let it win.
rat:
  origin: ruling
  name: Mill Rat
  danger: trouble
  count: 3
  stats: {str: 7, nim: 11, wrd: 6}
  hp: 3
  damage: d4
  wants: More than its share.
  move: "Bolt-hole: the last rat vanishes, and brings more tomorrow."
  peace: Haggle. Rats keep a bargain, to the very crumb.
stoat:
  origin: ruling
  name: Dancing Stoat
  danger: trouble
  stats: {str: 9, nim: 16, wrd: 12}
  hp: 6
  effect: ambush
  save: nim
  wants: An audience, and then its dinner.
  move: "War dance: it is so odd to watch that the stoat's first save has advantage."
  peace: "Join the dance. It attacks only if you fail a {save} save."
adder:
  origin: ruling
  name: Adder
  danger: trouble
  stats: {str: 8, nim: 14, wrd: 10}
  hp: 6
  damage: d8
  effect: pierce
  wants: A warm stone, and nobody's shadow on it.
  move: "Needle fangs: its hits ignore Armor."
  peace: Back away slowly, or show it a sunnier spot.
rival:
  origin: ruling
  name: Rival Clan Cat
  danger: threat
  count: 3
  stats: {str: 11, nim: 10, wrd: 9}
  hp: 3
  save: wrd
  wants: The border moved, and no loss of face.
  move: "Taunt: once a fight, a cat who fails a {save} save must aim their next hit at this rival."
  peace: Offer a contest instead, or a way to go home boasting.
owl:
  origin: ruling
  name: Horned Owl
  danger: threat
  stats: {str: 11, nim: 15, wrd: 14}
  hp: 8
  damage: d8
  big: true
  effect: ambush
  wants: Silence, and to be thought wise.
  move: "Silent swoop: its first save has advantage."
  peace: Ask it a riddle that it cannot answer. It will go away to think.
fox:
  origin: ruling
  name: Grey Vixen
  danger: threat
  stats: {str: 13, nim: 14, wrd: 11}
  hp: 10
  damage: d8
  big: true
  save: nim
  wants: Full cubs, at somebody else's expense.
  move: "False limp: once, she feigns defeat. Whoever goes near must pass a {save} save or take a hit."
  peace: Trick her fairly. She pays any bet that she loses.
pike:
  origin: ruling
  name: Grandmother Pike
  danger: threat
  stats: {str: 14, nim: 12, wrd: 7}
  hp: 7
  damage: d10
  big: true
  effect: ambush
  wants: News of the dry world, and anything that falls in.
  move: "Lunge from below: her first save has advantage. She cannot follow on to land."
  peace: Tell her some gossip. She has heard none for years.
toad:
  origin: ruling
  name: Toad King
  danger: menace
  stats: {str: 14, nim: 5, wrd: 16}
  hp: 10
  armor: 1
  damage: d6
  big: true
  effect: sweep
  wants: To be bowed to, and rain every day.
  move: "Royal belly flop: each of his hits lands on two cats."
  peace: Bow low, use his full title, and bring a fat slug.
hound:
  origin: ruling
  name: Farm Hound
  danger: menace
  stats: {str: 16, nim: 10, wrd: 5}
  hp: 15
  damage: d10
  big: true
  wants: To chase, and to be called a good dog.
  move: "Shake: it flings a critically damaged cat into a hedge. Helping takes two rounds."
  peace: Climb out of reach, or start a better game with a stick.
badger:
  origin: ruling
  name: Old Badger
  danger: menace
  stats: {str: 17, nim: 6, wrd: 8}
  hp: 10
  armor: 2
  damage: d8
  big: true
  save: str
  wants: Everything left exactly as it was.
  move: "Drag under: it hauls a critically damaged cat down a hole. Helping takes a {save} save."
  peace: Apologise at length, and put back what was moved.
stump:
  origin: ruling
  name: Walking Stump
  danger: terror
  stats: {str: 18, nim: 4, wrd: 13}
  hp: 12
  armor: 2
  damage: d8
  big: true
  effect: sweep
  wants: To find the rest of its tree.
  move: "Flailing roots: each of its hits lands on two cats."
  peace: Show it a seedling of its own. It takes root there, to keep watch.
stag:
  origin: ruling
  name: Hollow Stag
  danger: terror
  stats: {str: 18, nim: 13, wrd: 18}
  hp: 16
  damage: d12
  big: true
  effect: pierce
  wants: Every old promise kept.
  move: "Ghost antlers: its hits ignore Armor."
  peace: Own up to a promise that you did not keep, and keep it.
