# All of this is sheetgen's own writing. A test has the ids of a stat, a target and a skill that helps.

plots:
  late-letter:
    title: The Very Late Letter
    land: steppe
    roles:
      xp: &xp ["{rules.experience.quest.dice} × {rules.experience.quest.times} experience"]
      town: [Lastlamp, Three Wells, Little Meridian]
      post:
        - {name: Postmistress Okra, manner: "who has never lost a parcel, only mislaid them"}
        - {name: Postmaster Fresnel, manner: who stamps things when he is nervous}
      soldier:
        - {foe: war_strider, name: the war strider, sign: a footprint as big as a wagon}
        - {foe: vending_golem, name: the army’s canteen golem, sign: a trail of dented cans}
      thieves:
        - {foe: dust_bandit, name: the dust bandits, home: the bandits’ camp, symbol: campfire}
        - {foe: tumblegrin, name: the tumblegrins, home: the thorn hollow, symbol: thicket}
    hook: >-
      The gates of {town} are shut, and everyone is packing. A machine from the old war has woken, and it has announced
      that it will capture the town at sunset. The mayor will pay anyone who can change its mind.
    truth: >-
      The war ended nine hundred years ago, but the letter that told {soldier} so was never delivered.
      {post} found it last week, and lost the mailbag to {thieves}.
    places:
      office:
        name: the post office
        symbol: shop
        aloud: Sacks of letters rise to the rafters. Behind them, somebody is trying very hard not to be in.
        do: Search the old register for anything addressed to the army.
        test: {stat: thought, target: easy, skill: project_management}
        success: One letter, marked URGENT, went out last week. {post} confesses.
        failure: The sacks fall on them, for 1 Life. Digging them out, {post} confesses.
        secret: A postal cap hangs by the door. Old machines have great respect for it.
        moments:
          project_management: "{hero} sees at a glance that one line of the register has been rubbed out."
      camp:
        name: "{thieves.home}"
        symbol: "{thieves.symbol}"
        aloud: Envelopes blow past you like leaves. One, ahead, has a red seal the size of a plate.
        do: Get the letter back from {thieves} in one piece.
        test: {stat: agility, target: moderate, skill: contortionist}
        success: They slip away with it, unseen.
        failure: They have half, and must fight or bargain for the rest.
        secret: "It says: “War over. Everybody lost. Please come home.”"
        foes: [thieves]
      field:
        name: the old battlefield
        symbol: bones
        aloud: Purple grass grows through a thousand helmets. Across it runs {soldier.sign}.
        do: Follow the trail, and cross without setting off the buried alarms.
        test: {stat: aura, target: moderate, skill: the_war}
        success: They feel where not to tread, and find a general’s medal.
        failure: A siren wails, for 1 Aura each. They are expected now.
        secret: The helmets are in tidy rows. Someone has been polishing them.
      post:
        name: the last outpost
        symbol: tower
        aloud: "A huge eye swivels down. “HALT. STATE YOUR RANK AND BUSINESS.”"
        do: Deliver the letter to {soldier}, properly, and get it signed for.
        test: {stat: charisma, target: hard, skill: protocol}
        success: It reads the letter twice, and sits down.
        failure: It suspects a trick and attacks, until someone reads the letter aloud.
        secret: The postal cap or the medal gives advantage. It cannot leave its hill before sunset.
        foes: [soldier]
    talk:
      name: "{post}"
      at: office
      about: Keeper of the mail, {post.manner}.
      says: It isn’t late. It is merely not there yet.
      wants: Nobody in {town} to learn whose fault this is.
      knows: Where {thieves} ran off with the bag, and that the letter must be signed for.
    twist: >-
      “Home” is {town}, which was built on the machine’s barracks. It will come at sunset either way, and the heroes
      must persuade a frightened town to open the gates and welcome it.
    if_nobody_acts:
      - The townsfolk leave in a long line, with their hens.
      - At sunset, {soldier} walks through the gates without opening them.
      - It guards the empty town for ever, and the road is closed.
    reward: A sack of unclaimed parcels, free post for life, and {xp} each.

  egg:
    title: The Egg in Wagon Three
    land: steppe
    roles:
      xp: *xp
      boss:
        - {name: Madam Saffron, manner: who wears all her hats at once}
        - {name: Uncle Borlotti, manner: "who weighs everything, even compliments"}
      label: [pickled melon, antique globe, very large cheese]
      buyer: [the Porcelain Circus, the Duke of Omelettes, a collector of loud things]
      mother: [{foe: thunderhorn, name: the thunderhorn}]
      hunters:
        - {foe: glass_jackal, name: the glass jackals, sign: "Something glints in the reeds, and chimes softly"}
        - {foe: dust_bandit, name: the dust bandits, sign: Three large hats are hiding in the reeds}
    hook: >-
      For two nights the ground has shaken behind your caravan, and it is getting closer. This morning, a crate in
      wagon three hiccupped. The label says “One {label}”.
    truth: >-
      {boss} took a thunderhorn’s egg, to sell to {buyer}. It is hatching, and its mother is half a day behind.
      The nearest safe place to hand it back is its own nest.
    places:
      wagon:
        name: the third wagon
        symbol: wagon
        aloud: The crate bursts. A wet, three-horned baby the size of a pony looks at you with love.
        do: Catch the calf before it eats the cargo.
        test: {stat: strength, target: moderate, skill: mule_whispering}
        success: It decides that this hero is its mother, and follows them anywhere.
        failure: It flattens them, for 1 Life, and then decides the same.
        secret: It will do anything for beans, and it squeals when left alone.
        moments:
          mule_whispering: The calf is only a mule with extra corners. {hero} knows just where to scratch.
      ford:
        name: the violet ford
        symbol: river
        aloud: The river runs fast and smells of ink. {hunters.sign}.
        do: The calf hates water. Get it across before {hunters} close in.
        test: {stat: endurance, target: moderate, skill: fishing}
        success: All reach the far bank, and can choose whether to stand or run.
        failure: The calf sits down in midstream, and {hunters} attack.
        secret: One squeal from the calf gets a far-off bellow, and the foes test morale at once.
        foes: [hunters]
      nest:
        name: the warm crater
        symbol: pit
        aloud: Steam curls round a nest of whole trees. Behind you, a hill that was not there before lowers its horns.
        do: Stand still, and coax the calf to go to {mother}.
        test: {stat: aura, target: hard, skill: storytelling}
        success: She sniffs the calf, then each hero, and lies down.
        failure: Someone bolts and she attacks. After one round, the calf gets in the way.
        secret: She is short-sighted. Whoever rolls in the nest smells like family, and has advantage.
        foes: [mother]
    talk:
      name: "{boss}"
      at: wagon
      about: The caravan’s owner, {boss.manner}.
      says: It was lying about! In a nest! Anyone might have tripped over it!
      wants: To be out of debt, and not to be trodden on.
      knows: The way back to the crater, and that the mother always returns there at dusk.
    twist: >-
      There were two eggs. The second is under {boss}’s bed, and {mother} can count. Someone has to race back, or
      talk her into a peaceful visit.
    if_nobody_acts:
      - The calf eats the caravan’s beans, then its tents.
      - Its squeals bring {hunters} by night.
      - At dawn {mother} arrives, and there are no more wagons.
    reward: Pieces of eggshell that make shields (+2), a herd that comes once when called, and {xp} each.

  rain:
    title: Who Stole the Rain?
    land: farm
    roles:
      xp: *xp
      village: [Dry Socks, Pulse, Nine Beans]
      crop: [singing beans, blue coffee bushes, lamp melons]
      keeper:
        - {name: Old Zenobia, manner: who has not had a visitor in eleven years}
        - {name: Brother Kelvin, manner: who talks to the weather as if it were a dog}
      thirsty:
        - {foe: tumblegrin, name: the tumblegrins}
        - {foe: toadstool_monk, name: the toadstool monks}
      drinker: [{foe: sky_jelly, name: the sky jelly}]
    hook: >-
      It has rained on {village} every day at four, for as long as anyone recalls. Nine days ago the cloud did not
      come. The {crop} are wilting, and there is no water to spare for your mules until it is found.
    truth: >-
      The cloud is made by an old machine on the mesa. {keeper}, who tends it, lit a stove up there, and the warmth drew
      a sky jelly. It sits on the chimney and drinks each cloud as it comes out.
    places:
      fields:
        name: the cracked fields
        symbol: field
        aloud: The plants lie flat and whisper. All their leaves point the same way, like fingers.
        do: Find out what the plants know.
        test: {stat: aura, target: easy, skill: phytomancy}
        success: They smell water under the old well, and a way up inside the mesa.
        failure: The thirst is catching, for 1 Endurance. A child points to the well.
        secret: A pipe runs under the fields, from the well towards the mesa.
        moments:
          legume_farming: "{hero} can keep the crop alive one more day with shade and dew, and the village will not forget it."
      well:
        name: the old well
        symbol: well
        aloud: At the bottom is one last puddle, and a door. Shapes huddle round the puddle and glare.
        do: Climb down, and get past {thirsty} to the door.
        test: {stat: agility, target: moderate, skill: spelunking}
        success: They land softly, with time to talk or to pour a drink.
        failure: They land in the puddle, and {thirsty} attack.
        secret: They only want water. Promised rain, they stand aside.
        foes: [thirsty]
      stairs:
        name: the thousand steps
        symbol: stairs
        hidden: true
        aloud: Steps wind up inside the rock. From far above comes a smell of toast.
        do: Make the climb, and meet {keeper} at the top.
        test: {stat: endurance, target: moderate, skill: packing}
        success: They arrive with breath enough to be polite, and are given toast.
        failure: They arrive on all fours, and each loses 1 Endurance.
        secret: A table is laid for twelve, and thick with dust.
      works:
        name: the cloud works
        symbol: machine
        aloud: A brass chimney puffs out a small, perfect cloud. Something huge and wobbly goes slurp.
        do: Carry the hot stove out along the ridge, to lure {drinker} away.
        test: {stat: strength, target: moderate, skill: oldtech}
        success: It drifts after the stove, and the next cloud gets free.
        failure: The stove spills, and {drinker} attacks until beaten or lured off.
        secret: It holds nine days of rain. Led over the fields and tickled, it lets go.
        foes: [drinker]
    talk:
      name: "{keeper}"
      at: stairs
      about: The keeper of the cloud works, {keeper.manner}.
      says: Oh, has it stopped? I hadn’t noticed. Do stay. Stay for ages.
      wants: Company, and to hear that the rain is appreciated.
      knows: That the jelly follows warmth, and how to unbolt the stove.
    twist: >-
      {keeper} could have put the stove out on the first day, but hoped that a drought would bring a visitor. Unless
      the village promises to call, it will all happen again.
    if_nobody_acts:
      - The last puddle dries, and {thirsty} come up into the streets.
      - The {crop} turn to dust.
      - The village leaves, and the jelly grows as big as the mesa.
    reward: A small cloud on a string, which rains one flask a day, and {xp} each.

  broadcast:
    title: Do Not Touch That Dial
    land: hills
    roles:
      xp: *xp
      show:
        - {name: Bedtime for Beasts, end: the last page of a story about a brave mule}
        - {name: The Farmyard Hour, end: the last verse of a song about clover}
        - {name: Hoofbeats at Midnight, end: the answer to a riddle about carrots}
      herder:
        - {name: Little Pinto, manner: "aged nine, with wax in both ears"}
        - {name: Granny Sarnai, manner: who is too deaf to be enchanted}
      ghost: [{foe: radio_ghost, name: the radio ghost}]
      thief:
        - {foe: tin_magpie, name: the tin magpie, home: the scrap nest, symbol: nest, look: A nest of forks and wire sways on a pylon}
        - {foe: cottage_crab, name: the cottage crab, home: the house with legs, symbol: cottage, look: A cottage hung with shiny junk turns to face you}
    hook: >-
      At midnight, every mule in your caravan lifted its ears, slipped its rope and walked into the hills. On the wind
      you hear a crackly voice: “And now, {show}.” Without mules, you are going nowhere.
    truth: >-
      A radio ghost is trying to finish its last programme, and animals cannot resist it. It always breaks off just
      before the end and starts again, because {thief} took the silver reel that holds the ending.
    places:
      trail:
        name: the hoofprint road
        symbol: signpost
        aloud: Mules, goats and one tortoise have all passed this way. The voice is very soothing. Your feet agree.
        do: Follow the tracks without falling under the spell.
        test: {stat: aura, target: moderate, skill: navigation}
        success: They notice that the programme always stops at the same word.
        failure: They wake up grazing, less 1 Aura, as {herder} shakes them.
        secret: A ribbon of silver tape is caught on the signpost. It leads to {thief}.
      hoard:
        name: "{thief.home}"
        symbol: "{thief.symbol}"
        aloud: "{thief.look}. Right on top, a silver reel spins in the wind."
        do: Climb up and take the reel from {thief}, or swap something for it.
        test: {stat: agility, target: moderate, skill: archaeology}
        success: They get the reel, and one other shiny thing of their choice.
        failure: They get the reel, but with a clatter, and {thief} attacks.
        secret: The label on the reel says “{show}, part two of two”.
        foes: [thief]
      mast:
        name: the leaning mast
        symbol: tower
        aloud: Two hundred animals sit in rows, thin and spellbound. In a glass booth, a flicker clears its throat.
        do: Get into the booth, and thread the reel while {ghost} is on the air.
        test: {stat: thought, target: moderate, skill: oldtech}
        success: The reel turns. Read the twist.
        failure: Feedback howls, and {ghost} attacks until someone says sorry. Then read the twist.
        secret: Beating the ghost only silences it until tomorrow’s midnight.
        foes: [ghost]
        moments:
          storytelling: "{hero} has heard a version of this one, long ago, and knows how such things ought to end."
    talk:
      name: "{herder}"
      at: trail
      about: A goatherd, {herder.manner}.
      says: They won’t eat, they won’t drink. They just want to know what happens.
      wants: Forty goats back, and especially the one called Duchess.
      knows: That it began when {thief} was seen leaving the mast with something round.
    twist: >-
      The reel is blank: the ending was never recorded. The ghost turns the microphone to the heroes. They must make up
      {show.end}, live. Whatever the players say is right.
    if_nobody_acts:
      - Beasts arrive from three more caravans.
      - The signal grows, and children start to walk in their sleep.
      - Every road is lined with wagons that will never move.
    reward: The mules, a pocket radio on which the ghost answers one question a week, and {xp} each.

  exact-change:
    title: Exact Change Only
    land: hills
    roles:
      xp: *xp
      gorge: [the Long Drop, Echo’s Larder, the Great Crack]
      trader:
        - {name: Honest Gamboge, manner: who smiles with more teeth than seem needed}
        - {name: Auntie Quince, manner: who charges for directions by the word}
      goods: [ice sculptures, ripe peaches, birthday cakes]
      golem: [{foe: vending_golem, name: the vending golem}]
      guards:
        - {foe: stray_vome, name: the stray vomes}
        - {foe: toadstool_monk, name: the toadstool monks}
        - {foe: glass_jackal, name: the glass jackals}
    hook: >-
      The only bridge over {gorge} is blocked by a metal giant, which roars “INSERT COIN” and throws cans. Thirty
      wagons are waiting. Yours is full of {goods}, and the day is getting hot.
    truth: >-
      The golem stood harmlessly in a ruined station until {trader} dragged it to the bridge and jammed its slot with
      gum. Now it cannot make a sale, and {trader} is getting rich from the queue.
    places:
      queue:
        name: the queue
        symbol: market
        aloud: The queue has been here so long that it has a mayor. One stall sells water, shade and places in the queue.
        do: Ask about, and find out who gains from all this.
        test: {stat: charisma, target: easy, skill: profiteering}
        success: The stall opened a day before the golem came. Drag marks lead from it to a ruin.
        failure: They lose an item in a bad bargain, but notice drag marks that lead to a ruin.
        secret: "{trader} chews pink gum all the time."
      station:
        name: the buried station
        symbol: ruin
        aloud: On a dusty platform is one clean square, where something heavy stood. Things stir in the ticket office.
        do: Get the service key from the ticket office, where {guards} have moved in.
        test: {stat: agility, target: moderate, skill: archaeology}
        success: They hook out the key, with nobody the wiser.
        failure: They grab the key, but lean on the bell, and {guards} attack.
        secret: A rope and pink gum wrappers lie by the clean square. The key gives advantage at the bridge.
        foes: [guards]
      bridge:
        name: the bridge
        symbol: bridge
        aloud: "“INSERT COIN,” it booms. And then, much more quietly: “please.”"
        do: One hero keeps {golem} talking, while another tests to clear its slot.
        test: {stat: thought, target: hard, skill: oldtech}
        success: Out comes a fist of pink gum. It sells one can, and weeps with joy.
        failure: It cries “VANDAL” and attacks. Each round, a hero may try again.
        secret: No coin works until the slot is clear. It never aims at a customer who is choosing.
        foes: [golem]
        moments:
          marketing: "{hero} speaks its language. Any talk of special offers holds the golem spellbound for a round."
    talk:
      name: "{trader}"
      at: queue
      about: The only stallholder, {trader.manner}.
      says: A terrible business. Terrible. Will you be wanting the weekly rate?
      wants: Three more days of queue, and then to slip away.
      knows: Everything, and admits it if shown the gum. The golem’s key is still at the station.
    twist: >-
      Once it is mended, the golem will not budge: it has never had so many customers. The heroes must find it a better
      pitch. There is a stall that may soon be vacant.
    if_nobody_acts:
      - The price of water doubles, and the {goods} begin to drip.
      - Some drivers try to rush the bridge, and lose their wagons.
      - The golem stamps in despair, and the bridge falls.
    reward: First place in the queue, six cans of ancient fizz that each heal 2 Life, and {xp} each.

  coffee:
    title: Coffee for the Cat
    land: town
    roles:
      xp: *xp
      cat: [Lady Velvet the Ninth, Lord Marmalade, Her Softness the Archduchess]
      city: [Purrsepolis, the Violet Gate, High Cushion]
      servant:
        - {name: Tiborc, manner: covered in cat hair and close to tears}
        - {name: Marzipan, manner: who has not sat down in six years}
      thief:
        - {foe: tin_magpie, name: the tin magpie, sign: a small tin feather}
        - {foe: sky_jelly, name: the sky jelly, sign: a smear of warm slime}
      cellar:
        - {foe: toadstool_monk, name: the toadstool monks}
        - {foe: stray_vome, name: the stray vomes}
    hook: >-
      No caravan leaves {city} without a paw print from {cat}, who gives none before the morning coffee. The golden pot
      has vanished, and the guards have decided that you look like the sort who take pots. You have until noon.
    truth: >-
      {servant} left the hot pot on the roof on purpose, hoping for one morning off, and {thief} carried it away.
      The ceremony needs the pot, and a sack of beans from the vaults. But the cat has a secret: see the twist.
    places:
      palace:
        name: the cushion palace
        symbol: castle
        aloud: On a hill of cushions lies a cat in a crown. It looks at you, and slowly pushes a vase off the edge.
        do: Win leave to search the palace.
        test: {stat: charisma, target: moderate, skill: cat_grooming}
        success: They may go anywhere. By the roof hatch they find {thief.sign}.
        failure: A scratch, for 1 Life. {servant} bandages it, and whispers about the roof.
        secret: The hatch was unbolted from inside, by someone with thumbs.
        moments:
          cat_grooming: "{hero} spots a tangle behind the royal ear. Whoever combs it out may ask one favour."
      roofs:
        name: the chimney forest
        symbol: rooftop
        aloud: A thousand chimneys, with a cat asleep on each. On the tallest, something gold is winking.
        do: Cross the tiles, and get the pot away from {thief}.
        test: {stat: agility, target: moderate, skill: contortionist}
        success: They snatch it, without waking a single cat.
        failure: They tread on a tail, and {thief} drops the pot and attacks.
        secret: The pot is empty, but has a ring of dried cream inside and no coffee stain at all.
        foes: [thief]
      cellar:
        name: the bean vaults
        symbol: door
        aloud: Sacks of the royal blend stretch into the dark. Not one has ever been opened, and somebody lives in them.
        do: Haul out a sack, without upsetting {cellar}.
        test: {stat: strength, target: moderate, skill: coffee_making}
        success: They get a sack, and see that the oldest is dated sixty years ago.
        failure: The stack falls, and {cellar} attack. A sack rolls to the door.
        secret: A well-worn path leads past the coffee to a small churn.
        foes: [cellar]
    talk:
      name: "{servant}"
      at: palace
      about: The royal pourer, {servant.manner}.
      says: I only put it down for a moment. On the roof. As one does.
      wants: One day off, and not to be found out.
      knows: Which way the pot went, and that the ceremony needs beans from the vaults, for show.
    twist: >-
      {cat} loathes coffee, and has always been served cream in secret. Pour real coffee before the court, and the cat
      must drink it or be shamed. Heroes who save the royal dignity can name their price.
    if_nobody_acts:
      - At noon, the heroes’ wagons are seized and used as scratching posts.
      - The gates stay shut, and the markets run out of fish.
      - "{servant} is found out, and banished to the dog country."
    reward: A pass with a paw print that opens any city gate, a day off for {servant}, and {xp} each.

  moving-house:
    title: The Inn That Left
    land: shore
    roles:
      xp: *xp
      inn: [the Jolly Eclipse, the Mule and Moon, the Last Dumpling]
      host:
        - {name: Mother Kumquat, manner: "in a nightcap, still holding a door key"}
        - {name: Big Valdemar, manner: who keeps wiping a counter that is not there}
      sleeper: [Grandfather, the baby, a very important judge]
      crab: [{foe: cottage_crab, name: the cottage crab}]
      pickers:
        - {foe: dust_bandit, name: the dust bandits, look: Three figures are trying on your spare clothes}
        - {foe: glass_jackal, name: the glass jackals, look: "A ham floats past, in a set of glass teeth"}
        - {foe: tumblegrin, name: the tumblegrins, look: "Two balls of thorns roll by, wearing your socks"}
    hook: >-
      You stabled your mules, left your packs at {inn} and stepped out to see the stars. When you turn round, there is
      a cellar, a doormat and no inn. Upstairs in it, {sleeper} was asleep.
    truth: >-
      A cottage crab outgrew its old house and took the inn. It is walking to the Glass Sea, as it does once in its life,
      and will wade in at dawn. It has no idea that anybody is home.
    places:
      yard:
        name: the inn yard
        symbol: cottage
        aloud: In the yard stands a small, cracked cottage that was not there before. It is still warm, and smells of crab.
        do: Search the cast-off cottage, to learn what took the inn and why.
        test: {stat: thought, target: easy, skill: masonry}
        success: It split from inside. Its owner wants stone walls and a round door.
        failure: The roof falls in, for 1 Life. The tracks outside are plain enough.
        secret: The walls are scratched with pictures of a tall tower with a light on top.
      dunes:
        name: the spilled luggage
        symbol: boxes
        aloud: Spoons, pillows and your own packs lie strewn along the dunes. {pickers.look}.
        do: Get the packs back from {pickers}, without losing the trail.
        test: {stat: strength, target: moderate, skill: packing}
        success: They scoop up everything, and a rope ladder for advantage at the inn.
        failure: They are too slow, and must fight or leave an item each.
        secret: The inn’s dinner gong lies here. The crab stops for a round whenever it is struck.
        foes: [pickers]
      inn:
        name: the walking inn
        symbol: house
        hidden: true
        aloud: The inn sways along the beach on eight legs, with its sign swinging. From a window comes a snore.
        do: Climb aboard past the claws, and fetch {sleeper} or take the chimney and steer.
        test: {stat: agility, target: moderate, skill: safe_driving}
        success: They are in. Leaning on the chimney turns {crab} left or right.
        failure: They are in, but {crab} attacks until someone leans on the chimney to steer.
        secret: The inn pinches. It is square, and the crab is not.
        foes: [crab]
      light:
        name: the empty lighthouse
        symbol: lighthouse
        aloud: At the edge of a sea as still as glass stands a round stone tower. Its door is choked with sand.
        do: Show the crab round the tower, and talk it into moving house.
        test: {stat: charisma, target: moderate, skill: marketing}
        success: It sets the inn down gently, and backs into the tower with a sigh.
        failure: It agrees only when the lamp is lit, and the tide is already at the inn’s step.
        secret: The lamp still works, if someone climbs up and kicks it.
    talk:
      name: "{host}"
      at: yard
      about: The innkeeper, {host.manner}.
      says: Forty years, and it has never once gone out without me.
      wants: To have {sleeper} back first, and the inn second.
      knows: That such crabs make for the sea, and that there is an empty lighthouse on the way.
    twist: >-
      {sleeper} wakes, loves the ride and will not get off. And once the crab has moved out, the inn is ten miles from
      the road. Can the heroes convince {host} that a sea view is good for trade?
    if_nobody_acts:
      - The heroes’ packs are picked clean by {pickers}.
      - At dawn the crab wades in, up to the bedroom windows.
      - The inn becomes an island, with {sleeper} on the roof.
    reward: Free beds at {inn} for ever, a lighthouse that comes when whistled for, and {xp} each.

  race:
    title: The Great Wagon Race
    land: steppe
    roles:
      xp: *xp
      prize: [the only well for forty miles, the orchard of glass pears, the hot springs]
      driver:
        - {name: Ildiko Longwhip, manner: with one leg in plaster and plenty of advice}
        - {name: Old Dynamo, manner: who has come second nineteen times}
      rival: [Baron Cinnabar, the Countess Parallax, Chairman Tungsten]
      hired:
        - {foe: dust_bandit, name: the dust bandits, pay: a promise that has not been kept}
        - {foe: stray_vome, name: the stray vomes, pay: a box of bolts that do not fit}
      beast:
        - {foe: thunderhorn, name: the thunderhorn, look: A three-horned hill is dozing across the track}
        - {foe: sky_jelly, name: the sky jelly, look: "A curtain of stings hangs across the track, from something overhead"}
    hook: >-
      Once a year the steppe races for {prize}, and the village team always shares it with everyone. This year
      {rival} has entered, and has brought a fence. The village’s driver has just had an accident. Can you drive?
    truth: >-
      {rival} has loosened wheels, turned a signpost and hired {hired}. Count the heroes’ successes: with two or more
      before the last hill, they reach it level, and have advantage there.
    places:
      start:
        name: the starting line
        symbol: wagon
        aloud: Drums, flags and frying onions. Your wagon is called the Turnip. Next to it purrs something long and gold.
        do: Look the Turnip over, in the minute before the flag drops.
        test: {stat: thought, target: moderate, skill: safe_driving}
        success: They find a sawn axle pin, and swap it in time.
        failure: A wheel comes off at the start. They mend it, and set off last.
        secret: There is gold paint on the saw marks.
      canyon:
        name: Whistling Canyon
        symbol: rocks
        aloud: The signpost points into a canyon that is not on your map. A rope jerks tight across the way.
        do: Break through the ambush by {hired}.
        test: {stat: strength, target: moderate, skill: tactics}
        success: The rope snaps, and the canyon turns out to be a short cut.
        failure: The wagon stops dead, and they must fight or talk.
        secret: They were paid with {hired.pay}, and would gladly change sides.
        foes: [hired]
      flats:
        name: the salt flats
        symbol: crystal
        aloud: "{beast.look}. The gold wagon has tried to barge past, and lies on its side."
        do: Creep past {beast}. Then choose whether to stop for {rival}, who is calling for help.
        test: {stat: agility, target: moderate, skill: mule_whispering}
        success: They pass without a sound, and can pull the rival clear at no risk.
        failure: A mule sneezes, and {beast} attacks for two rounds, until they are clear.
        secret: Helped or not, {rival} is soon back in the race. Note what the heroes chose.
        foes: [beast]
      hill:
        name: Heartbreak Hill
        symbol: hill
        aloud: The finish is at the top, and the mules have sat down. Everybody out and push!
        do: Every hero tests. The Turnip wins if at least half succeed.
        test: {stat: endurance, target: moderate, skill: packing}
        success: They win by a mule’s nose.
        failure: They come second, but proof of cheating will sway the judges.
        secret: The sawn pin is proof, and so is any witness from the canyon.
    talk:
      name: "{driver}"
      at: start
      about: The village’s driver, {driver.manner}.
      says: She pulls to the left, she hates hills, and you must never call her slow.
      wants: To see the Turnip win, whoever is driving.
      knows: That the accident was no accident, and that the rules never mention the wagon finishing.
    twist: >-
      The prize goes to the first person over the line, not the first wagon. {rival} knows it, and leaps off to sprint.
      A rival who was rescued on the flats hesitates, just long enough for a hero to dive.
    if_nobody_acts:
      - "{rival} wins at a stroll."
      - By evening there is a fence round {prize}, and a ticket booth.
      - By next year there is no village to enter a team.
    reward: The Turnip itself, a cup big enough to bathe in, and {xp} each.

  beanstalk:
    title: The Bean That Would Not Stop
    land: farm
    roles:
      xp: *xp
      farmer:
        - {name: Farmer Haricot, manner: who is proud and horrified by turns}
        - {name: Widow Fava, manner: who only wanted to beat her sister at the show}
      lost: [the schoolhouse, the village bakery, your best wagon]
      tune: [a lullaby, a slow waltz, a counting song]
      tenders:
        - {foe: toadstool_monk, name: the toadstool monks, why: because they love the bean’s shade}
        - {foe: stray_vome, name: the stray vomes, why: because nobody has told them to stop}
      flier:
        - {foe: sky_jelly, name: the sky jelly}
        - {foe: tin_magpie, name: the tin magpie}
    hook: >-
      Last night {farmer} planted one bean. This morning it is a mile high, and {lost} has gone up with it. You can hear
      the stalk creak as it grows, and it has begun to lean towards the village.
    truth: >-
      The bean came from an old sky farm, and is trying to climb home. Its roots have found a buried tank of plant food,
      which {tenders} keep pumping, {tenders.why}.
    places:
      farm:
        name: the bean field
        symbol: field
        aloud: The stalk is as wide as a barn. A tendril takes your hat, looks at it and puts it back.
        do: Ask the bean what it wants, or read the seed packet.
        test: {stat: aura, target: moderate, skill: phytomancy}
        success: It is homesick, and looking for something above the clouds.
        failure: It hugs them, for 1 Life. The packet says “Sky Farm Six. Do not feed.”
        secret: A gap between the roots leads down, and something below goes thump, thump.
      roots:
        name: the root cave
        symbol: cave
        aloud: White roots drink from a glowing green pool. Two shapes work a pump, up and down.
        do: Shut the great rusty valve, whatever {tenders} think.
        test: {stat: strength, target: moderate, skill: legume_farming}
        success: The pool drains, and the stalk stops growing. It still leans.
        failure: It shuts with a shriek, and {tenders} attack.
        secret: A flask of the green stuff makes the bean grow ten yards, wherever it is poured.
        foes: [tenders]
      leaves:
        name: the high leaves
        symbol: tree
        aloud: The village is a crumb below you. Here is {lost}, wedged in a fork, and something is circling it.
        do: Climb up, and rig a way down for {lost} while {flier} pesters them.
        test: {stat: endurance, target: moderate, skill: spelunking}
        success: A big leaf makes a fine parachute.
        failure: It floats down, but each hero loses 1 Endurance, and {flier} attacks.
        secret: From here they can see an island in the sky, just beyond the tip of the stalk.
        foes: [flier]
      island:
        name: Sky Farm Six
        symbol: garden
        hidden: true
        aloud: A garden floats in the blue, full of empty bean poles. The tip of the stalk strains towards it, and falls short.
        do: Leap the gap with a rope, and tie the bean to its pole.
        test: {stat: agility, target: moderate, skill: contortionist}
        success: The stalk pulls straight, and bursts into flower.
        failure: The bean catches them, but the rope is lost. The green stuff, or a chain of heroes, will do.
        secret: A speaker here still plays {tune}. The bean sways in time, and grows calm.
    talk:
      name: "{farmer}"
      at: farm
      about: The grower, {farmer.manner}.
      says: I gave it one cup of water and a few kind words.
      wants: The village safe, and the bean not chopped down.
      knows: That the seed fell out of a clear sky, and that the field has always thumped at night.
    twist: >-
      While the heroes climb, the villagers lose their nerve and start chopping. Someone must get word down a mile of
      stalk, and quickly.
    if_nobody_acts:
      - Beans the size of cows begin to drop.
      - The roots lift the road, and no wagon can pass.
      - At dusk the stalk falls, along the whole length of the high street.
    reward: A farm in the sky to rest at, three beans that each grow a ladder in a minute, and {xp} each.

  straight-road:
    title: The Perfectly Straight Road
    land: steppe
    roles:
      xp: *xp
      home:
        - {name: the Library of Tents, label: the Library of Tents, symbol: tent}
        - {name: the oldest tree on the steppe, label: the oldest tree, symbol: tree}
        - {name: the Home for Retired Mules, label: the Home for Retired Mules, symbol: barn}
      elder:
        - {name: Warden Hyssop, manner: who plans to lie down in front of it}
        - {name: Doctor Almaz, manner: who has written it eleven stiff letters}
      spill: [coffee, jam, candle wax]
      crew: [{foe: stray_vome, name: the stray vomes}]
      clerk:
        - {foe: radio_ghost, name: the radio ghost, look: A voice in the air says that your call is important}
        - {foe: vending_golem, name: the office’s vending golem, look: A tall machine blocks the hall and demands your order}
    hook: >-
      A road is building itself across the steppe, black, smooth and perfectly straight. It has gone through a hill and
      a lake without slowing. Tomorrow morning it will go through {home}, and {elder} begs you to stop it.
    truth: >-
      A crew of vomes is following a plan from the old Ministry of Roads, and only a stamped plan can change its course.
      The road was meant to bend. A blot of {spill} hides the curve.
    places:
      home:
        name: "{home.label}"
        symbol: "{home.symbol}"
        aloud: A line of little red flags runs up to this place, through the middle of it and out the other side.
        do: Survey the land, and find a better way for the road to go.
        test: {stat: thought, target: easy, skill: navigation}
        success: Old marker stones curve round to the east. The road was meant to miss.
        failure: It takes hours in the sun, for 1 Endurance, before they trip on a marker stone.
        secret: Moving the flags does nothing. The crew puts them back, with a note.
      works:
        name: the end of the road
        symbol: machine
        aloud: Tar bubbles and rollers groan. Two half-metal workers consult a stained sheet of paper, and nod.
        do: Borrow the plan from {crew}, by posing as inspectors.
        test: {stat: charisma, target: moderate, skill: project_management}
        success: They hand it over, and take their first break in centuries.
        failure: They take the heroes for potholes, and attack. The plan blows loose.
        secret: If these two are beaten, two more come by morning. The plan says “Changes must be stamped.”
        foes: [crew]
        moments:
          vome_tech: "{hero} can hear what the vomes mutter: they have hated this job for three hundred years."
      ministry:
        name: the Ministry of Roads
        symbol: ruin
        aloud: Sand fills the waiting room. The sign says “Now serving 4”, and your ticket says 9,000,006. {clerk.look}.
        do: Keep calm, get past {clerk} and stamp a corrected plan.
        test: {stat: aura, target: moderate, skill: protocol}
        success: They are shown to the stamp. It goes thunk, most satisfyingly.
        failure: Someone snaps, and {clerk} attacks. The stamp is on the desk behind it.
        secret: Ticket number 5 is under a chair. The crew will build whatever is drawn, exactly.
        foes: [clerk]
    talk:
      name: "{elder}"
      at: home
      about: The guardian of the place, {elder.manner}.
      says: I have nothing against roads. I just don’t want one in my breakfast.
      wants: To save {home}, without sending the road through anyone else.
      knows: That the crew obeys anything with a clipboard, and where the old Ministry lies.
    twist: >-
      Under the blot is a second surprise: the road ends just after the bend, and the crew is then to be scrapped. They
      spilled the {spill} themselves. Have the players draw a plan that gives them a future.
    if_nobody_acts:
      - The flags are joined by a sign that apologises for any inconvenience.
      - At dawn the road goes through {home}, and round {elder}.
      - It carries on, towards the heroes’ home town.
    reward: A fine road to wherever the heroes drew it, the Ministry’s stamp with ink for one more use, and {xp} each.

  shadows:
    title: The Shadow Market
    land: town
    roles:
      xp: *xp
      oasis: [Noon, Halfway Palms, Mirage-on-Sea]
      maker:
        - {name: Maestro Umber, manner: whose hands shake too much to work a puppet}
        - {name: Madame Nadir, manner: whose puppets were all eaten by moths}
      play: [The Mule Who Would Be King, The Moon’s Wedding, Nine Brave Dumplings]
      snipper: [{foe: tin_magpie, name: the tin magpie}]
      doormen:
        - {foe: glass_jackal, name: the glass jackals, why: have never had shadows and were promised some}
        - {foe: dust_bandit, name: the dust bandits, why: were promised speaking parts}
    hook: >-
      You wake from your nap at the oasis of {oasis} feeling oddly light. Your shadows are gone, snipped off at the
      heel. So are half the town’s. Without one, people say, you fade by the next sunrise.
    truth: >-
      {maker} has one night left to save the shadow theatre, and no cast. A tin magpie has been sent to borrow some
      shadows. Nobody told {maker} about the fading.
    places:
      palms:
        name: the napping palms
        symbol: pond
        aloud: The sun shines straight through your hand. Nearby, a metal bird is tugging at a sleeping camel’s shadow.
        do: Catch {snipper}, or follow it.
        test: {stat: agility, target: moderate, skill: fishing}
        success: They save the camel’s shadow. The bird’s tracks lead to the market.
        failure: It pecks, for 1 Life, and flaps away towards the market.
        secret: "A playbill lies in the sand: “Tonight only! {play}, with a cast of hundreds.”"
        foes: [snipper]
      market:
        name: the lamp market
        symbol: lamp
        aloud: Every stall is blazing with lamps, and the walls are bare. One small shadow hides behind a jar, shaking.
        do: Win the trust of the runaway shadow, without words. Let the players mime.
        test: {stat: charisma, target: easy, skill: puppet_theatre}
        success: It acts out the whole story, and shows them the stage door.
        failure: It bolts, and the chase to the stage door costs 1 Endurance each.
        secret: Shadows love a bright lamp, which gives advantage with them. A stallholder will lend one.
      door:
        name: the stage door
        symbol: door
        aloud: From inside comes the sound of a hundred feet making no sound. Someone is guarding the step.
        do: Get past {doormen}. Fading heroes can almost slip through the wall.
        test: {stat: aura, target: moderate, skill: contortionist}
        success: They drift through the bricks. It tickles.
        failure: They stick halfway, pop back out, and {doormen} attack.
        secret: The guards {doormen.why}. A better offer would do.
        foes: [doormen]
      stage:
        name: the shadow theatre
        symbol: tent
        aloud: On a great white sheet, your own shadow is fighting a dragon. It is much better at it than you are.
        do: Play the twist. Then every hero tests, to talk their own shadow into coming home.
        test: {stat: charisma, target: moderate, skill: storytelling}
        success: It bows, and lets itself be stitched back on.
        failure: It comes only for a promise, such as more dancing. Write that on the sheet.
        secret: The theatre’s owner sits in the front row, ready to close it if the show stops.
    talk:
      name: "{maker}"
      at: stage
      about: The last shadow puppeteer, {maker.manner}.
      says: Borrowed! Only borrowed! You weren’t using them, you were asleep.
      wants: One full house, and nobody harmed. Is horrified to hear of the fading.
      knows: How to stitch a shadow back on, and that it holds only if the shadow is willing.
    twist: >-
      The shadows are having the time of their lives, and will not leave before the last act. The villain’s part is
      unfilled, since that shadow ran away. The heroes must go on in its place.
    if_nobody_acts:
      - By dusk the heroes can be read through, and their things fall through their hands.
      - The play is a triumph, and the shadows plan a tour.
      - At sunrise, half of {oasis} is only voices.
    reward: Shadows that will each run one errand alone, seats for life, and {xp} each.

  fallen-star:
    title: A Star Wants to Go Home
    land: hills
    roles:
      xp: *xp
      star:
        - {name: Pip, title: the Shepherd’s Star}
        - {name: Number Nine, title: the Nail of the North}
        - {name: Blinky, title: the Caravan Star}
      seller: [a lamp merchant, a maker of crowns, a king who fears the dark]
      hunters:
        - {foe: dust_bandit, name: the dust bandits, want: "mean to sell it to {seller}"}
        - {foe: glass_jackal, name: the glass jackals, want: love the way that its light shines through them}
      sentry:
        - {foe: war_strider, name: the war strider}
        - {foe: radio_ghost, name: the radio ghost}
        - {foe: cottage_crab, name: the cottage crab}
    hook: >-
      Every caravan steers by {star.title}. Tonight it wobbles, says “oh dear”, and falls behind the next hill. Far out
      on the steppe, you see a hundred wagon lamps begin to go round in circles.
    truth: >-
      The star is a small, talkative machine called {star}. An ancient catapult on the mountain can throw it back, but
      only before dawn, while its place in the sky is overhead.
    places:
      crater:
        name: the smoking crater
        symbol: pit
        aloud: At the bottom of a glowing hole lies a silver ball with bent wings. “Nobody look,” it says.
        do: Lift {star} out, and find a way to carry something so hot and bright.
        test: {stat: strength, target: moderate, skill: packing}
        success: It is wrapped up snugly, and hardly any light leaks.
        failure: A burn, for 1 Life. It shines like a beacon, for disadvantage in the pass.
        secret: Nothing hit it. Its bolts were undone from the inside.
      pass:
        name: Pickpocket Pass
        symbol: rocks
        aloud: The path is narrow and very dark. “What’s that?” says the star, loudly. “And what’s that? Is that a bush?”
        do: Sneak past {hunters}, with a star that will not stop talking.
        test: {stat: agility, target: moderate, skill: tactics}
        success: They get through, and the star thinks that whispering is a wonderful game.
        failure: They are seen, and {hunters} attack.
        secret: They {hunters.want}. Unwrapped all at once, the star dazzles them for a round.
        foes: [hunters]
      gate:
        name: the launch gate
        symbol: gate
        aloud: A rusty sign says NO VISITORS. Beneath it, something that has waited a long time turns to look.
        do: Convince {sentry} that the star is expected, or draw it off.
        test: {stat: charisma, target: moderate, skill: protocol}
        success: It stands aside. It has always steered by that star too.
        failure: It attacks, but never follows anyone through the gate.
        secret: The star knows the password, and is pretending to have forgotten it.
        foes: [sentry]
      peak:
        name: the sky catapult
        symbol: mountain
        aloud: A spoon as long as a street points at the stars. There is one gap among them. The east is turning grey.
        do: Wind the catapult, and aim for the gap.
        test: {stat: thought, target: moderate, skill: navigation}
        success: Up it goes, shouting goodbye, and sticks exactly in its place.
        failure: It sticks a little to the left. All maps are now slightly wrong.
        secret: It will not work until {star} lets go of the edge of the spoon.
    talk:
      name: "{star}"
      at: crater
      about: A star the size of a pumpkin, which has only ever seen things from above.
      says: So that’s what the front of you looks like!
      wants: To touch grass, smell soup and hear a joke, before it goes back.
      knows: The way to the catapult, and every road, ruin and hiding place on the steppe.
    twist: >-
      {star} jumped. It has watched campfires for a thousand years, and nobody has ever waved. It will go back only if
      the heroes find a way for it to be less lonely.
    if_nobody_acts:
      - The star is carried off by {hunters}.
      - Dawn comes, and its place in the sky drifts out of reach for a year.
      - Caravans wander the steppe, and the towns run short of everything.
    reward: A star that winks the way whenever the heroes are lost and wave to it, and {xp} each.

