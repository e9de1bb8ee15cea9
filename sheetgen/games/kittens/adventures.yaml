# sheetgen’s own stories. All of them suit a children’s table. docs/adventures.md explains the keys.
# A test has a `stat`, a `difficulty` and a `skill`. A cue is the id of a childhood, a skill or a spell.
moments:
  young-noble:
    - "At {place}, {hero} may put on a grand voice and give one order. It is obeyed."
    - "A gold coin glitters, rolls and buys things. Ask how {hero}’s could help at {place}."
  country-kitten:
    - "At {place}, {hero}’s animal companion freezes and stares. It has noticed the secret."
    - "{hero}’s animal companion runs ahead to {place}, and comes back carrying a clue."
  kitty-merchant:
    - "A snail at {place} has seen everything, and will swap a clue for one of {hero}’s wares."
    - "{hero} has heard the gossip about {place}. Tell that player its secret first."
  soldiers-child:
    - "{hero}’s famous parent once came to {place}. Ask what happened, and let it help."
    - "At {place}, ask {hero}: what would your famous parent do? That plan gets advantage."
  apprent-hiss:
    - "There is a heap of odds and ends at {place}. Let {hero} invent a gadget from it, and name it."
    - "Ask what tool would help at {place}. {hero} can make it, and the roll has advantage."
  abandoned-kitten:
    - "{hero} once spent a night near {place}, and remembers a good place to hide."
    - "{hero} can scout {place} unnoticed. Tell that player its secret first."
  meowge:
    - "At {place}, {hero}’s ghostly mentor turns up, grumbles about young folk and hints at the secret."
  hooting-kitten:
    - "In owl form, {hero} can see {place} from above. Tell that player what is waiting there."
  were-kitten:
    - "There is only time for one try at {place}, except for {hero}, who is quick enough for two."
  meowmy:
    - "The others are hungry and yawning by {place}. Only {hero} is alert enough to spot the secret."
  catnut:
    - "A disguise would work wonders at {place}. Ask {hero} who to be, and let it fool everyone once."
  future-kitten:
    - "{hero}’s analyzer beeps at {place}. Tell that player what a failure here would bring."
  puppy:
    - "At {place} something topples towards the smallest friend. {hero} can leap in the way."
  sparrowchick:
    - "At {place}, the right voice from round a corner would change everything. Whose will {hero} copy?"
  raccoon:
    - "There is a gap at {place} that only {hero} fits through, and the secret is on the other side."
  bearcub:
    - "Something useful at {place} is far too heavy for a kitten. {hero} can tuck it under one arm."
  kittenfish:
    - "A horrid noise at {place} freezes everybody but {hero}, who may go and see what made it."
  hoglet:
    - "When a friend fails a roll at {place}, {hero} is somehow right there, and they may try again."
  care-of-beasts: ["A lost beetle at {place} has seen everything. If {hero} calms it, it shows the way."]
  cook: ["Tempers are short at {place}. One of {hero}’s snacks would make anybody ready to listen."]
  draw-and-paint: ["If {hero} sketches {place}, the picture shows something that everyone has missed."]
  find-information: ["At {place}, {hero} may ask you one question about what is really going on."]
  find-your-way: ["{hero} spots a short cut from {place}. Taking it unticks a clock."]
  heal-wounds-and-diseases: ["Somebody at {place} has a sore foot. If {hero} treats it, they tell all they know."]
  herbology: ["Sneezewort grows near {place}. {hero} can pick enough to hinder one foe without a roll."]
  hide-in-shadows: ["There is one perfect hiding place at {place}. From it, {hero} learns the secret."]
  hiss-and-growl: ["There is a fine echo at {place}. It makes {hero} sound as big as a tiger."]
  hunter-gatherer: ["{hero} finds tracks at {place}, and enough berries for everybody’s lunch."]
  keep-calm-and-carry-on: ["Everyone talks at once at {place}. Ask {hero} for a plan: it gets advantage."]
  knowledge-of-laws-and-legends: ["{hero} knows an old tale about {place}. Let that player make it up. It is true."]
  knowledge-of-people-and-places: ["{hero} has a cousin near {place}, who will lend one useful thing."]
  make-music: ["If {hero} strikes up a tune at {place}, everyone there stops to listen."]
  move-silently: ["{hero} can creep round {place} ahead of the rest, and report what is there."]
  pickpocket: ["Somebody has left a bag lying open at {place}. {hero} could borrow a clue from it."]
  read-sky-and-stars: ["At {place}, {hero} sees a shower coming. It would make a perfect distraction."]
  read-write-count: ["There is a scribbled note at {place} that only {hero} can read. It gives away the secret."]
  scratch: ["A knotted rope is in the way at {place}. One swipe from {hero} does it."]
  seduce-and-charm: ["Somebody at {place} has had a rotten day. One kind word from {hero} wins a friend."]
  see-and-search: ["Something glints in a corner at {place}. Only {hero} sees it, and it is a clue."]
  shake-your-booty: ["At {place} something precious falls. {hero} can catch it with a flying leap."]
  sweet-talk: ["“Who said you could come to {place}?” demands a voice. Let {hero} think of the answer."]
  tinker-with-bits-and-bobs: ["With string and a spoon, {hero} can rig up just the thing at {place}. What is it?"]
  anyone:
    - "At {place}, ask {hero} what smells odd. Whatever the answer, make it a clue."
    - "A very small mouse at {place} will speak to nobody but {hero}."
    - "At {place}, ask how {hero}’s trait gets everyone into trouble, or out of it."
    - "{hero} trips over something useful at {place}. Let that player say what."

