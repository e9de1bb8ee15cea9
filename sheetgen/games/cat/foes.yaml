# sheetgen's own foes. Six take their name and dice from `threats` in rules.yaml.
rat:
  origin: ruling
  danger: nuisance
  count: 4
  wants: Whatever you were about to eat.
  move: "Scatter: once two are beaten, the rest grab a snack and bolt."
  peace: Strike a bargain. Rats keep their word, to the letter.
magpie:
  origin: ruling
  name: Magpie
  danger: nuisance
  dice: 3
  wants: Everything that shines, and to be admired.
  move: "Snatch: in place of dealing scars, it takes a bell, a key or a clue up to its perch."
  peace: Offer a swap for something shinier, or praise its collection.
laziness:
  origin: ruling
  danger: nuisance
  wants: Five more minutes, for ever.
  move: "Yawn: a cat that it scars sleeps until a friend uses an attack to nip it."
  peace: Get its human up and busy, and it slides off.
rival:
  origin: ruling
  danger: nuisance
  attacks: 2
  wants: This wall, and an apology.
  move: "Duel: she calls out one cat by name. Whoever butts in loses a style point."
  peace: Outstare her without a blink, or ask her advice in public.
envy:
  origin: ruling
  danger: trouble
  count: 2
  wants: Whatever next door has.
  move: "Copycat: once, it uses a trick or a reputation that it has just seen."
  peace: They come in jealous pairs. Praise one, and the other turns on it.
dog:
  origin: ruling
  danger: trouble
  attacks: 2
  wants: To guard something, and be told so.
  move: "Bark: after three rounds a human comes, and ends the fight. The cats must hide, and lose time."
  peace: Stay above it, or give it a more important job.
temper:
  origin: ruling
  name: Temper boggin
  danger: threat
  dice: 5
  attacks: 4
  wants: Slammed doors, and the last word.
  move: "Tantrum: it hurls crockery, so no shelf or rafter is out of its reach."
  peace: Make its human laugh, or say sorry, and it goes out like a match.
fear:
  origin: ruling
  danger: threat
  attacks: 3
  wants: The lamp out and the door shut.
  move: "Loom: nobody can claim an advantage against it in the dark."
  peace: Get its human to look straight at it. It shrinks to a sock.
fox:
  origin: ruling
  name: Fox
  danger: menace
  dice: 6
  attacks: 2
  wants: Supper for her cubs, with no fuss.
  move: "Feint: she pretends to be beaten, and runs off with the prize when backs are turned."
  peace: Show her an easier meal, or beat her at riddles.
owl:
  origin: ruling
  name: Owl
  danger: trouble
  dice: 6
  wants: Silence, and anything kitten-sized.
  move: "Swoop: a cat that it scars is left up high, and misses its next attack."
  peace: Dazzle it, or wake the crows. It cannot bear to be corrected.
gloom:
  origin: ruling
  name: Gloom boggin
  danger: menace
  dice: 5
  attacks: 3
  mends: 1
  wants: Drawn curtains and no visitors.
  move: "Drizzle: it rains indoors, and wet cats cannot spend style."
  peace: Bring its human an old friend, and stay while they talk.
nightmare:
  origin: ruling
  name: Nightmare
  danger: terror
  dice: 7
  attacks: 3
  wants: One dreamer who never quite wakes.
  move: "Bad dream: each round the scene melts into another, and old advantages are lost."
  peace: Help the dreamer to give the dream a different ending.