moments:
  apothecary: ["At {place}, {hero} spots the makings of a tonic. It heals 2 Life, and tastes dreadful."]
  archaeology: ["{hero} can tell what stood at {place}, long ago. Let the player say, and give advantage to a plan that uses it."]
  beast_spotting: ["At {place}, {hero} reads the tracks, and learns of one foe nearby, and what it wants."]
  big_game_hunting: ["At {place}, {hero} reads the tracks, and learns of one foe nearby, and its move."]
  biomechanics: ["At {place}, a longer arm or an extra eye would help. {hero} can grow one, for a minute."]
  cat_grooming: ["A stray cat at {place} has seen everything. It tells the secret only to {hero}, in return for a combing."]
  chemistry: ["At {place}, {hero} finds two things that should never be mixed. That is one loud distraction, when wanted."]
  coffee_making: ["Spirits sag at {place}. A pot brewed by {hero} gives one friend advantage on their next test."]
  comedy: ["Things get tense at {place}. If {hero} makes the table laugh, a failed test may be rolled again."]
  contortionist: ["At {place} there is a gap that only {hero} can fold into. From there, the secret is plain to see."]
  crystal_healing: ["At {place}, a crystal that {hero} carries starts to hum. It grows louder near the secret."]
  dice_maker: ["A traveller at {place} will bet the secret on one throw. {hero} may supply the dice."]
  dream_walking: ["{hero} dreamed of {place} last night. The player may ask one question about it, and get a true answer."]
  fishing: ["At {place}, something useful lies just out of reach. {hero} can hook it: let the player say what it is."]
  foraging: ["Something tasty grows at {place}, and only {hero} knows which end to eat. It heals 1 point of a stat."]
  ghost_manners: ["A shy ghost lingers at {place}. Greeted properly by {hero}, it whispers the secret."]
  gun_running: ["{hero} knows a smugglers’ mark at {place}. Under it is a stash, with one useful tool of the player’s choice."]
  hallucination: ["At {place}, a stone starts talking to {hero}. It is rude, but it knows the secret."]
  legume_farming: ["A passing farmer at {place} trusts only {hero}, and trades the secret for advice about beans."]
  marketing: ["At {place}, ask {hero} for a slogan for the party’s plan. A good one gives it advantage."]
  masonry: ["At {place}, {hero} sees which one stone holds up the rest. It could make a way through, or block one."]
  mind_reading: ["At {place}, {hero} catches a stray thought, and learns what one foe nearby wants."]
  mule_whispering: ["The mules stop dead at {place}. Only {hero} can ask them why, and they have noticed the secret."]
  narco_herbalism: ["{hero} knows a weed at {place} whose smoke makes any one foe too dreamy to act for a round."]
  navigation: ["{hero} finds a back way into {place}, so the party sees it before being seen."]
  necromancy: ["Old bones lie at {place}. They will answer {hero} one question, and then talk about their knees."]
  nomad_raiding: ["At {place}, {hero} can ride off in a cloud of dust, and draw every eye away for a round."]
  oldtech: ["A buried panel blinks at {place}. Only {hero} can read its little faces, which give away the secret."]
  packing: ["At {place}, the party needs some ordinary thing that nobody brought. {hero} packed one."]
  parcel_running: ["{hero} once made a delivery to {place}, and remembers a way in that nobody watches."]
  phytomancy: ["The weeds at {place} are terrible gossips. They tell {hero} the secret, for a drink of water."]
  profiteering: ["{hero} notices something at {place} that is worthless here, and just what the next stranger wants."]
  project_management: ["At {place}, let {hero} give everyone a job. If they all do it, the test has advantage."]
  protocol: ["{hero} knows the old greeting for {place}. Whoever hears it must listen before they fight."]
  puppet_theatre: ["At {place}, a puppet worked by {hero} can go first, and suffer a failure in a hero’s stead."]
  safe_driving: ["The way to {place} is all bumps and bends. With {hero} driving, the party arrives with time for a second try."]
  shapeshifting: ["At {place}, fur, fins or feathers would help. Ask {hero} which, and give advantage."]
  showfighting: ["At {place}, a dazzling display by {hero} makes the next foes test morale before a blow is struck."]
  soul_juicing: ["At {place}, {hero} tastes a stray longing on the air, and learns what one foe nearby wants."]
  spelunking: ["Close to {place}, {hero} spots a crawlway that nobody else would. It is a fine place to hide, or to escape by."]
  storytelling: ["{hero} knows a tale about {place}. Let the player tell it: one detail turns out to be true."]
  surgery: ["The first time that someone is hurt at {place} or after it, {hero} can patch up 2 Life on the spot."]
  tactics: ["{hero} sees how to use the ground at {place}. In the next fight, the party goes first."]
  tea_blending: ["At {place}, {hero} has just the leaf for the mood. One cup heals 1 Aura, or loosens a tongue."]
  the_business: ["A pedlar at {place} owes money to friends of {hero}, and offers the secret in payment."]
  the_war: ["{hero} finds an old army sign at {place}. It points to a locker with a shield (+2) inside."]
  trick_riding: ["When something falls or flees at {place}, {hero} gets one throw of the lasso to catch it."]
  vome_tech: ["A small lost gadget at {place} adopts {hero}. It will fetch, scout or beep, once."]
  skill:
    - "At {place}, ask {hero} how a life of work ({skill}) could help. Any good answer gives advantage."
    - "{hero} has met something like {place} before, in the way of work ({skill}), and guesses its secret."
    - "A traveller at {place} needs what {hero} knows ({skill}), and pays with a warning of what lies ahead."
    - "At {place}, {hero} finds a lost tool of their own trade ({skill}). It gives advantage once."
  stat:
    - "At {place}, the others look to {hero}, whose {stat} may be used for the test in place of the usual stat."
    - "When a friend fails at {place}, {hero} may test {stat} to save the day."
