# The rules of Cat. House rules change these keys, so they are public: add to them, never rename them.
# In text, {a.path} quotes the value at that path.
credit: Cat by John Wick, as adapted by the Zelda RPG wiki. Unofficial.

terms:
  referee: scene-runner
  monster: boggin
  monsters: boggins

traits:
  claws: {label: Claws, covers: "Fighting, climbing", aliases: [claw], origin: source}
  coat: {label: Coat, covers: "Protection, persuasion", aliases: [fur], origin: source}
  face: {label: Face, covers: Senses, origin: source}
  fangs: {label: Fangs, covers: "Fighting, carrying", aliases: [fang, teeth], origin: source}
  legs: {label: Legs, covers: Movement, aliases: [leg], origin: source}
  tail: {label: Tail, covers: Magic, origin: source}

# Ranks stand in the order of their dice. One with no dice cannot be rolled.
ranks:
  best: {label: Best, dice: 5, text: What the whole street knows you for., origin: source}
  strong: {label: Strong, dice: 4, text: "Sleek, sure and ready for trouble.", origin: source}
  good: {label: Good, dice: 3, text: "An ordinary cat, which is saying a lot.", origin: source}
  hurt: {label: Hurt, dice: 2, text: "It still works, but you would rather nobody watched.", origin: source}
  crippled:
    label: Crippled
    dice: 0
    text: This trait is out of action.
    origin: source

creation:
  origin: source
  # How many traits start at each rank.
  ranks: {best: 1, strong: 3, good: 2}
  # The lives that it costs to raise a trait to this rank from the one below.
  upgrade_costs: {strong: 1, best: 2}
  max_lives_spent: 3
  reputation_points: 7
  max_reputation_rank: 3

# How rolled cats are dealt. Hand-made ones are not held to this.
pregens:
  # How often each number of lives is spent. A number that is not listed has weight 1.
  lives_spent_weights: {0: 14, 1: 3, 2: 2, 3: 1}
  max_reputations: 4
  tricks: 2

risks:
  origin: source
  die_sides: 6
  evens: [2, 4, 6]
  advantage_dice: 1
  dice_per_reputation_rank: 1

difficulties:
  easy: {label: Easy, evens: 1, origin: source}
  medium: {label: Medium, evens: 2, origin: source}
  hard: {label: Hard, evens: 3, origin: source}

style:
  origin: source
  points_per_spare_even: 1
  evens_per_point: 1

scars:
  origin: source
  per_rank: 3
  healed_per_scene: 1
  healed_per_week: 1

fighting:
  origin: source
  attacks_per_round: 1
  # For each even by which the attacker beats the defender.
  scars_per_even: 1

# A foe loses a die for every so many scars, and is beaten when it has fewer dice than this.
beating:
  origin: ruling
  scars_per_die: 3
  fewest_dice: 2

# The scars in one fight at which a sensible cat backs out. Danger ratings count on it.
giving_up:
  origin: ruling
  scars: 6

lives:
  origin: source
  start: 9

life_uses:
  succeed:
    label: Land on your feet
    when: Before the roll
    text: You succeed at the task, however hard it is.
    origin: source
  dodge:
    label: Not a scratch
    when: After the roll
    text: Shrug off every scar that this round gave you.
    origin: source
  upgrade:
    label: Born gifted
    when: While making your cat
    text: >-
      {ranks.good.label} to {ranks.strong.label} costs {creation.upgrade_costs.strong};
      {ranks.strong.label} to {ranks.best.label} costs {creation.upgrade_costs.best}.
      Spend {creation.max_lives_spent} at most.
    origin: source

magic:
  origin: source
  trait: tail
  base_points: 5
  # Points added for the trait's present rank. A rank that is not listed adds none.
  rank_bonus: {good: 1, strong: 2, best: 3}
  trick_cost: 1
  extra_die_cost: 1
  points_per_hour_asleep: 1