plots:
  stolen-pie:
    title: The Great {dish.title} Robbery
    land: town
    roles:
      dish:
        - {name: the sardine pie, title: Pie, trail: flakes of pastry, slip: sugar in place of salt}
        - {name: the cream cake, title: Cake, trail: blobs of icing, slip: salt in place of sugar}
        - {name: the salmon jelly, title: Jelly, trail: pink wobbly lumps, slip: soap in place of stock}
      baker: [Mrs Crumb, Auntie Dough, Madame Brioche]
      guest: [the Queen, the Grand Duchess, the King’s Taster]
      gang:
        - {foe: weasel, name: the weasels, den: the empty hat shop, symbol: shop}
        - {foe: rat, name: the rats, den: the big drain, symbol: drain}
      witness: [{foe: magpie, name: the magpie}]
    hook: >-
      Flags are up all over town, for {guest} is coming to tea. Then a wail rises from the bakery. {dish}, as big as a
      cartwheel, is gone! The Mayor grabs the nearest heroes, and that is you. You have until the clock strikes four.
    truth: >-
      {baker} made {dish} with {dish.slip}. Too ashamed to say so, she paid {gang} to steal it. They dragged it to
      {gang.den}, took a bite each, and now mean to tell the whole town unless she pays again.
    places:
      bakery:
        name: the bakery
        symbol: cottage
        aloud: Flour hangs in the air. On the table is a huge round empty space, and under the table somebody is sobbing.
        do: Comfort {baker}, and search for clues.
        test: {stat: smart, difficulty: easy, skill: see-and-search}
        success: They find {dish.trail} leading to the market, and see that the lock is not broken.
        failure: They find the trail by slipping in it. Everyone is white with flour.
        secret: The door was unlocked from the inside.
        moments:
          cook: "{hero} licks the mixing bowl, and knows at once: this was made with {dish.slip}."
          see-and-search: "{hero} notices that the baker’s purse is empty, and that her apron is soaked with tears."
      market:
        name: the market
        symbol: market
        aloud: The trail vanishes under a hundred paws. Up on a stall, a magpie is admiring a silver cake slice.
        do: Get {witness} to say where she found it.
        test: {stat: cute, difficulty: medium, skill: sweet-talk}
        success: "She points her beak: it fell off a cart, outside {gang.den}."
        failure: She snatches an item and flaps off to {gang.den}. After her!
        secret: Last night she saw {baker} hand {gang} a purse.
        foes: [witness]
        moments:
          kitty-merchant: "{hero} knows every stallholder. One sold {gang} a bottle of tummy medicine today."
          sweet-talk: "{hero} can tell that {witness} longs to be asked about her collection."
          young-noble: "{witness} cannot take her eyes off {hero}’s gold coin. She would tell anything for it."
      den:
        name: "{gang.den}"
        symbol: "{gang.symbol}"
        hidden: true
        aloud: There it is, with three bites missing. Three robbers lie round it, groaning, “Never again.”
        do: Creep close and listen, then make {gang} promise to keep quiet.
        test: {stat: strong, difficulty: medium, skill: move-silently}
        success: They overhear the whole story, and can strike a bargain or pounce first.
        failure: A tin clatters. The robbers blurt out the story, and start a Catfight.
        secret: They would promise anything for a meal that tastes nice.
        foes: [gang]
        moments:
          abandoned-kitten: "{hero} used to sleep in {gang.den}, and knows the back way in."
          move-silently: "{hero} can get near enough to read the robbers’ note: “Pay again, or we tell.”"
      hall:
        name: the town hall
        symbol: castle
        aloud: Trumpets! A carriage is turning into the square, and the tea table is quite bare.
        do: Make a new dish out of whatever is in their backpacks. Ask what each Kitten puts in.
        test: {stat: smart, difficulty: medium, skill: cook}
        success: "{guest} asks for seconds, and for the recipe."
        failure: It explodes. {guest} laughs until her hat falls off, and asks for toast.
        secret: "{guest} is sick of grand food, and longs for something plain."
        moments:
          soldiers-child: "{guest} knew {hero}’s famous parent, and can be kept chatting for ages."
          country-kitten: "{hero} knows a plain farm supper that takes five minutes. What is it?"
    talk:
      name: "{baker}"
      at: bakery
      about: A round, floury cat who cannot look you in the eye.
      says: Oh, don’t go to any trouble. Really. Please don’t.
      wants: Nobody ever to taste it.
      knows: Everything. She tells if a Kitten owns up to a mistake first.
    twist: "{dish} is disgusting, and {baker} ordered the robbery herself. Bringing it back is the worst thing that they could do."
    if_nobody_acts:
      - "{gang} send the bakery a note: pay up, or we tell."
      - The Mayor locks up the delivery mouse.
      - "{guest} finds an empty table, and {baker} leaves town."
    reward: A free bun every day for life, and a tin of biscuits that counts as lunch for everyone, once.

  dry-river:
    title: The Day the River Stopped
    land: valley
    roles:
      miller: [Miller Husk, Dusty Meg, Old Barleycorn]
      stranded:
        - {name: a dozen minnows, who: The minnows}
        - {name: forty tadpoles, who: The tadpoles}
        - {name: three old trout, who: The trout}
      guard:
        - {foe: toad, name: the toad, demand: a toll of one shiny thing each}
        - {foe: goose, name: the goose, demand: a password that she has not thought of yet}
      digger: [{foe: badger, name: the badger}]
    hook: >-
      You wake because it is too quiet. The mill wheel has stopped. The river has gone! There is only mud, and a boot.
      No river means no flour, and worse, no fish. “Find my river,” says {miller}, “and bring it back.”
    truth: >-
      Last week {miller} nailed the mill gate shut to make the wheel go faster. The water backed up into the badger’s
      home. He wrote three polite letters and got no answer, so he has dammed the river.
    places:
      mill:
        name: the silent mill
        symbol: watermill
        aloud: The great wheel drips. Beside it is a wooden gate, full of shiny new nails. The letterbox is stuffed.
        do: Look round the mill before setting off upstream.
        test: {stat: smart, difficulty: easy, skill: read-write-count}
        success: "They find three muddy letters: “Dear Miller, my bed is wet. Yours, B.”"
        failure: The letters blow away. They catch one scrap, which says “wet. Yours, B.”
        secret: Pulling the nails out of the gate would stop any more floods.
        moments:
          apprent-hiss: "{hero} sees that this gate is meant to open. Where does the spare water go now?"
          read-write-count: "{hero} can read the smudged line on the last envelope: “The cubs have caught cold.”"
      puddle:
        name: the last puddle
        symbol: pond
        aloud: One puddle is left, and it is shrinking. In it, {stranded} shout, “Help!” in bubbles.
        do: Carry them to deep water upstream, in pots, hats or anything else.
        test: {stat: strong, difficulty: medium, skill: care-of-beasts}
        success: Not a drop is spilled. {stranded.who} tell them about the dam.
        failure: All are saved, and tell of the dam, but a Kitten sticks in the mud. Tick a clock.
        secret: "{stranded.who} know which stick holds up the whole dam."
        moments:
          country-kitten: "{hero}’s big hat would hold a lot of water, and the animal companion could carry it."
          care-of-beasts: "{stranded.who} are too scared to be picked up by anyone but {hero}."
      bridge:
        name: the pointless bridge
        symbol: bridge
        aloud: “Halt! Nobody crosses the river!” There is no river. That does not seem to matter.
        do: Get past {guard}, who demands {guard.demand}.
        test: {stat: cute, difficulty: medium, skill: sweet-talk}
        success: "{guard} bursts into tears, misses the river dreadfully, and comes along."
        failure: It is a Catfight, or a long way round through the nettles.
        secret: Without a river, {guard} is afraid of being no use to anyone.
        foes: [guard]
        moments:
          soldiers-child: "{hero} knows how one guard salutes another. Nobody has ever saluted {guard} before."
          kitty-merchant: "{hero} could strike a deal: free crossings for ever, in return for one river."
      dam:
        name: the badger’s dam
        symbol: burrow
        hidden: true
        aloud: A wall of sticks holds back a lake. Tiny wet socks hang on a line. A huge striped face says, “No.”
        do: Hear {digger} out, and promise to put things right.
        test: {stat: cute, difficulty: medium, skill: keep-calm-and-carry-on}
        success: He opens the dam as soon as the mill gate is open. They may ride the wave home.
        failure: His roar wakes the cubs. He agrees if they win a Catfight, or sing the cubs to sleep.
        secret: The dam is about to burst, and his own cubs sleep right below it.
        foes: [digger]
        moments:
          earthworks: "{hero}’s Earthworks could raise a dry new bedroom for the cubs in a moment."
          abandoned-kitten: "{hero} knows what it is to have no dry bed. The badger will listen to that."
          young-noble: "The badger wants a promise from somebody important. {hero}’s seal would do."
    talk:
      name: "{miller}"
      at: mill
      about: A busy, dusty cat who talks while running.
      says: Letters? No time for letters! It was going so fast, too.
      wants: To grind more flour than anyone ever has.
      knows: The river stopped a week after the gate was “improved”.
    twist: The badger is not the villain. {miller} flooded his nursery, and will have to come and say sorry.
    if_nobody_acts:
      - The village well runs dry.
      - "{miller} sets off with a crowbar."
      - The dam bursts, and washes the mill away.
    reward: A little boat of their own, named by the players, and a badger who will dig one tunnel anywhere that they ask.

  house-dragon:
    title: The Dragon of Number {house}
    land: indoors
    roles:
      house: [Nine, Twelve, Forty]
      lost:
        - {name: Granny Purl’s knitting, short: the knitting, sign: a strand of red wool}
        - {name: the Mayor’s gold chain, short: the chain, sign: a tiny gold link}
        - {name: the school’s only map, short: the map, sign: a torn corner marked North}
      sleeper: [Dozy Tom, Little Nod, Mrs Slumber]
      looters:
        - {foe: rat, name: three rats, short: the rats}
        - {foe: weasel, name: three weasels, short: the weasels}
      dragon: [{foe: roarer, name: the Roarer}]
    hook: >-
      No one has lived at Number {house} since the humans left. Now something in there roars. Yesterday {lost} blew in
      at the door, and a long grey neck came down and swallowed it. The grown-ups are all suddenly very busy. That leaves you.
    truth: >-
      The dragon is a vacuum cleaner. A dormouse, {sleeper}, has gone to bed on its switch, and turns it on with every
      wriggle. It has swallowed {lost.short}, and the treasure of {looters} who came to rob the house.
    places:
      hall:
        name: the cat flap
        symbol: door
        aloud: The hall is terribly, horribly clean. You see {lost.sign}. Upstairs, something roars, and stops, and roars.
        do: Study the dragon’s tracks, and coax the spider out of the umbrella stand.
        test: {stat: smart, difficulty: easy, skill: hunter-gatherer}
        success: This dragon has wheels, and a thin tail that never leaves the wall.
        failure: The umbrellas crash down. They learn the same, but the kitchen hears them.
        secret: Just before each roar comes a very small snore.
        moments:
          country-kitten: "{hero}’s animal companion sniffs the tracks, and is puzzled. This dragon has no smell."
          hunter-gatherer: "{hero} can tell from the tracks that it never goes far from the wall."
      kitchen:
        name: the kitchen
        symbol: table
        aloud: Behind a wall of saucepans crouch {looters}, with bald patches. “Go away! It’s our dragon!”
        do: Win {looters.short} over, or get past them to the stairs.
        test: {stat: cute, difficulty: medium, skill: sweet-talk}
        success: They lend saucepan helmets, and will act as bait for a share.
        failure: A Catfight! Whoever loses must go up the stairs first, as bait.
        secret: They once saw it choke on a sock. There is another in the washing machine.
        foes: [looters]
        moments:
          kitty-merchant: "{looters.short} want half the treasure. Let {hero} haggle them down."
          soldiers-child: "{looters.short} need a general. They would follow {hero} up the stairs."
      stairs:
        name: the Great Stairs
        symbol: stairs
        aloud: Thirteen cliffs, one on top of another, all polished like ice. A wind is pulling your whiskers upwards.
        do: Climb up. Ask how they help each other.
        test: {stat: strong, difficulty: medium, skill: shake-your-booty}
        success: They reach the top between two roars, unseen.
        failure: Bump, bump, bump. They get there, but the wind takes one item.
        secret: The tail is plugged into the wall behind the bedroom curtain.
        moments:
          balancing-cat: "With Balancing Cat, {hero} can stroll up the banister and let down a rope."
          abandoned-kitten: "{hero}’s rope and grapple could catch the top banister in one throw."
      lair:
        name: the dragon’s bedroom
        symbol: machine
        aloud: It has one long neck and no manners. On its back, on a big red button, lies a ball of golden fluff.
        do: Pull the plug, feed it a sock, or lift the sleeper off. Warn them that a fight is very hard.
        test: {stat: strong, difficulty: medium, skill: move-silently}
        success: The roar sinks to a sigh. Its belly unzips, and everything tumbles out.
        failure: It swallows that Kitten, unhurt. Another may try. A second Kitten clogs it, and it bursts.
        secret: It has no wicked plans at all, and anyone on its back can steer it.
        foes: [dragon]
        moments:
          future-kitten: "{hero} saw one of these in a museum, and knows just where the off switch is."
          apprent-hiss: "{hero} sees screws in its belly. This is no beast: it is a machine, and machines turn off."
          move-silently: "Only {hero} is soft enough on the paws to lift the dormouse without a wriggle."
    talk:
      name: Widow Silk
      at: hall
      about: A spider who has lost eleven webs this week.
      says: Sixty years of dust, dear, all gone. It’s a wicked waste.
      wants: One dirty corner to call her own.
      knows: It began on the day that {sleeper} went upstairs for a nap.
    twist: The dragon’s terrible master is a dormouse, who has slept through everything and will need a new bed.
    if_nobody_acts:
      - The dragon swallows the landing carpet.
      - It gulps down the bedclothes, and roars louder.
      - It gets a longer lead, and starts on the village.
    reward: They bring home {lost.short}, and are named Dragon Tamers. Each may keep one odd thing from its belly. Ask what.

  lost-egg:
    title: The Egg That Said Peep
    land: forest
    roles:
      found: [your cooking pot, your warmest blanket, somebody’s hat]
      mother:
        - {foe: owl, name: the owl, cry: Whooo, home: the lightning oak, symbol: dead-tree, feather: a soft brown feather}
        - {foe: goose, name: the goose, cry: Hooonk, home: the reedy island, symbol: nest, feather: a long white feather}
      thief:
        - {foe: fox, name: the fox, claim: its loving uncle}
        - {foe: weasel, name: the weasels, claim: its three loving aunts}
      sage: [Professor Prickle, Doctor Quill, Nanny Thistle]
    hook: >-
      There is an egg in {found}. It is warm. It says, “Peep.” Nobody knows whose it is, and last night a monster flew
      over the camp, crying, “{mother.cry}!” The egg needs to be home by dark. Who is going to carry it?
    truth: >-
      {thief} stole the egg from {mother}, hid it in the camp when she gave chase, and will try to get it back. The
      monster is only its mother, wild with worry. It will hatch today.
    places:
      school:
        name: the hedge school
        symbol: stump
        aloud: A hedgehog in three pairs of glasses peers at the egg. “Ah,” says the hedgehog. “A potato.”
        do: Find the egg in the Big Book of Eggs, and wrap it up warm.
        test: {stat: smart, difficulty: medium, skill: find-information}
        success: The page is torn, but it says that such nests are found at {mother.home}.
        failure: They read all morning before they find {mother.home}. Tick a clock.
        secret: Stuck to the shell is {mother.feather}, just like the monster’s.
        moments:
          care-of-beasts: "{hero} knows how to turn an egg and keep it warm. It peeps whenever {hero} speaks."
          apprent-hiss: "{hero} can build an egg carrier. If it is drawn for you, it gives advantage on the log."
          find-information: "{hero} finds the torn half of the page in use as a bookmark. It shows {mother}."
      picnic:
        name: the picnic glade
        symbol: mushrooms
        aloud: “Our baby! You found our baby!” A cloth is laid with a bonnet, a rattle and, oddly, some buttered toast.
        do: Decide whether to hand the egg to {thief}, dressed up as {thief.claim}.
        test: {stat: smart, difficulty: easy, skill: see-and-search}
        success: They spot the egg cup, and can slip away or catch the liar out.
        failure: Too late! Win a Catfight for the egg, or steal it back and tick a clock.
        secret: There are fresh peck marks under that disguise.
        foes: [thief]
        moments:
          kitty-merchant: "{hero} knows every family in the forest, and has never heard of {thief.claim}."
          young-noble: "{hero} knows a breakfast table from a nursery. Why is there salt?"
      log:
        name: the slippery log
        symbol: log
        aloud: One mossy log crosses the ravine. You are halfway over when the egg goes crack, and grows two legs.
        do: Catch a running egg, on a log.
        test: {stat: strong, difficulty: medium, skill: shake-your-booty}
        success: The shell falls off. The chick looks at its catcher and says, “Mama!”
        failure: All slide into the ferns, losing 1 {rules.heart.name} each. The chick calls them all Mama.
        secret: The chick copies whatever they do. Its cry is a very small “{mother.cry}.”
        moments:
          country-kitten: "One toot on {hero}’s bird call makes the chick stop and turn round."
          shake-your-booty: "{hero} can swing right under the log, and come up in front of the egg."
      nest:
        name: "{mother.home}"
        symbol: "{mother.symbol}"
        aloud: The nest is empty. Then two enormous wings blot out the sun. “THIEVES!”
        do: Explain to {mother}, quickly. The chick is hiding behind them, trying to purr.
        test: {stat: cute, difficulty: medium, skill: seduce-and-charm}
        success: She folds her wings round the chick, and then round everybody.
        failure: She attacks once. Then the chick calls out, and she understands.
        secret: She has not slept for two days. The broken shell would prove their story.
        foes: [mother]
        moments:
          abandoned-kitten: "{hero} knows how it feels to be lost, and can tell the chick why it should go home."
    talk:
      name: "{sage}"
      at: school
      about: A kindly teacher who is nearly always wrong at first.
      says: Or possibly a turnip. Do turnips peep?
      wants: A bit of the shell, for the nature table.
      knows: That {thief} came by at dawn to borrow an egg timer.
    twist: The monster is the mother, and her chick now thinks that it is a kitten. They must teach it to be a bird.
    if_nobody_acts:
      - A cold wind rises, and the peeping grows faint.
      - The sun sinks, and hungry eyes follow the peeping.
      - "{mother} tears the camp apart, tent by tent."
    reward: A feather. Wave it under the open sky, just once, and {mother} comes to help. The chick visits on Sundays.

  dark-lighthouse:
    title: Who Took the Light?
    land: shore
    roles:
      boat:
        - {name: the Merry Mackerel, cargo: the whole winter’s fish}
        - {name: the Saucy Sprat, cargo: everybody’s birthday presents}
        - {name: the Dainty Dab, cargo: all the village’s grandmothers}
      keeper: [Keeper Wick, Old Salty, Miss Beacon]
      child: [Little Barnacle, Tiny Tar, Young Bilge]
      pirates:
        - {foe: rat, name: the rat pirates, captain: Captain Gnaw}
        - {foe: weasel, name: the weasel smugglers, captain: Captain Slink}
      crabs: [{foe: crab, name: the crabs}]
    hook: >-
      Fog is rolling in, and tonight {boat} sails home with {boat.cargo}. But the lighthouse is dark. Somebody has
      stolen the great lamp! Without it the boat will hit the rocks, and you are the only ones small enough to follow the thieves.
    truth: >-
      {pirates} took the lamp to their cave, because the captain’s son, {child}, is afraid of the dark and has kept the
      crew awake for nine nights. They have not given the boat a thought.
    places:
      lighthouse:
        name: the lighthouse
        symbol: lighthouse
        aloud: Up and up go the stairs. At the top are an open window, a dangling rope and a very small knitted bootee.
        do: Look out through the fog for a glimmer of the lamp.
        test: {stat: smart, difficulty: easy, skill: see-and-search}
        success: A crack in the cliff is glowing, beyond the rock pools.
        failure: They see it only after sliding down the rope into the seaweed.
        secret: The thieves left the money box, but took a book of bedtime stories.
        moments:
          long-view: "With Long View, {hero} sees right into the cave. The pirates are walking on tiptoe."
          apprent-hiss: "{hero} sees that the lamp was unscrewed gently, by somebody who needed it to work."
      pools:
        name: the rock pools
        symbol: rocks
        aloud: The tide is coming in. You hop onto a stepping stone, and it says, “Do you mind?”
        do: Cross the pools, which belong to {crabs}.
        test: {stat: strong, difficulty: medium, skill: shake-your-booty}
        success: They dance across sideways, and {crabs} applaud.
        failure: Splash! A wet Kitten must say sorry very well, or face a Catfight.
        secret: Glowing seaweed grows in the deepest pool. A jar of it shines for a year.
        foes: [crabs]
        moments:
          kittenfish: "{hero} can swim to the bottom of the deepest pool, where something is glowing green."
          kitty-merchant: "{crabs} adore trinkets. {hero} could buy a jar of their seaweed."
          herbology: "{hero} knows the green weed in the deep pool. It would make a fine night light."
      cave:
        name: the glowing cave
        symbol: cave
        hidden: true
        aloud: The lamp blazes beside a cradle. Three fierce faces turn to you, and all go, “Shhh!”
        do: Get the lamp without waking {child}. Everyone must whisper, even in a Catfight.
        test: {stat: cute, difficulty: medium, skill: make-music}
        success: He sleeps on. {pirates.captain} will swap the lamp for any other night light.
        failure: He howls. Win a Catfight with the crew, or cure his fear.
        secret: He would be brave if he knew that kittens get scared too.
        foes: [pirates]
        moments:
          soldiers-child: "{hero} can tell {child} what even famous heroes are scared of. What is it?"
          make-music: "The crew know only sea shanties. {hero} can teach them a lullaby."
          abandoned-kitten: "{hero} has spent many nights alone in the dark, and knows a trick for it. Ask what."
      point:
        name: Shipwreck Point
        symbol: boat
        aloud: A ship’s bell clangs in the fog, much too near. There is no time to climb the lighthouse.
        do: Haul the lamp up the rocks, and wave {boat} away.
        test: {stat: strong, difficulty: medium, skill: keep-calm-and-carry-on}
        success: The boat swings round with a whisker to spare. Everyone cheers.
        failure: It runs gently aground, and everybody has to paddle ashore.
        secret: If they were kind to {child}, the crew come to help. That gives advantage.
        moments:
          loud-speaker: "With Loud Speaker, {hero} can be the foghorn."
          young-noble: "{hero}’s showy trinket would double the beam, but might be lost in the sea."
    talk:
      name: "{keeper}"
      at: lighthouse
      about: An old cat in oilskins, with a bad knee.
      says: Nine nights I’ve heard wailing from that cliff. Last night, not a peep.
      wants: The lamp back, and some help with the stairs.
      knows: That the seaweed in the rock pools glows in the dark.
    twist: The lamp is now a baby’s night light, and the terrible robbers are just very, very tired.
    if_nobody_acts:
      - The fog swallows the harbour.
      - The tide covers the rock pools.
      - "{boat} is wrecked, and all aboard must swim for it."
    reward: Free passage on {boat} to anywhere, and a brass spyglass from {keeper}.

  marsh-ghost:
    title: The Ghost of {marsh} Marsh
    land: marsh
    roles:
      marsh: [Mumble, Soggy, Wailing]
      ghost:
        - {name: Buttercup, kind: calf, cry: Mooo, print: small split hoofprints}
        - {name: Woolly Wilf, kind: lamb, cry: Baaa, print: tiny neat hoofprints}
        - {name: Clip-Clop, kind: donkey foal, cry: Eee-ooo, print: little round hoofprints}
      washer: [Mother Suds, Peg Mangle, Widow Starch]
      seller: [{foe: fox, name: the fox}]
      lurker:
        - {foe: adder, name: an adder, short: the adder}
        - {foe: toad, name: a toad in a cap, short: the toad}
    hook: >-
      For three nights something white has drifted over the marsh, clanking and moaning. Nobody dares to go out. A
      helpful fox is selling ghost charms, at one dinner each, and your village is running out of dinners.
    truth: >-
      The ghost is {ghost}, a lost {ghost.kind} tangled in a sheet, with a bucket on one foot. The fox knows it. He has
      turned the marsh signposts round, so that the poor thing never gets home and the charms keep selling.
    places:
      stall:
        name: the charm stall
        symbol: wagon
        aloud: “Roll up! Genuine ghost charms!” They look very like pine cones. The fox’s boots are caked with mud.
        do: Question {seller}, while somebody peeps into his wagon.
        test: {stat: cute, difficulty: medium, skill: pickpocket}
        success: They find a map of the marsh, with every signpost circled.
        failure: They glimpse a map of the marsh’s signposts, but he sees them. Tick a clock.
        secret: He says that he never goes near the marsh. So why the mud?
        foes: [seller]
        moments:
          kitty-merchant: "{hero} knows a swindle. The charms are only pine cones, and the fox has hundreds more."
          pickpocket: "{hero} finds a screwdriver in the fox’s pocket, and flakes of signpost paint."
      laundry:
        name: the washing green
        symbol: cottage
        aloud: Six white sheets flap on the line. There is a gap where a seventh should be.
        do: Help {washer} to fold, and look at the ground.
        test: {stat: smart, difficulty: easy, skill: hunter-gatherer}
        success: They find {ghost.print} going into the marsh. Do ghosts have feet?
        failure: A sheet blows over a Kitten. “Ghost!” Is the one in the marsh a sheet too?
        secret: A bucket went missing on the same night.
        moments:
          country-kitten: "{hero} grew up on a farm, and would know the prints of a {ghost.kind} anywhere."
          young-noble: "{washer} does the washing for {hero}’s family, and will lend a sheet for any plan."
      signpost:
        name: the crooked signpost
        symbol: signpost
        aloud: You have passed this signpost three times. Every arm says “Way Out”. Something stirs in the reeds.
        do: Work out which way the sign should point, without treading on {lurker}.
        test: {stat: smart, difficulty: medium, skill: find-your-way}
        success: They set it right, and see a white shape on the island.
        failure: Squelch. {lurker.short} is furious. Say sorry, run or fight. Then they hear the clanking.
        secret: "{lurker.short} saw the fox turn the sign, and would like some sleep."
        foes: [lurker]
        moments:
          read-sky-and-stars: "{hero} finds north by the stars, and knows that the signpost is lying."
          apprent-hiss: "{hero} sees that the screws on the signpost are shiny. It has been turned this week."
      island:
        name: the ghost’s island
        symbol: dead-tree
        hidden: true
        aloud: Clank. Clank. It looms out of the mist, twice your height. “{ghost.cry},” it moans. Then it sneezes.
        do: Stand firm, calm it down and pull off the sheet.
        test: {stat: cute, difficulty: medium, skill: care-of-beasts}
        success: They ride it home. The fox owns up if they trick him, or win a Catfight.
        failure: It bolts through the stall, Kittens and all. The sheet comes off, and the fox flees.
        secret: The fox believes in real ghosts. Kittens in a sheet could make him confess.
        moments:
          soldiers-child: "Everyone else wants to run. Ask {hero} what a famous parent says about being scared."
          make-music: "When {hero} sings, the ghost stops moaning and joins in."
    talk:
      name: "{washer}"
      at: laundry
      about: A raccoon with wet elbows, who is afraid of nothing.
      says: Ghost, my foot. I want my sheet back.
      wants: Her sheet, and somebody to show some sense.
      knows: The farm has lost a {ghost.kind} called {ghost}, who loves to be sung to.
    twist: The ghost is more frightened than anybody. The kind fox, who seems to be saving the village, is the one who keeps it lost.
    if_nobody_acts:
      - The price of a charm goes up to two dinners.
      - The village starts to pack.
      - The fox moves into the best house, and {ghost} catches a bad cold.
    reward: Every dinner is given back, and eaten at one feast. {ghost} will carry them wherever they like, if they sing.

  downhill-race:
    title: The {cup} Derby
    land: hills
    roles:
      cup: [Golden Sardine, Silver Saucer, Big Cheese]
      cart: [a roller skate, a tea tray on wheels, an old pram]
      champion:
        - {name: Dash Whiskerton, kind: hare, sign: a tuft of long brown fur}
        - {name: Zoom Malone, kind: greyhound pup, sign: a chewed racing glove}
      rivals:
        - {foe: weasel, name: the weasels}
        - {foe: rat, name: the rats}
      marshal:
        - {foe: goose, name: the goose}
        - {foe: toad, name: the toad}
    hook: >-
      Today is the great cart race down Tumble Hill, and the winner owns the village green for a year. {rivals} want it
      for a rubbish dump. Only {champion} can beat them, and the champion has vanished! You will have to race, in {cart}.
    truth: >-
      Everyone blames {rivals}, but {champion} is hiding. The champion crashed in practice, and has lost all nerve.
      The only thing that {rivals} have done is to grease the last bend.
    places:
      shed:
        name: the champion’s shed
        symbol: shed
        aloud: Cups shine on every shelf. Under a blanket you find a racing cart, bent like a banana.
        do: Build a racer from {cart} and the wreck. Have the players draw it and name it.
        test: {stat: smart, difficulty: medium, skill: tinker-with-bits-and-bobs}
        success: It is a beauty, and gives advantage in the race.
        failure: It has no brakes, and gives disadvantage in the race.
        secret: There was no struggle. A teddy is missing, and {champion.sign} is caught on the back gate.
        moments:
          quick-fix: "{hero}’s Quick Fix can straighten the champion’s own wheels, the best in the land."
          apprent-hiss: "{hero} may give the cart one secret gadget, to use once in the race. What is it?"
      barn:
        name: the hay barn
        symbol: barn
        hidden: true
        aloud: Beyond the back gate stands a barn. One heap of hay is trembling. “There’s nobody here,” it says.
        do: Find out what is wrong, and give {champion} some courage.
        test: {stat: cute, difficulty: medium, skill: keep-calm-and-carry-on}
        success: The champion will ride at the back, eyes shut, calling out the bends.
        failure: The champion stays, but tells them about the short cut.
        secret: A short cut through the cabbages misses the last bend, and is allowed.
        moments:
          soldiers-child: "{hero} knows how heavy a famous name can be. {champion} needs to hear that."
          country-kitten: "{hero}’s animal companion burrows into the hay, and comes out with a teddy."
      start:
        name: the starting line
        symbol: hill
        aloud: “Entries closed a minute ago,” says the judge. Three drivers in a spiked bathtub snigger.
        do: Persuade {marshal}, who is the judge, to let them race.
        test: {stat: smart, difficulty: medium, skill: knowledge-of-laws-and-legends}
        success: Rule 94 says that kittens may always be late. They start at the front.
        failure: Win a Catfight with the judge, or start last and race with disadvantage.
        secret: There is an empty butter dish in the bathtub.
        foes: [marshal]
        moments:
          young-noble: "{hero}’s family gave the Cup, and the judge has just noticed."
          kitty-merchant: "{hero} hears from the dairy that {rivals} bought all the butter this morning."
      bend:
        name: Last Gasp Bend
        symbol: rocks
        aloud: The wind flattens your ears. You are neck and neck, and the road ahead is shining yellow.
        do: Race! Each Kitten says how they help, and rolls. If half of them succeed, they win.
        test: {stat: strong, difficulty: medium, skill: shake-your-booty}
        success: They fly over the line, while {rivals} skid into the duck pond.
        failure: A dead heat! To take the Cup, win a Catfight or show the judge the butter.
        secret: If they are about to crash, {champion} leaps to the rescue, and is cured.
        foes: [rivals]
        moments:
          abandoned-kitten: "A grapple round the signpost would swing the cart past the butter. {hero} has one."
          shake-your-booty: "The cart tips onto two wheels. {hero} can hang off the side to hold it down."
    talk:
      name: Spanner
      at: shed
      about: The champion’s mechanic, a mole covered in oil.
      says: Kidnapped, they say. Funny sort of kidnapper, to pack sandwiches.
      wants: Somebody to be kind to the champion.
      knows: About the crash, and that the {champion.kind} always hides in hay.
    twist: Nobody kidnapped {champion}. The bravest racer in the land is scared, and thinks that no one could like a loser.
    if_nobody_acts:
      - The crowd begins to shout at {rivals}.
      - A rubbish wagon pulls up beside the green.
      - The first load of rubbish lands on the green.
    reward: The {cup} Cup, the cart to keep, and the right to make one rule for the village green.

  winter-soup:
    title: Soup for {granny}
    land: hills
    roles:
      granny: [Granny Mittens, Nana Frost, Great-Aunt Muffle]
      soup: [fish soup, leek broth, cheese chowder]
      cub: [Snowball, Little Howl, Button]
      scrounger:
        - {foe: fox, name: a fox, short: the fox, story: a Royal Inspector of Soups}
        - {foe: magpie, name: a magpie, short: the magpie, story: the long-lost owner of that shiny ladle}
      pack: [{foe: wolf, name: the wolves}]
    hook: >-
      A robin brings a note from the mountain: “Snowed in. Send {soup}. Lots. Tell nobody. Love, {granny}.” The snow
      will only bear somebody as light as a kitten. As you lift the pot, far away, something howls.
    truth: >-
      {granny} found a wolf cub, {cub}, with a fever, and is nursing him. The soup is for him. His family have tracked
      him to her door. They think that she has stolen him, and she thinks that they have come to eat her.
    places:
      bridge:
        name: the icy bridge
        symbol: bridge
        aloud: The bridge is one long icicle. At the far end stands {scrounger}, sniffing the air.
        do: Get the pot across, and past {scrounger.short}, who claims to be {scrounger.story}.
        test: {stat: strong, difficulty: medium, skill: shake-your-booty}
        success: They slide over and whizz right past, without spilling a drop.
        failure: They land in a heap. Pay with a bowl of soup, or win a Catfight.
        secret: "For a taste, {scrounger.short} tells them: the wolves are not hunting. They are searching."
        foes: [scrounger]
        moments:
          apprent-hiss: "{hero} can turn the soup pot into a sledge."
          kitty-merchant: "{hero} can bargain {scrounger.short} down from the whole pot to one spoonful."
      woods:
        name: the whispering pines
        symbol: pines
        aloud: Snow falls thickly. Huge paw prints cross the path, and the howls sound almost like a name.
        do: Find the way, keep the soup warm and read the tracks.
        test: {stat: smart, difficulty: medium, skill: find-your-way}
        success: They find very small prints too. These stop where slipper prints begin.
        failure: They go round in a circle, and find a tiny chewed toy. Tick a clock.
        secret: The name in the howls is “{cub}”.
        moments:
          cat-haven: "{hero}’s Cat Haven would make a snug place to warm the soup and everybody’s toes."
          country-kitten: "{hero}’s animal companion is not afraid of the howls. It thinks that they sound sad."
      cottage:
        name: the snowed-in cottage
        symbol: cottage
        aloud: Only the chimney shows. Down below, somebody lies in bed in a nightcap. What big ears they have!
        do: Climb down the chimney, meet the patient and get him to take his soup.
        test: {stat: smart, difficulty: medium, skill: heal-wounds-and-diseases}
        success: The fever breaks. {cub} wags his tail, and asks for his mother.
        failure: He gulps it and lets out a howl. The wolves start digging at the door.
        secret: "{granny} is quite well, and is behind the door with a frying pan."
        moments:
          soldiers-child: "A drop of {hero}’s hot sauce in the soup would sweat out any fever."
          abandoned-kitten: "{hero} can tell {granny} what it is like to miss your family."
          cook: "{cub} will not touch the soup until {hero} adds something. What?"
      ring:
        name: the howling stones
        symbol: stones
        aloud: Three grey shapes stand in the moonlight. The biggest says, very softly, “Where is he?”
        do: Give {cub} back, and explain. Warn the players that this is no fight for kittens.
        test: {stat: cute, difficulty: medium, skill: keep-calm-and-carry-on}
        success: The mother wolf bows her head to the snow, and thanks them.
        failure: She snarls, until they howl, share the soup or let {cub} speak. Then all is well.
        secret: Wolves never harm anyone who has shared a meal with them. Is there any soup left?
        foes: [pack]
        moments:
          young-noble: "The mother wolf is a queen. {hero} knows how to greet one."
    talk:
      name: "{granny}"
      at: cottage
      about: Tiny, fierce and wrapped in four shawls.
      says: He is a stray puppy, and I won’t hear otherwise.
      wants: To keep him. It is lonely up here.
      knows: Perfectly well that he is a wolf, and that he cries at night.
    twist: The wolf in Granny’s bed is a poorly baby, and the hardest part is helping her to let him go.
    if_nobody_acts:
      - The soup goes cold, and the snow gets deeper.
      - The wolves sit in a ring round the chimney.
      - They dig through the roof, and {granny} has no home.
    reward: A ride home on wolfback, and a knitted scarf each. The wolves promise to visit {granny} every week.

  royal-ransom:
    title: Please Take {royal} Back
    land: forest
    roles:
      royal:
        - {name: Prince Pudding, game: horses, toy: a toy trumpet}
        - {name: Princess Pickle, game: hairdressers, toy: a pink hairbrush}
        - {name: Little Lord Fuss, game: dentists, toy: a pair of toy pliers}
      gang:
        - {foe: weasel, name: the weasels, chief: Big Sly}
        - {foe: rat, name: the rats, chief: Captain Crust}
      sentry:
        - {foe: goose, name: the goose}
        - {foe: toad, name: the toad}
      nanny: [Nanny Starch, Nurse Bobbin, Miss Prim]
    hook: >-
      {royal} has been kidnapped! The note says: “We have got your kitten. Bring a hundred sardines.” An hour later
      comes another: “Fifty will do.” The Queen wants somebody small and clever to go and see what is going on.
    truth: >-
      {royal} had nobody to play with, and ran away in a robber’s sack. {gang} wrote for a ransom, but have now been
      made to play {royal.game} for two days without a rest. They are desperate.
    places:
      castle:
        name: the royal nursery
        symbol: castle
        aloud: There are a hundred toys, all in glass cases. There is a seesaw, with dust on one end.
        do: Search the room, and talk to {nanny}.
        test: {stat: smart, difficulty: easy, skill: see-and-search}
        success: The sheets were knotted from inside. A trail of sweet papers leads to the forest.
        failure: They set off a musical box, and are thrown out, right onto a trail of sweet papers.
        secret: "A diary says, on every page: “Nobody came to play.”"
        moments:
          young-noble: "{hero} was once invited here to tea, and did not come. {royal} has not forgotten."
          see-and-search: "{hero} finds a picture under the pillow, of {royal} with a lot of made-up friends."
      gate:
        name: the forest gate
        symbol: gate
        aloud: "A third note is pinned to the gate: “We will pay YOU.” The guard is wearing a ribbon, and looks shaken."
        do: Get past {sentry}, who has sworn never to let another kitten through.
        test: {stat: cute, difficulty: medium, skill: seduce-and-charm}
        success: They are shown the secret path to the camp, and wished good luck.
        failure: It takes a Catfight. Then they can simply follow the shrieks.
        secret: The sack was giggling when it went by.
        foes: [sentry]
        moments:
          soldiers-child: "{hero} can take over the watch, so that {sentry} may go and lie down."
          kitty-merchant: "{hero} may answer the third note. How much should the robbers pay?"
      camp:
        name: the robbers’ camp
        symbol: tent
        hidden: true
        aloud: Three robbers are tied to a tree. Beside them lies {royal.toy}. “Don’t untie us,” they whisper. “It’s a trap.”
        do: Cross a camp full of homemade traps, and question {gang}.
        test: {stat: smart, difficulty: medium, skill: tinker-with-bits-and-bobs}
        success: "{gang.chief} sobs out the story, and points up the tallest tree."
        failure: "Splat: porridge! The robbers get free and start a Catfight, until a tall tree giggles."
        secret: They are a little fond of {royal}, and would hate to admit it.
        foes: [gang]
        moments:
          apprent-hiss: "{hero} admires the traps, and can see how to turn each one off."
          abandoned-kitten: "{hero} once shared a fire with {gang.chief}, who calls out a warning."
      tree:
        name: the tallest tree
        symbol: tree
        aloud: “I’m never going home!” calls a voice, very high up. Then, more quietly, “Also, I’m stuck.”
        do: Climb up, and give {royal} a good reason to come down.
        test: {stat: strong, difficulty: medium, skill: shake-your-booty}
        success: They climb down together. It is the best game that {royal} has ever had.
        failure: The branch snaps, and the robbers catch everybody in a blanket.
        secret: Just asking, “Do you want to play with us?” works without any roll.
        moments:
          country-kitten: "{royal} has never been allowed a pet, and would come down to meet {hero}’s."
    talk:
      name: "{nanny}"
      at: castle
      about: A stiff old poodle who has been crying.
      says: Friends? Certainly not. They might be sticky.
      wants: Her darling home, even if muddy.
      knows: That {royal} watched the village kittens from the window all day.
    twist: It is the robbers who need rescuing. {royal} will run off again unless the Queen allows friends. She does, if each Kitten gives a reason.
    if_nobody_acts:
      - "Another note comes: “Help.”"
      - The Queen calls out the army.
      - The robbers flee, and {royal} is alone in the forest at night.
    reward: The robbers pay ten sardines to be rid of their prisoner. The Queen gives each Kitten a key to the castle’s back door.

  missing-bees:
    title: Where Have the Bees Gone?
    land: garden
    roles:
      crop:
        - {name: strawberries, place: the strawberry beds}
        - {name: catnip, place: the catnip beds}
        - {name: pumpkins, place: the pumpkin patch}
      gardener: [Mr Dibber, Mossy Nell, Old Trowel]
      queen: [Queen Buzzabel, Queen Mellifer, Queen Humm]
      boss:
        - {foe: fox, name: the fox, label: Honest Fox Honey}
        - {foe: weasel, name: the weasels, label: Three Weasels Honey}
      lodger: [{foe: adder, name: the adder}]
    hook: >-
      The garden is full of flowers, and not one is buzzing. The bees have gone. No bees means no seeds, and no {crop}
      ever again. And this morning a poster has appeared on the wall: “{boss.label}. Very expensive.”
    truth: >-
      {boss} took the adder’s sunny stone away, so that she would move into the warm hive. The bees fled, were offered a
      lovely greenhouse, and are now shut inside it, making honey day and night.
    places:
      beds:
        name: "{crop.place}"
        symbol: garden
        aloud: The flowers droop. On one petal lies a single bee, too tired to fly, waggling her bottom in a pattern.
        do: Give the bee something sweet, and work out her dance. Act it for the players.
        test: {stat: smart, difficulty: medium, skill: care-of-beasts}
        success: "It means: “Snake in bed. Friends in glass. Help.”"
        failure: They get only “snake” and “glass” before she falls asleep.
        secret: There is a bare patch where a flat stone used to be, and drag marks.
        moments:
          talk-to-beasts: "With Talk to Beasts, {hero} can simply ask the bee. She is very rude about {boss}."
          country-kitten: "{hero} has kept bees, and knows that a waggle to the left means “trouble”."
      hive:
        name: the empty hive
        symbol: hive
        aloud: The hive is not humming. It is hissing. A zigzag tail hangs out of the door, shivering.
        do: Find out why {lodger} is here. She bites if she is grabbed.
        test: {stat: cute, difficulty: medium, skill: make-music}
        success: She sways, yawns, and promises to leave if she gets her stone back.
        failure: “Give back my stone!” She strikes. Run, fight with claws, or offer a blanket.
        secret: She hates it here. Everything is sticky.
        foes: [lodger]
        moments:
          abandoned-kitten: "{hero} can tell a creature with nowhere to go from a wicked one."
          soldiers-child: "{hero} has armor, and can go near enough to see that she is blue with cold."
      greenhouse:
        name: the greenhouse
        symbol: shed
        aloud: A thousand bees press against the glass. A big flat stone holds the door shut, and jars are piled to the roof.
        do: Shift the stone, while somebody keeps {boss} busy.
        test: {stat: strong, difficulty: medium, skill: move-silently}
        success: The door swings open, and a golden cloud pours out.
        failure: A jar smashes. Win a Catfight with {boss}, or open the skylight for the bees to help.
        secret: "{queen} signed a paper, and will not break her word. But it is only good “until the stone is moved”."
        foes: [boss]
        moments:
          kitty-merchant: "{hero} always reads the small print, and spots the way out of the bees’ bargain."
          young-noble: "{queen} will speak only to somebody well born, such as {hero}."
      slope:
        name: the sunny bank
        symbol: rocks
        aloud: The sun is sinking. Behind you comes a swarm of sleepy bees, and ahead is a very steep bank.
        do: Get the stone back into the sun, so that everyone can go home to bed.
        test: {stat: strong, difficulty: medium, skill: tinker-with-bits-and-bobs}
        success: It thumps into place. The adder pours herself onto it, and the bees fly home.
        failure: It rolls back through the greenhouse. The bees lift it up the bank themselves.
        secret: If asked, the adder would gladly guard the hive from now on.
        moments:
          apprent-hiss: "With flowerpots for rollers, {hero} could move any stone."
    talk:
      name: "{gardener}"
      at: beds
      about: A slow old rabbit, dabbing flowers with a paintbrush.
      says: Four hundred and six. Only nine thousand to go.
      wants: The bees back, and a sit-down.
      knows: That {boss} borrowed the wheelbarrow, and brought it back dented.
    twist: The snake in the hive is no villain. She has lost her home too, and the stone that shuts the bees in is her bed.
    if_nobody_acts:
      - The petals begin to fall.
      - A wagon comes to take the bees away.
      - There will be no {crop} this year, or the next.
    reward: A pot of royal honey, with three spoonfuls that each heal 1 {rules.heart.name}. No bee will ever sting them.

  teapot-mayor:
    title: The Mayor Is a {thing.title}
    land: forest
    roles:
      thing:
        - {name: teapot, title: Teapot, risk: chips}
        - {name: turnip, title: Turnip, risk: bruises}
        - {name: cuckoo clock, title: Clock, risk: loses a spring}
      pupil: [Fizzwick, Little Hocus, Tabitha Twinkle]
      hobby:
        - {name: fishing, kit: a fishing rod}
        - {name: painting, kit: a box of paints}
      snatcher: [{foe: magpie, name: a magpie, short: the magpie}]
      warden:
        - {foe: badger, name: the badger}
        - {foe: goose, name: the goose}
    hook: >-
      “I only sneezed!” wails {pupil}, the wizard’s pupil. There was a bang and a cloud of smoke, and now on the Mayor’s
      chair sits a {thing}, wearing the Mayor’s chain. Only the Undoing Pool can help. Please carry the Mayor carefully.
    truth: >-
      The spell did nothing at all. The Mayor has not had a day off in nine years. In the smoke he hung his chain on a
      {thing}, climbed out of the window, and went {hobby} at the Undoing Pool.
    places:
      office:
        name: the Mayor’s office
        symbol: house
        aloud: A queue of animals is complaining to the {thing}. “Best listener we ever had,” says one. The window is open.
        do: "Free the {thing} by settling three quarrels: over a hedge, a snore and a borrowed egg."
        test: {stat: smart, difficulty: easy, skill: knowledge-of-laws-and-legends}
        success: Everyone goes home happy. They notice an empty hook, where {hobby.kit} used to hang.
        failure: The queue follows them into the forest, still complaining.
        secret: There is a paw print on the window sill, pointing out.
        moments:
          meowge: "{hero}’s ghostly mentor sniffs the {thing}, and mutters that there is no magic on it at all."
          young-noble: "{hero} has seen how to get rid of a queue, and may be Mayor for five minutes."
          kitty-merchant: "{hero} remembers selling the Mayor {hobby.kit}. He has never had time for it."
      pines:
        name: Magpie Pines
        symbol: pines
        aloud: The gold chain twinkles in the sun. There is a rush of wings, and the Mayor rises into the air.
        do: Climb after {snatcher.short}, and bring the {thing} down in one piece.
        test: {stat: strong, difficulty: medium, skill: shake-your-booty}
        success: A wonderful catch! She is left with nothing, and very cross.
        failure: The {thing} falls and {thing.risk}. She keeps the chain until they beat her or trade.
        secret: She saw a stout cat go by this morning, skipping.
        foes: [snatcher]
        moments:
          abandoned-kitten: "{hero}’s grapple would just reach the magpie’s branch."
          apprent-hiss: "If the {thing} is hurt, {hero} can patch it up. There is no Mayor inside."
      gate:
        name: the Do Not Disturb gate
        symbol: gate
        aloud: “The pool is shut,” says the keeper. “Mayor’s orders. He told me so himself, ten minutes ago.”
        do: Get past {warden}, who has promised to let nobody in.
        test: {stat: cute, difficulty: medium, skill: sweet-talk}
        success: They point out that the {thing} wears the chain, so it gives the orders. The gate opens.
        failure: It is a Catfight, or a prickly crawl under the hedge.
        secret: The keeper is sorry for the Mayor, who looked worn out.
        foes: [warden]
        moments:
          soldiers-child: "{hero} knows the rule: a guard must obey whoever wears the chain."
      pool:
        name: the Undoing Pool
        symbol: waterfall
        aloud: You dip the {thing}. Your knots come undone, but nothing else. A stout cat in a big hat tries to tiptoe away.
        do: Recognise the Mayor, and talk him into coming home.
        test: {stat: cute, difficulty: medium, skill: seduce-and-charm}
        success: He comes, and says sorry to {pupil} in front of everybody.
        failure: He comes only if the Kittens do his job every Friday.
        secret: He has no idea that anybody got the blame, and will be horrified.
        moments:
          country-kitten: "{hero}’s animal companion trots straight past the {thing}, and greets the cat in the hat."
    talk:
      name: "{pupil}"
      at: office
      about: A small wizard with a large cold.
      says: It was only meant to dry my socks. Atchoo!
      wants: Not to be thrown out of magic school.
      knows: That somebody in the smoke said, “Now’s my chance.”
    twist: They have spent all day protecting an ordinary {thing}. The Mayor is perfectly well, and on holiday.
    if_nobody_acts:
      - The queue reaches right round the village.
      - The wizard comes home, and snaps {pupil}’s wand.
      - The {thing} is elected for five more years.
    reward: A flask from the pool, which undoes any one knot, lock or spell. They may also keep the {thing}.

  prize-trial:
    title: The Case of the Missing {prize.title}
    land: farm
    roles:
      prize:
        - {name: the giant pumpkin, title: Pumpkin, bit: pumpkin seeds}
        - {name: the giant cheese, title: Cheese, bit: crumbs of cheese}
        - {name: the giant melon, title: Melon, bit: melon pips}
      friend:
        - {name: Scruff, kind: puppy}
        - {name: Nibs, kind: raccoon}
        - {name: Truffle, kind: piglet}
      judge: [Judge Bumble, Judge Grizzle, Judge Brock]
      guard:
        - {foe: goose, name: the goose}
        - {foe: toad, name: the toad}
      sleeper: [{foe: badger, name: "{judge}"}]
    hook: >-
      On the night before the show, {prize} vanished from the barn. Your friend {friend} the {friend.kind} was found
      nearby, and is locked in the hen house. The trial is at sunset. “I didn’t do it,” says {friend}. “You believe me, don’t you?”
    truth: >-
      {judge}, the old badger, walks in his sleep. He rolled {prize} home, tucked it into his spare bed, and remembers
      nothing. {friend} saw him, and followed to keep him out of the pond, but is too kind to tell.
    places:
      jail:
        name: the hen house jail
        symbol: shed
        aloud: A sad nose pokes through the wire. “No visitors!” shouts the guard.
        do: Get past {guard}, and talk to {friend}.
        test: {stat: cute, difficulty: medium, skill: sweet-talk}
        success: They get five minutes, and see that {friend} is wet to the middle.
        failure: They must win a Catfight, or whisper through a knothole.
        secret: "{guard} dozed off last night, and dreamed of a big striped ghost in a nightshirt."
        foes: [guard]
        moments:
          abandoned-kitten: "{hero} has been blamed for things too. {friend} will whisper one clue: “He was asleep.”"
          soldiers-child: "{guard} once served under {hero}’s parent, and cannot say no."
      barn:
        name: the show barn
        symbol: barn
        aloud: A wide, smooth track runs out of the door. Whoever moved this was much stronger than your friend.
        do: Hunt for clues, and follow the track.
        test: {stat: smart, difficulty: medium, skill: see-and-search}
        success: They find a huge slipper marked J. The track swerves round the pond, to a green door.
        failure: They follow the track into the pond, then on to a green door. Tick a clock.
        secret: Small prints run beside the big ones, always on the side nearest the water.
        moments:
          talk-to-trees: "The apple tree saw it all, and tells {hero}: “He was snoring the whole way.”"
          country-kitten: "{hero} knows badger prints, even in slippers."
          kitty-merchant: "{hero}’s scales prove that {friend} could never have moved it."
      home:
        name: the green door
        symbol: burrow
        hidden: true
        aloud: The sign says “{judge}”. Snores shake the windows. Inside, something enormous is tucked up in the spare bed.
        do: Tiptoe in during the judge’s nap, and get some proof.
        test: {stat: strong, difficulty: medium, skill: move-silently}
        success: It is {prize}, in a nightcap. They take the other slipper, full of {prize.bit}.
        failure: Fast asleep, he tucks a Kitten in beside {prize}. Tick a clock while it wriggles out.
        secret: A lullaby always starts him walking.
        moments:
          apprent-hiss: "{hero} can oil the squeaky door, and later invent a sleepwalking alarm."
      court:
        name: the court under the oak
        symbol: tree
        aloud: “Order!” growls the judge, who is wearing odd shoes. “Has anybody anything to say?”
        do: Make the case. Let each Kitten give one piece of proof, and give advantage for the slipper.
        test: {stat: smart, difficulty: medium, skill: knowledge-of-laws-and-legends}
        success: He turns pink, finds himself guilty, and thanks {friend}.
        failure: “Nonsense!” It is a Catfight of words, unless they sing him to sleep and show everyone.
        secret: He is fair above all. Told in private, he owns up by himself.
        foes: [sleeper]
        moments:
          young-noble: "By an old law, one of noble birth may stop a trial to call a witness. That is {hero}."
    talk:
      name: "{friend}"
      at: jail
      about: A muddy {friend.kind} who is hopeless at lying.
      says: I can’t tell you who. He’d be so embarrassed.
      wants: To go home without hurting anybody.
      knows: Who did it, and that his eyes were shut.
    twist: The thief is the judge, and he does not know it. {friend} is in jail for saving his life.
    if_nobody_acts:
      - The hens on the jury make up their minds.
      - The trial begins without them.
      - "{friend} is sent away, and that night the judge walks into the pond."
    reward: The first slice of {prize}, and a paper from the judge that gets them out of trouble, once.