# sheetgen's own: see the ruling tricks. `evens` is what the roll needs, and `more` is for the card.
# A rolled cat is dealt those that suit its best trait first.
tricks:
  wrong-side:
    name: Wrong Side
    suits: claws
    evens: 1
    text: Be on the other side of a shut door.
    more: It works only while nobody is looking, and only for you.
    origin: ruling
  pour:
    name: Pour
    suits: legs
    evens: 1
    text: Flow through any gap that a whisker fits.
    more: Your collar, and whatever you carry, stay behind.
    origin: ruling
  dead-weight:
    name: Dead Weight
    suits: fangs
    evens: 1
    text: Weigh as much as a sack of coal.
    more: Nobody can lift you, or whatever you are sitting on, until you get up.
    origin: ruling
  lamp-eyes:
    name: Lamp Eyes
    suits: face
    evens: 1
    text: Your eyes light the dark like two candles.
    more: Your friends can see by them too, until you blink.
    origin: ruling
  it-fell:
    name: It Fell
    suits: claws
    evens: 1
    text: Stare a small thing off any ledge in sight.
    more: It lands where you choose, and breaks only if you like.
    origin: ruling
  pocket-sunbeam:
    name: Pocket Sunbeam
    suits: tail
    evens: 1
    text: Let out a sunbeam that you saved earlier.
    more: It warms, dries and cheers one patch of floor for a scene.
    origin: ruling
  thrown-mew:
    name: Thrown Mew
    suits: fangs
    evens: 1
    text: Your voice comes from wherever you look.
    more: It can sound like a kitten, a hinge or a very large tom.
    origin: ruling
  not-a-drop:
    name: Not a Drop
    suits: coat
    evens: 1
    text: Water misses you for a scene.
    more: Rain bends round you, and a puddle will bear your weight.
    origin: ruling
  lullaby-purr:
    name: Lullaby Purr
    suits: coat
    evens: 2
    text: Purr one calm listener to sleep.
    more: They wake after an hour, or at a loud noise, feeling much better.
    origin: ruling
  just-a-cushion:
    name: Just a Cushion
    suits: coat
    evens: 2
    text: Pass for a cushion or a hat while you keep still.
    more: People may pick you up and carry you indoors.
    origin: ruling
  big-shadow:
    name: Big Shadow
    suits: fangs
    evens: 2
    text: Cast the shadow of a tiger.
    more: It roars if you open your mouth. You need a light and a wall.
    origin: ruling
  yesterdays-nose:
    name: Yesterday’s Nose
    suits: face
    evens: 2
    text: Smell what happened here a day ago.
    more: You learn who came, what they carried and how they felt.
    origin: ruling
  box-to-box:
    name: Box to Box
    suits: legs
    evens: 2
    text: Get into one box, and out of another nearby.
    more: You must have seen both. Baskets and drawers count.
    origin: ruling
  follow-me:
    name: Follow Me
    suits: coat
    evens: 2
    text: A human feels sure that they must follow you.
    more: It lasts for as long as you keep looking back at them.
    origin: ruling
  unravel:
    name: Unravel
    suits: claws
    evens: 2
    text: One tug undoes any knot, net or knitting.
    more: It comes apart all the way, and ends up in a neat ball.
    origin: ruling
  moth-post:
    name: Moth Post
    suits: face
    evens: 2
    text: Send a whisper to anyone, by moth.
    more: It arrives within the scene, and can bring back one word.
    origin: ruling
  moonbeam-walk:
    name: Moonbeam Walk
    suits: legs
    evens: 3
    text: Walk along a ray of light as if it were a fence.
    more: Friends can follow nose to tail. Beware of clouds.
    origin: ruling
  dream-door:
    name: Dream Door
    suits: tail
    evens: 3
    text: Lead your friends into a sleeper’s dream.
    more: Curl up on the sleeper. You all come out when they wake.
    origin: ruling
  i-meant-that:
    name: I Meant That
    suits: tail
    evens: 3
    text: Your last mishap turns out to have helped.
    more: Say how. You keep any scars, and you must wash at once.
    origin: ruling
  two-places:
    name: Two Places
    suits: legs
    evens: 3
    text: Be in two places for a scene.
    more: Only one of you can roll at a time. Then choose which was real.
    origin: ruling

death:
  origin: source
  label: Death
  # The guideline is met with this many traits at the lowest rank, or with no lives left.
  crippled_traits: 4
  outcome: dies
  final: true
  advice: It is only a guideline, and the player has the last word.

setting:
  calling:
    text: Cats won the dream world’s contest, held once in a thousand years, so looking after humans falls to them.
    origin: source
  duties:
    text: Each cat has a duty of its own. Cats team up for big jobs, above all where their duties cross.
    origin: source
  monsters:
    text: >-
      Invisible {terms.monsters} fatten on envy, fear, laziness and the like, and coax their humans
      to sink ever deeper into them.
    origin: source
  company:
    text: Any creature that would get on with cats and share their adventures can be played.
    origin: source

# The text gives no opponent any dice: see the ruling threat_dice. Each threat is also a foe: see foes.yaml.
threats:
  envy: {label: Envy boggin, dice: 4, text: Whispers about what the neighbours have., origin: ruling}
  fear: {label: Fear boggin, dice: 5, text: Lives under the bed and grows after dark., origin: ruling}
  laziness: {label: Laziness boggin, dice: 3, text: Sits on a human’s chest until noon., origin: ruling}
  rat: {label: Rat, dice: 2, text: "Quick, rude and never alone for long.", origin: ruling}
  rival: {label: Rival cat, dice: 4, text: Says that this wall was always hers., origin: ruling}
  dog: {label: Unfriendly dog, dice: 5, text: "All noise and teeth, but cannot climb.", origin: ruling}

odds:
  max_pool: 12
  max_fight_pool: 10

rulings:
  hurt_tail:
    origin: ruling
    text: >-
      Magic points follow the present rank of {traits.tail.label}:
      {ranks.hurt.label} or {ranks.crippled.label} leaves {magic.base_points}.
  healing_ranks:
    origin: ruling
    text: A trait climbs back a rank as soon as the scars that dropped it heal.
  no_odd_dice:
    origin: ruling
    text: A failed roll with no odd die in it gives no scars.
  helping:
    origin: ruling
    text: When cats do one thing together, one of them rolls, and takes any scars.
  threat_dice:
    origin: ruling
    text: The text gives opponents no dice. These pools, for attack and defence alike, are sheetgen’s suggestions.
  beating:
    origin: ruling
    text: >-
      A foe loses a die for every {beating.scars_per_die} scars, and is beaten when it has fewer than
      {beating.fewest_dice} dice.
  turns:
    origin: ruling
    text: >-
      Cats act first unless they are surprised, and a sensible one backs out after {giving_up.scars} scars in one
      fight. Foes pick each target at random.
  fight_style:
    origin: ruling
    text: A fight’s rolls earn no style, but style may be spent on them.
  adventures:
    origin: ruling
    text: The adventures, and the advice on running them, are sheetgen’s own.
  tricks:
    origin: ruling
    text: The text lists no tricks. These are sheetgen’s own, and any cat may try others.
  three_names:
    origin: borrowed
    text: "From the printed rulebook: a cat has a name from humans, a name among cats and a secret name."
  duty:
    origin: borrowed
    text: A duty for each cat comes from the wiki’s setting notes, and suits any setting.
