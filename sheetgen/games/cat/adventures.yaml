# sheetgen's own adventures. docs/adventures.md describes the keys.
# A cue is a trait, `duty`, `reputation`, `cat`, or the very words of a duty, a reputation or a trick.
# Nothing here is newer than a storybook town, so that every plot also suits the option hyrule.
moments:
  duty:
    - "At {place}, {hero} finds a sign that this trouble threatens their own duty next: “{duty}”. Ask what it is."
    - "At {place}, someone whom {hero} once helped offers a favour. Ask who. Their duty: “{duty}”."
    - "{hero} has a duty: “{duty}”. At {place}, ask what it has taught them, and make that an advantage."
    - "At {place}, a moth brings word that {hero} is wanted elsewhere: “{duty}”. Stay, or send someone?"
  reputation:
    - At {place}, a young admirer has heard of {hero}, “{reputation}”, and begs to be allowed to help.
    - At {place}, a sparrow doubts that {hero} deserves to be called “{reputation}”. Proof earns its help.
    - Ask how {hero} came to be called “{reputation}”. The same thing works again at {place}.
  cat:
    - "{hero} has napped at {place} before, and knows a way in or out. Ask what it is."
    - At {place}, someone small is in the way of harm, and only {hero} is near enough.
    - At {place}, {hero} finds an empty box. There is something useful under it. Ask what.
    - At {place}, a spider who saw everything will speak only to {hero}.
  Wrong Side: ["At {place}, a door bangs shut with the latch on the far side. {hero} can get there, with Wrong Side."]
  Pour: ["At {place}, the best view is through a crack no wider than a coin. {hero} can Pour through it."]
  Dead Weight: ["At {place}, something vital starts to slide or blow away. {hero} can sit on it, with Dead Weight."]
  Lamp Eyes: ["At {place}, the light fails at the worst moment, and everyone must follow the Lamp Eyes of {hero}."]
  It Fell: ["At {place}, something noisy stands on a high ledge. {hero} can make a fine distraction, with It Fell."]
  Pocket Sunbeam: ["At {place}, a chilled bee knows the secret but cannot speak. {hero} has a Pocket Sunbeam."]
  Thrown Mew: ["At {place}, someone is watching the way in. {hero} can draw them off, with Thrown Mew."]
  Not a Drop: ["At {place}, a bucket of water is about to tip over the party. {hero} can take it, with Not a Drop."]
  Lullaby Purr: ["At {place}, a wakeful human is about to spoil everything. {hero} knows the Lullaby Purr."]
  Just a Cushion: ["At {place}, {hero} can overhear the secret by keeping very still, with Just a Cushion."]
  Big Shadow: ["At {place}, the light falls just right for {hero} to scare somebody silly, with Big Shadow."]
  Yesterday’s Nose: ["At {place}, {hero} can learn the secret without asking anyone, with Yesterday’s Nose."]
  Box to Box: ["At {place}, there is a box on each side of the trouble. {hero} can go from Box to Box."]
  Follow Me: ["At {place}, one job needs thumbs. {hero} can fetch a passing human, with Follow Me."]
  Unravel: ["At {place}, a friend gets badly tangled in old string, and {hero} knows how to Unravel it."]
  Moth Post: ["At {place}, the party needs an answer from someone far off. {hero} can ask by Moth Post."]
  Moonbeam Walk: ["At {place}, a ray of light passes right over the danger. {hero} can lead a Moonbeam Walk."]
  Dream Door: ["At {place}, a sleeping mouse is dreaming of what it saw. {hero} can open a Dream Door."]
  I Meant That: ["At {place}, {hero} falls off something in front of everyone. It is time for I Meant That."]
  Two Places: ["At {place}, two things need doing at once, far apart. {hero} can be in Two Places."]

plots:
  lullaby:
    title: "{child} Cannot Sleep"
    land: indoors
    roles:
      child: [Posy, Little Ned, Marnie, Baby Otto]
      toy:
        - {name: the music box, sound: three notes of a lullaby}
        - {name: the rabbit with a bell, sound: one small bell}
      elder: [Clementine, Josie, Nan]
      mouse: [Mrs Wainscot, Old Crumb, Aunt Skirting]
      pests: [{foe: rat, name: rats}, {foe: bombchu, name: bombchus}]
      dread:
        - {foe: fear, name: "a {rules.terms.monster} of fear", short: "the {rules.terms.monster}"}
        - {foe: nightmare, name: a nightmare, short: the nightmare}
    hook: >-
      For three nights {child} has cried from dusk until dawn, and the grown-ups are grey with tiredness. {toy} has gone
      from beside the cot. Tonight there is frost on the nursery door, in midsummer.
    truth: >-
      The big sister, {elder}, hid {toy} in the attic, because nobody sings to her any more. Without it, {dread} has got
      into the baby’s dreams. The cats must bring it back, and go in after the thing.
    places:
      nursery:
        name: the nursery
        symbol: bed
        storey: upstairs
        aloud: >-
          The night light is burning blue. {child} whimpers in the cot, and the shadows of its bars are the wrong shape.
        do: Search for the trail of {toy}, without waking the father in the chair.
        test: {trait: face, difficulty: medium}
        success: Jammy fingerprints lead downstairs to the pantry.
        failure: He wakes, and shuts them in the pantry. There are jammy fingerprints on its door.
        secret: The prints are a child’s, and too big to be the baby’s.
        moments:
          face: In the nursery, only {hero} sees that something is peering out from under the baby’s eyelids.
          Guard the new baby's dreams: This is the very baby whom {hero} guards. Ask what they promised at the cot.
      pantry:
        name: the pantry
        symbol: table
        storey: ground
        aloud: >-
          Jars glint on the shelves. On the highest, a mouse in a shawl is holding off a gang of {pests} with a hatpin.
        do: Climb the shelves and rescue {mouse}, who saw everything.
        test: {trait: claws, difficulty: medium, failure: scars}
        success: They get above the {pests}, which is an advantage in a fight or a bargain.
        failure: Down comes the flour. They face the {pests} as white as ghosts.
        secret: The {pests} fled here from the nursery wall, and would go home if it were safe.
        foes: [pests]
        moments:
          claws: In the pantry, a string of onions makes a rope that only {hero} can climb.
      attic:
        name: the attic
        symbol: boxes
        storey: attic
        aloud: Behind the trunks is a tent made of blankets. You hear {toy.sound}, and someone trying not to cry.
        do: Comfort {elder} until she is ready to give back {toy}.
        test: {trait: coat, difficulty: medium}
        success: She carries it down herself, and stays by the cot.
        failure: She hugs it until she nods off. The cats must drag it down two flights.
        secret: She is sorry already, and does not know how to say so.
        moments:
          coat: In the attic, it is {hero} whom {elder} picks up and tells the whole story to.
      dream:
        name: the baby’s dream
        symbol: door
        storey: upstairs
        hidden: true
        aloud: >-
          You curl up by the baby and sink. The cot is as tall as a church, and something is stalking round it, blowing
          out the stars.
        do: Carry {toy.sound} through the dream to {child}, past {dread.short}.
        test: {trait: tail, or: legs, difficulty: hard}
        success: The baby laughs, and {dread.short} loses two dice before it can pounce.
        failure: "{dread.short} gets between them and the baby, and attacks."
        secret: It flees at once if {elder} sings, for hers is the voice that the baby loves best.
        foes: [dread]
        moments:
          tail: In the dream, whatever {hero} draws in the air with their tail becomes real.
    talk:
      name: "{mouse}"
      at: pantry
      about: A house mouse who has raised ninety children, and is not afraid of cats.
      says: Wipe your paws. Now, which child did you say was unhappy?
      wants: A promise that no cat will hunt in this house.
      knows: "{elder} took {toy} to the attic. A cat can enter a dream by sleeping on the dreamer."
    twist: >-
      {toy} has no power of its own. It used to belong to {elder}, and works because she once loved it. What the baby
      needs is her.
    if_nobody_acts:
      - The frost spreads down the stairs.
      - The bad dream leaks, and the whole family has it.
      - By dawn it has moved in for good, and nobody here sleeps well again.
    reward: >-
      The foot of any bed in the house, for life. {elder} ties a ribbon on each cat, which is an advantage in any dream.

  bakery:
    title: No Bread on {street}
    land: town
    roles:
      street: [Pudding Lane, Candle Street, Eel Row]
      baker: [Mr Oddie, Mr Farthing, Old Barnaby]
      treat: [saffron buns, cheese twists, honey cakes]
      pigeon: [Alderman, Gossip, Lord Gutter]
      pests: [{foe: rat, name: rats}, {foe: bombchu, name: bombchus}]
      lodger:
        - {foe: laziness, name: "a {rules.terms.monster} of laziness"}
        - {foe: gloom, name: "a {rules.terms.monster} of gloom"}
    hook: >-
      Every morning of your lives has smelled of {treat}. For a week it has smelled of nothing. The bakery is shut,
      {baker} has not left his bed, and the whole street is getting snappish. Tomorrow the landlord comes for the key.
    truth: >-
      {baker} had one customer who always said thank you, and she stopped coming. He thinks that she went off his
      baking, and {lodger} has settled on his chest. In fact Miss Wren has hurt her ankle.
    places:
      shop:
        name: the cold bakery
        symbol: shop
        aloud: >-
          The oven is stone cold. Seven paper bags stand in a row on the counter, and something is chewing its way along
          them.
        do: Snatch the last whole bag from the {pests}.
        test: {trait: fangs, or: legs, difficulty: medium}
        success: They have one bag of stale {treat}, with a name on it that no cat can read.
        failure: The {pests} turn to fight for it.
        secret: He packed a bag for the same customer each day, even after he stopped baking.
        foes: [pests]
        moments:
          fangs: In the bakery it comes to a tug of war for the bag, and {hero} has the other end.
          Keep the bakery free of boggins: >-
            This is the bakery that {hero} guards. Ask what made them miss the first signs.
          Rat Catcher: In the bakery, the {pests} know {hero} by name, and ask nervously for terms.
      roofs:
        name: the rooftops
        symbol: rooftop
        aloud: >-
          A fat pigeon is lying on his back among the chimneys, groaning about crumbs. Between you and him is a washing
          line.
        do: Cross the line, and ask {pigeon} whose bags those are.
        test: {trait: legs, difficulty: medium, failure: scars}
        success: He is so impressed that he leads them to the very window.
        failure: They swing down in a pair of bloomers. He laughs, and points the way.
        secret: He has been living on Miss Wren’s crusts for years, and is truly worried.
        moments:
          legs: On the rooftops the line snaps, and {hero} must jump the whole street with the bag.
      garret:
        name: Miss Wren’s garret
        symbol: house
        aloud: >-
          A thin lady sits with her bandaged foot on a stool. Her cupboard is open, and there is nothing in it but
          lavender.
        do: Get her to write to {baker}. She does not speak cat.
        test: {trait: coat, difficulty: medium}
        success: She writes “I do miss them”, and tucks it in a collar.
        failure: She only strokes them. They will have to steal her bandage, as proof.
        secret: She is too proud to ask for help, and has eaten almost nothing for days.
        moments:
          coat: In the garret, Miss Wren takes {hero} for the cat that she had as a girl.
      bedroom:
        name: the baker’s bedroom
        symbol: bed
        aloud: The room is as thick as porridge. On the hump in the bed sits another hump, and it opens one eye at you.
        do: Get the news past the {rules.terms.monster}, and under the nose of {baker}.
        test: {trait: tail, or: claws, difficulty: hard}
        success: He sits bolt upright, and it rolls off and loses a die.
        failure: It sits on the news, and must be fought or tricked off it.
        secret: The smell of a lit oven drives it out of the house.
        foes: [lodger]
        moments:
          tail: In the bedroom, one spark from the tail of {hero} could light the oven downstairs.
    talk:
      name: "{pigeon}"
      at: roofs
      about: A pigeon of great importance, who has missed seven breakfasts.
      says: I am wasting away. Look, you can see my feet.
      wants: First peck at the next batch.
      knows: The bags are for Miss Wren, who has not come down her stairs in a week.
    twist: >-
      Miss Wren does not even like {treat}. She gives them to the pigeons. She has come in every day for eleven years
      because she likes {baker}.
    if_nobody_acts:
      - The neighbours quarrel over the last loaf in town.
      - The {pests} eat the flour, so that there is nothing to bake with.
      - The landlord takes the key, and nobody climbs Miss Wren’s stairs.
    reward: >-
      The warm shelf over the oven, where a nap heals one more scar, and the cream from every wedding cake. The first is
      ordered by spring.

  flower-show:
    title: The Great {crop.title} War
    land: garden
    roles:
      crop:
        - {name: marrow, title: Marrow}
        - {name: pumpkin, title: Pumpkin}
        - {name: sunflower, title: Sunflower}
      ours: [Mr Pym, Grandad Okoro, Mr Lindqvist]
      theirs: [Mrs Gale, Mrs Banerjee, Miss Thorn]
      toad: [Bufo, Deacon Wart, Old Mudge]
      guard:
        - {foe: dog, name: her dog, noise: snoring}
        - {foe: deku-baba, name: her deku babas, noise: snapping}
      whisperers: [{foe: envy, name: "two {rules.terms.monsters} of envy"}]
    hook: >-
      The show is tomorrow, and kind old {ours} has not been kind for weeks. He just stares over the fence at the {crop}
      that {theirs} has grown. Tonight you saw him oil his shears, and set his alarm for midnight.
    truth: >-
      {whisperers} are working the fence, one on each side. Each tells its gardener that the other’s {crop} is finer. At
      midnight both will creep out with shears, and end a friendship of forty years.
    places:
      shed:
        name: the potting shed
        symbol: shed
        aloud: >-
          The shears hang on a high nail. Under them is a picture of two children with one watering can, turned to the
          wall.
        do: Get the shears down, and drag them somewhere that he will not look.
        test: {trait: fangs, or: claws, difficulty: medium}
        success: He wastes an hour hunting for them.
        failure: The crash wakes him, and he sets out early with the bread knife.
        secret: The picture is of him and {theirs}. Green slime leads from it to the pond.
        moments:
          fangs: In the shed, only {hero} has the jaws to carry the picture without tearing it.
          Keep envy out of the flower show: >-
            {hero} has met these two before, at last year’s show. Ask how they got away.
      pond:
        name: the shared pond
        symbol: pond
        aloud: >-
          The fence runs straight through the middle of the pond. On a stone in the gap sits a toad, with moss in his
          ears.
        do: Cross by the lily pads to {toad}, and follow the slime.
        test: {trait: face, or: legs, difficulty: medium}
        success: There are two trails, one from each house. Both end at the compost heap.
        failure: Splash. They learn the same, but reek of pond, and roll one die fewer next door.
        secret: The toad has blocked his ears because the whispering made him envy the newts.
        moments:
          face: At the pond, {hero} hears that the whisper is really two whispers, a beat apart.
      plot:
        name: the garden next door
        symbol: garden
        aloud: >-
          The other {crop} stands in the moonlight, and it is just the same size. You hear {guard.noise}, and someone
          oiling shears.
        do: Slip past {guard}, and keep {theirs} from going out.
        test: {trait: legs, or: coat, difficulty: medium}
        success: A cat on her lap holds her fast. No decent person could get up.
        failure: They rouse {guard}, and she slips out in the uproar.
        secret: She has the same picture on her dresser, and it too faces the wall.
        foes: [guard]
        moments:
          legs: Next door, {hero} can lead {guard} a dance while the others stroll in.
          coat: Next door, {theirs} has always had a soft spot for {hero}, and a saucer.
      heap:
        name: the compost heap
        symbol: hill
        hidden: true
        aloud: Two long green things are lying in the warm, comparing bellies. “Mine is nastier than yours,” says one.
        do: Set the two {rules.terms.monsters} against each other before midnight strikes.
        test: {trait: coat, or: tail, difficulty: hard}
        success: One swallows the other, and is too full to attack for a round.
        failure: They see through it, and attack together.
        secret: Both lose a die if either gardener sees the old picture.
        foes: [whisperers]
        moments:
          tail: At the heap, {hero} can conjure one gleaming rosette, and let them both want it.
    talk:
      name: "{toad}"
      at: pond
      about: A toad who has lived in both gardens, and shouts because of the moss.
      says: WHAT? NO, I AM PERFECTLY HAPPY. HAVE YOU SEEN HIS TAIL?
      wants: One honest compliment.
      knows: There is a whisperer in each garden, and each hates to hear the other praised.
    twist: >-
      Under the fence, both plants grow from one root. Cut either, and both will wither. The cats find this out as soon
      as anyone digs, or falls in a flower bed.
    if_nobody_acts:
      - At midnight the gardeners pass in the dark, on tiptoe.
      - Snip, and snip. Both plants are down.
      - The fence goes up to ten feet, and the whisperers move on to the next street.
    reward: >-
      A joint first prize, a gate in the fence, and a bed of catmint beside it. Rolling in it gives each cat a style
      point, once an adventure.

  lighthouse:
    title: The Light at {point}
    land: shore
    roles:
      point: [Gannet Point, Kettle Rock, Herring Head]
      keeper: [Captain Moss, Old Tobias, Mr Sorley]
      boat: [the Merry Sprat, the Good Intent, the Two Sisters]
      gull: [Bosun, Scraps, Admiral Yark]
      thief: [{foe: magpie, name: a magpie, short: the magpie}, {foe: keese, name: a keese, short: the keese}]
      cloud:
        - {foe: gloom, name: "a {rules.terms.monster} of gloom"}
        - {foe: laziness, name: "a {rules.terms.monster} of laziness"}
    hook: >-
      The sun is down, a storm is coming, and the lighthouse is dark. {boat} is still at sea, with six humans aboard and
      the whole town’s breakfast. {keeper} has never missed a night before.
    truth: >-
      The keeper’s daughter sends him a letter every month, with a silver seal. {thief} has stolen the last three. He
      thinks that he is forgotten, and {cloud} has talked him out of climbing the stairs.
    places:
      quay:
        name: the fish quay
        symbol: boat
        aloud: >-
          Families stand in the rain, looking out to sea. On the letter box, a gull is shouting that it was not him.
        do: Find out what {gull} is denying, and look round the letter box.
        test: {trait: face, or: coat, difficulty: easy}
        success: Flakes of silver wax lead up the cliff path.
        failure: He tells them about the cliff, but only for a herring, which they must steal.
        secret: The keeper came here every day to look in the box, until last week.
        moments:
          face: On the quay, {hero} hears a ship’s bell through the storm, and knows how little time is left.
          Count the fishing boats back in: "{hero} counted the boats in tonight, and knows everyone on the missing one."
      cliff:
        name: the thorn on the cliff
        symbol: nest
        aloud: >-
          A dead thorn leans out over the waves. Something in its top branches flashes silver whenever the lightning
          does.
        do: Climb out in the wind, and get three letters from {thief.short}.
        test: {trait: claws, difficulty: medium, failure: scars}
        success: They are in the nest before its owner, and can name their terms.
        failure: They dangle, and {thief.short} attacks. The letters blow down on to the path.
        secret: It wants only the seals, and would gladly have the paper taken away.
        foes: [thief]
        moments:
          claws: On the cliff a friend slips, and {hero} has one claw free to catch them with.
      causeway:
        name: the causeway
        symbol: bridge
        aloud: A line of black stones runs out to the lighthouse. Every seventh wave goes right over it.
        do: Count the waves, and cross with the letters dry.
        test: {trait: legs, or: fangs, difficulty: medium, failure: scars}
        success: They arrive with all three letters.
        failure: A wave takes two, and soaks the cats. The newest letter is safe.
        secret: An otter by the rocks will ferry anyone who asks politely.
        moments:
          legs: On the causeway the last stone has gone, and {hero} must jump first, with a line.
          fangs: On the causeway, {hero} is the only one who can hold the letters in this wind.
      tower:
        name: the lighthouse
        symbol: lighthouse
        aloud: >-
          {keeper} sits on the bottom stair with the matches in his hand. Something grey is draped round him like a wet
          scarf.
        do: Make him read, and keep the {rules.terms.monster} off him for a hundred stairs.
        test: {trait: coat, or: tail, difficulty: hard}
        success: He takes the stairs two at a time, and it loses two dice in the chase.
        failure: It smothers the words. Fight it, or light the lamp without him.
        secret: The great lens would make even a cat’s eyes shine for miles.
        foes: [cloud]
        moments:
          tail: In the lighthouse the matches are wet, and the only spark left is in the tail of {hero}.
          Keep the lighthouse keeper cheerful: "{keeper} belongs to {hero}. Ask what always used to make him smile."
    talk:
      name: "{gull}"
      at: quay
      about: A gull who has stolen so much that he confesses by habit.
      says: It was not me! What was it? It was not me!
      wants: To be believed, just once.
      knows: "{thief} robs the keeper’s post, and keeps it in the thorn on the cliff."
    twist: >-
      The newest letter says that his daughter is coming home, with a baby whom he has never seen. They are aboard
      {boat}. Read it out when he opens it.
    if_nobody_acts:
      - The tide covers the causeway.
      - "{boat} turns towards the rocks, taking a bedroom window for the light."
      - The boat is wrecked. The crew swim ashore, but the keeper never forgives himself.
    reward: >-
      The first fish of every catch, and free passage on any boat in the harbour. The baby’s first word is the name of
      one of the cats.

  lost-kitten:
    title: "{kitten} Goes Hunting"
    land: forest
    roles:
      kitten: [Thimble, Small Peter, Button, Midge]
      quarry: [a tiger, a dragon, the moon]
      hedgehog: [Mr Prickett, Goody Burr, Slow Tom]
      hunter:
        - {foe: fox, name: the fox, young: cubs, home: The fox’s earth, symbol: burrow, sign: red fur}
        - {foe: owl, name: the owl, young: owlets, home: The hollow oak, symbol: dead-tree, sign: a barred feather}
      pests: [{foe: rat, name: rats}, {foe: bombchu, name: bombchus}]
    hook: >-
      Last night, one of you told the kittens how you once caught {quarry}. It was a very good story. Tonight their
      mother counts them and gets one too few. {kitten} has gone to the woods, to do the same.
    truth: >-
      {kitten} got as far as the stream, and pounced on {hunter}, who carried the kitten home for supper. But the
      {hunter.young} think that it is a new playmate, and will not hear of eating it. Yet.
    places:
      stile:
        name: the stile
        symbol: gate
        aloud: This is where the lamps end. Very small paw prints go under the stile, walking on tiptoe.
        do: Follow the prints through a wood full of strange smells.
        test: {trait: face, difficulty: medium}
        success: They reach the log quickly, and notice {hunter.sign} on the way.
        failure: They lose time going round in a circle, but reach the log.
        secret: The kitten has marked the way with threads from its blanket, just as in the story.
        moments:
          face: At the stile, {hero} smells that something larger was following the kitten.
          Bring lost kittens home: "{hero} has fetched {kitten} home twice before. Ask where from."
      log:
        name: the mossy log
        symbol: log
        aloud: >-
          A gang of {pests} is rolling a hedgehog about like a football. One of them is wearing a tiny collar as a belt.
        do: Break up the game, and get the collar back.
        test: {trait: fangs, or: coat, difficulty: medium}
        success: The {pests} drop it and back off, muttering.
        failure: They bowl the hedgehog at the cats, and charge.
        secret: They only found the collar, by the stream, and are ashamed that they hid.
        foes: [pests]
        moments:
          fangs: At the log, someone must carry a curled hedgehog to safety. It is {hero}.
      stream:
        name: the stream
        symbol: river
        aloud: The little prints stop at the water. There has been a scuffle. On the far bank you can see {hunter.sign}.
        do: Get everyone across, by a branch that is thinner than a tail.
        test: {trait: legs, or: claws, difficulty: medium, failure: scars}
        success: They cross dry, and hear giggling from up the bank.
        failure: They are swept down to the very door, wet and sneezing.
        secret: There is no blood. A fisherman has left a whole pie in his basket here.
        moments:
          legs: At the stream, {hero} can run the branch and hold the far end steady.
          claws: At the stream, {hero} can climb a sapling until it bends into a bridge.
      den:
        name: "{hunter.home}"
        symbol: "{hunter.symbol}"
        hidden: true
        aloud: >-
          Three {hunter.young} sit in a row, while a kitten shows them how to wash. Behind you, a voice says, “More
          guests.”
        do: Talk {hunter} out of her supper, or get the kitten away.
        test: {trait: coat, or: tail, difficulty: hard}
        success: She lets them go, if they find her family something else to eat.
        failure: She blocks the way out, and attacks.
        secret: She will take the pie from the stream, and will never fight where her young can see.
        foes: [hunter]
        moments:
          coat: At the end, the {hunter.young} beg {hero} for the famous story, and their mother listens too.
          tail: At the end, one trick from {hero} could convince {hunter} that kittens are magic, and taste bad.
    talk:
      name: "{hedgehog}"
      at: log
      about: A hedgehog, rather dizzy, who takes a long time to reach a verb.
      says: A kitten. Yes. With a fierce look. Towards the stream, it did. Go.
      wants: To be walked home afterwards.
      knows: "{hunter} lives over the stream, and has three hungry {hunter.young}."
    twist: >-
      {kitten} refuses to be rescued, having captured three {hunter.young} single-pawed. The kitten will come only if
      whoever told the story owns up to what really happened.
    if_nobody_acts:
      - The kitten’s mother goes into the woods alone.
      - The {hunter.young} tire of playing, and remember that they are hungry.
      - The kitten bolts into the deep wood, and is not found until winter.
    reward: >-
      Safe passage through the woods, on the word of {hunter}. And the kittens have a new story, which is true, and
      gives each cat an advantage with any who have heard it.

  sisters:
    title: The Trouble with the {thing.title}
    land: town
    roles:
      thing:
        - {name: brooch, title: Brooch}
        - {name: silver thimble, title: Thimble}
        - {name: sugar spoon, title: Sugar Spoon}
      elder: [Miss Agnes, Miss Hester, Miss Zofia]
      younger: [Miss Flo, Miss Tilly, Miss Bea]
      parrot: [Commodore, Polonius, Mrs Crackers]
      thief: [{foe: magpie, name: a magpie, short: the magpie}, {foe: keese, name: a keese, short: the keese}]
      guard: [{foe: dog, name: the sexton’s dog}, {foe: deku-baba, name: a bed of deku babas}]
      rage: [{foe: temper, name: "a {rules.terms.monster} of temper"}]
    hook: >-
      The two old sisters who feed every cat in town have chalked a line down the middle of their house. Their mother’s
      {thing} is missing, and each says that the other took it. Nobody has filled a saucer for days.
    truth: >-
      {thief} took the {thing} from the windowsill to the bell tower. Meanwhile {rage} has moved into the stove, and
      grows with each cross word. {younger} has sent for a cart, and leaves at dawn.
    places:
      parlour:
        name: the divided parlour
        symbol: cottage
        aloud: The chalk line runs over the carpet, the table and the parrot’s cage. A teacup sails past your ears.
        do: Cross the room under fire, to the parrot and the windowsill.
        test: {trait: legs, or: face, difficulty: medium, failure: scars}
        success: They find claw marks on the outside of the sill, pointing at the tower.
        failure: They are shooed out of the window, and find the marks on the way.
        secret: The stove is red hot, though nobody has lit it.
        moments:
          legs: In the parlour the best teapot is in mid-air, and {hero} could just get a cushion under it.
          face: In the parlour, {hero} notices that each sister has secretly darned the other’s shawl.
          Stop two old sisters from quarrelling: These are the sisters whom {hero} minds. Ask what usually works.
      yard:
        name: the tower yard
        symbol: gate
        aloud: The tower door stands open by the width of a cat. Between you and it is {guard}, wide awake.
        do: Get everybody to the door.
        test: {trait: coat, or: legs, difficulty: medium}
        success: They stroll through as if they were expected.
        failure: The last cat is cornered by {guard}, and it comes to a fight.
        secret: The ivy at the back is slower, but unguarded.
        foes: [guard]
        moments:
          coat: In the yard, {hero} can fluff up to twice the size and claim to be the new inspector.
      belfry:
        name: the bell tower
        symbol: tower
        aloud: >-
          Spoons, keys and spectacles hang from every beam. The {thing} has the place of honour, on the lip of the great
          bell.
        do: Fetch it before the bell swings, or bargain with {thief.short}.
        test: {trait: claws, or: fangs, difficulty: medium, failure: scars}
        success: They have it, and whatever else they can carry.
        failure: Bong! It drops to the yard, and {thief.short} fights them for it.
        secret: It did not steal this one. It saw {elder} put it out on the sill.
        foes: [thief]
        moments:
          claws: In the tower, the only way to the bell is down its rope, head first. {hero} can do that.
          fangs: In the tower, {hero} can hang on to the clapper and keep the bell quiet.
      kitchen:
        name: the sisters’ kitchen
        symbol: hearth
        aloud: >-
          The trunk is packed. The stove door bursts open, and out climbs something with flames for hair and a plate in
          every hand.
        do: Put the {thing} where both sisters will find it at the same moment.
        test: {trait: tail, or: fangs, difficulty: hard}
        success: They both stop shouting, and the {rules.terms.monster} loses two dice.
        failure: Each cries “So you had it!”, and the {rules.terms.monster} attacks.
        secret: One “sorry” puts it out, even if it is only the parrot who says it.
        foes: [rage]
        moments:
          tail: In the kitchen, {hero} can make the {thing} hum the song that their mother sang.
    talk:
      name: "{parrot}"
      at: parlour
      about: A parrot who does both sisters’ voices, and is worn out.
      says: You always were Mother’s pet! Sorry. That was not me. Sorry.
      wants: Something nice to repeat.
      knows: "{thief} flew off towards the tower with it. Something in the stove laughs when they shout."
    twist: >-
      {elder} left the {thing} on the sill herself. She had been polishing it as a birthday present for {younger}, and
      would rather quarrel than spoil the surprise.
    if_nobody_acts:
      - The last of the good china goes.
      - The chimney catches fire.
      - The cart comes at dawn, and each sister lives alone from then on.
    reward: Two saucers each, for ever. {parrot} will say any one sentence to any human, whenever the cats need it said.

  hen-house:
    title: The Trial of {hound}
    land: valley
    roles:
      hound: [Bouncer, Old Major, Dumpling]
      farmer: [Farmer Hale, Widow Marsh, Farmer Adeyemi]
      hen: [Henrietta, Big Maud, Dame Speckle]
      goat: [Judge, Nanny Thistle, Mr Tin]
      spy: [{foe: magpie, name: a magpie, short: the magpie}, {foe: keese, name: a keese, short: the keese}]
      hunter:
        - {foe: fox, name: a fox, short: the fox}
        - {foe: lizalfos, name: a lizalfos, short: the lizalfos}
    hook: >-
      A dog has come to ask for your help, which is embarrassing for everyone. Five hens have vanished, and {hound} was
      found with feathers on his nose. Unless they are back by morning, {farmer} will send him away.
    truth: >-
      Nobody has eaten the hens. {hunter} told them of a land where no one takes your eggs, and they walked out by
      themselves. They are waiting in the old mill for “the boat”, which is a cooking pot.
    places:
      coop:
        name: the hen house
        symbol: shed
        aloud: The door is not broken. Five nests have been neatly made, like beds. A goat is eating what may be a clue.
        do: Search the nests, and get the rest of that paper from {goat}.
        test: {trait: face, or: fangs, difficulty: medium}
        success: It is a drawing of a smiling hen, a mill and a boat with two handles.
        failure: "The goat swallows it, but describes the taste: flour, mostly."
        secret: The latch was lifted from inside. A trail of packed corn leads to the barn.
        moments:
          face: In the hen house, {hero} sees that the prints go out in single file, and in step.
          fangs: In the hen house, it is {hero} against a goat, with a clue between their teeth.
          Protect a very foolish dog: "{hound} is the very dog whom {hero} protects. Ask what he did last time."
      barn:
        name: the barn
        symbol: barn
        aloud: >-
          {hound} is tied to the cart, with his chin on his paws. In the loft, {spy} is counting a heap of shiny
          buttons.
        do: Get up to the loft, and make {spy.short} say what it was paid for.
        test: {trait: claws, or: coat, difficulty: medium}
        success: It led the hens to the mill, and knows a way in by the wheel.
        failure: It fights first, and talks afterwards.
        secret: "{hound} will not say how he got the feathers, unless he is asked kindly."
        foes: [spy]
        moments:
          claws: In the barn, {hero} can fray the dog’s rope, so that one good pull will break it.
      race:
        name: the mill wheel
        symbol: river
        aloud: The mill door is barred. The great wheel turns slowly, dripping, past a broken window high in the wall.
        do: Ride the wheel up, and jump off at the window.
        test: {trait: legs, difficulty: medium, failure: scars}
        success: They land on a beam, unseen, which is an advantage.
        failure: They go round twice, and arrive with a splat in the flour.
        secret: The bar can be lifted from inside, to let in something large and loyal.
        moments:
          legs: At the wheel, {hero} can run on the spot on top of it, and hand the others in.
      mill:
        name: the old mill
        symbol: watermill
        aloud: >-
          Five hens sit in a big black pot, with their luggage. {hunter} is slicing carrots in with them. “For the
          journey,” it says.
        do: Convince {hen}, their leader, that this is not a boat.
        test: {trait: coat, or: tail, difficulty: hard}
        success: The hens rise in fury, and {hunter.short} loses two dice.
        failure: "{hen} calls them jealous. {hunter.short} puts the lid on, and attacks."
        secret: It is terrified of dogs, and runs if {hound} so much as barks at the door.
        foes: [hunter]
        moments:
          coat: In the mill, {hen} will listen only to {hero}, who looks like a respectable person.
          tail: In the mill, a flick from {hero} could make the steam show what the pot is for.
    talk:
      name: "{goat}"
      at: coop
      about: A goat who has eaten a law book, and has opinions.
      says: The accused is a fool. That is not, so far, a crime.
      wants: Something new to read.
      knows: The hens held meetings at night with a stranger, and {spy} in the barn carried the notes.
    twist: >-
      {hound} saw them go. The feathers are from when {hen} kissed him goodbye. He promised not to tell, and would
      sooner lose his home than break his word.
    if_nobody_acts:
      - The ducks start packing too.
      - Smoke rises from the mill chimney.
      - "{hound} is sent away, and there is nobody to guard the farm."
    reward: >-
      A dog who owes them everything, and will come once when called, from any distance. The hens get to keep every
      seventh egg.

  contest:
    title: The Contest of {prize}
    land: hills
    roles:
      prize: [the Silver Whisker, the Moon’s Saucer, the Velvet Crown]
      judge:
        - {name: the Moon Hare, manner: who is always halfway through a yawn}
        - {name: Grandmother Moth, manner: who speaks in a whisper that everyone hears}
      fish: [flying herring, golden sardines, paper carp]
      champion:
        - {foe: rival, name: Duchess Sable, kind: the proudest cat in town}
        - {foe: fox, name: Madam Russet, kind: a fox who has never lost}
      dread:
        - {foe: nightmare, name: a nightmare, short: the nightmare}
        - {foe: fear, name: "a {rules.terms.monster} of fear", short: "the {rules.terms.monster}"}
    hook: >-
      You all fall asleep in the same sunbeam, and wake on a hill made of quilt. A trumpet sounds. {champion},
      {champion.kind}, says that you are not fit to guard your street, and will race you for it to the top of Pillow
      Mountain.
    truth: >-
      {champion} does not want the street. She has made a bargain with {dread}, which holds her youngest child asleep on
      the summit. It wants the street’s guardians kept away until morning.
    places:
      start:
        name: the patchwork downs
        symbol: tent
        aloud: >-
          Every creature that ever dreamed has come to watch. Overhead swims a shoal of {fish}, and each team must catch
          one to ride.
        do: Leap for a fish, and hold on.
        test: {trait: legs, or: claws, difficulty: medium}
        success: They are off in the lead, which is an advantage at the river.
        failure: They all end up on one small, slow fish with a cough.
        secret: "{champion} keeps looking at the summit, and does not look like someone who is winning."
        moments:
          legs: On the downs the ground is a mattress, and {hero} can bounce as high as a steeple.
          claws: On the downs, {hero} can hook the biggest fish of all, the one that nobody has ridden.
      milk:
        name: the river of milk
        symbol: river
        aloud: The fish dive in and are gone. The milk is warm, the bank is soft, and signs everywhere say “No hurry”.
        do: Find the real way over, without stopping for a nap.
        test: {trait: face, or: tail, difficulty: medium}
        success: They find a ford of sugar lumps, and see that the signs are freshly painted.
        failure: They doze, and glimpse their own street with shadows at every door.
        secret: The paint is on the paws of {champion}.
        moments:
          face: At the river, {hero} sees the real street reflected in the milk, and something creeping down it.
      bridge:
        name: the bridge of wool
        symbol: bridge
        aloud: >-
          One strand of red wool crosses the gorge. {champion} stands in the middle. “Please,” she says. “Just lose
          slowly.”
        do: Get the truth out of her, or get past her.
        test: {trait: coat, or: fangs, difficulty: medium}
        success: She tells everything, and will fight beside them.
        failure: She fights, and tells everything when she has lost a die.
        secret: She is carrying a very small blanket.
        foes: [champion]
        moments:
          coat: On the bridge, {champion} will confess only to {hero}, and only in a whisper.
          fangs: On the bridge the wool parts, and {hero} catches the end, with everyone hanging from it.
      summit:
        name: Pillow Mountain
        symbol: mountain
        aloud: >-
          Feathers fall like snow. {prize} lies on the left. On the right a little one is asleep, with something dark
          curled round it.
        do: Wake the little one. Whoever does so cannot also be first to the prize.
        test: {trait: tail, or: coat, difficulty: hard}
        success: It wakes and vanishes home, and {dread.short} loses two dice.
        failure: "{dread.short} uncoils, and attacks."
        secret: The little one wakes at once at the smell of its own blanket.
        foes: [dread]
        moments:
          tail: On the summit, {hero} realises that this is their dream too, and may change one thing in it.
          Dream Walker: "{hero} has been up Pillow Mountain before, and left something useful there. Ask what."
    talk:
      name: "{judge}"
      at: start
      about: The judge of the contest, {judge.manner}.
      says: The best guardians win. I did not say the fastest.
      wants: To be surprised, for the first time in a thousand years.
      knows: "{champion} entered with a child at her side, and now has none. Nobody wakes until the race ends."
    twist: >-
      {judge} knew all along, and the rescue is the real contest. Any cat who goes for the prize first finds that it is
      made of tinfoil.
    if_nobody_acts:
      - Shadows try every door in the unguarded street.
      - Each child in it has the same bad dream.
      - "{dread.short} keeps the street, and the little one too."
    reward: >-
      They wake with {prize} between their paws. Once an adventure, it gives one cat back all its magic points.
      {champion} nods to them in public.

  left-behind:
    title: "{toy.title} Is Left Behind"
    land: marsh
    roles:
      toy:
        - {name: the cloth elephant, title: Elephant}
        - {name: the knitted bear, title: Bear}
        - {name: the one-eyed rabbit, title: Rabbit}
      child: [Wilf, Amara, Little Jun, Sunniva]
      heron: [Stilts, the Reverend Grey, Long Meg]
      skipper:
        - {foe: rival, name: a one-eared cat}
        - {foe: dog, name: an old bulldog}
      hunter:
        - {foe: owl, name: an owl, short: the owl}
        - {foe: fox, name: a fox, short: the fox}
      dread:
        - {foe: fear, name: "a {rules.terms.monster} of fear"}
        - {foe: gloom, name: "a {rules.terms.monster} of gloom"}
    hook: >-
      The family next door moved away by barge this morning. Under the empty bed you have found {toy}, without whom
      {child} has never slept. And the thing that lived under that bed has gone with them.
    truth: >-
      {dread} has stowed away, and only {toy} ever kept it off. The barge goes round the marsh and moors at the lock for
      one night. Cats who go straight across could just catch it.
    places:
      wharf:
        name: the wharf
        symbol: boat
        aloud: >-
          The only thing afloat is a washtub. {skipper} in a paper hat says that it is her ferry, and the fare is
          one toy.
        do: Haggle for the tub, or take it.
        test: {trait: coat, or: fangs, difficulty: medium}
        success: She rows them to the reeds, singing.
        failure: She grabs {toy}, and must be fought for it.
        secret: She wants only stuffing, for her newborns’ bed. Shed fur would do.
        foes: [skipper]
        moments:
          coat: At the wharf, one good shake from {hero} would pay everybody’s fare in fur.
          Look after the canal boat family: >-
            The barge belongs to the family that {hero} minds. Ask where its loose plank is.
      reeds:
        name: the whispering reeds
        symbol: marsh
        aloud: >-
          The tub runs aground in fog. Little lights bob on every side, each saying “This way”. One of the reeds has
          knees.
        do: Find the true path, or persuade {heron} to point it out.
        test: {trait: face, difficulty: medium}
        success: They reach the dyke with dry paws.
        failure: They reach it through mud. {toy} is so heavy that they roll one die fewer there.
        secret: The lights always lie, so the dark way is the right one.
        moments:
          face: In the reeds, {hero} catches one thread of smoke from the barge’s stove.
      dyke:
        name: the long dyke
        symbol: wall
        aloud: >-
          A mile of bare bank, under a bright moon. Far off is one yellow window. Nearer, {hunter} has noticed what you
          are carrying.
        do: Run for it, passing {toy} from mouth to mouth.
        test: {trait: legs, or: fangs, difficulty: medium}
        success: They reach the lock a whisker ahead.
        failure: "{hunter.short} seizes the toy, and attacks anyone who follows."
        secret: It thinks that the toy is alive. One bite of the stuffing, and it gives up in disgust.
        foes: [hunter]
        moments:
          legs: On the dyke, {hero} can run the other way with a lump of moss, as a decoy.
          fangs: On the dyke a seam splits, and {hero} must carry the toy as gently as a kitten.
      lock:
        name: the barge at the lock
        symbol: bridge
        aloud: >-
          Through the porthole you see {child}, sitting up, awake. The dark under the bunk has begun to climb the
          blanket.
        do: Get in by the stovepipe, and put {toy} into the child’s arms.
        test: {trait: claws, or: tail, difficulty: hard}
        success: The toy stands up, and fights beside them with three dice.
        failure: It falls short, and the {rules.terms.monster} is in the way.
        secret: It has to leave if {child} tells it to, out loud.
        foes: [dread]
        moments:
          claws: At the lock, {hero} can go down the stovepipe first and open the porthole.
          tail: At the lock, {hero} hears the toy speak. It says, “Throw me.”
    talk:
      name: "{heron}"
      at: reeds
      about: A heron who has stood still for so long that any news is thrilling.
      says: A quest! Do go on. Slowly. From the beginning.
      wants: To be told afterwards how it ended.
      knows: Never follow the lights. {hunter} watches the dyke. The barge leaves at sunrise.
    twist: >-
      {child} left {toy} on purpose, to look after the cats. They must find some way to show that they will be all
      right, or the child will hand it back.
    if_nobody_acts:
      - The fog thickens, and the lock keeper fills the lock.
      - The barge leaves at sunrise, with its stowaway.
      - It moves into the new house first, and picks the best room.
    reward: >-
      A ride home on a coal barge, and a button from {toy}. Whoever wears it has an advantage against anything that
      lives under a bed.

  theatre:
    title: The Ghost of the {theatre}
    land: theatre
    roles:
      theatre: [Alhambra, Little Lyric, Old Bijou]
      singer: [Nell, Ines, Young Priya]
      part: [the Snow Queen, the Pirate Princess, the Nightingale]
      ghost: [Sir Montague, Old Limelight, the Great Gustavo]
      pests: [{foe: rat, name: rats}, {foe: bombchu, name: bombchus}]
      dread:
        - {foe: fear, name: "a {rules.terms.monster} of fear", whisper: They will all laugh}
        - {foe: temper, name: "a {rules.terms.monster} of temper", whisper: They only came to sneer. How dare they}
    hook: >-
      The curtain rises in an hour, and if tonight fails, the {theatre} shuts for good. The star has measles. {singer},
      who sweeps the stage, knows every note of {part}, but has locked herself in. Everyone blames the ghost.
    truth: >-
      {dread} has got into the lining of the costume, and whispers to whoever wears it. The ghost is the old theatre
      cat, who has been dropping sandbags to try to squash it.
    places:
      dressing:
        name: the dressing room
        symbol: door
        storey: upstairs
        aloud: "{singer} sits on the floor in half a costume. A voice like a wet thread is saying, “{dread.whisper}.”"
        do: Get in over the door, and find where the voice comes from.
        test: {trait: face, difficulty: medium}
        success: It is in the cloak, which slithers off down a vent to the cellar.
        failure: The cloak flings them aside and escapes. A sandbag just misses it.
        secret: Without the cloak she feels better, but she cannot go on with no costume.
        moments:
          face: In the dressing room, {hero} sees in the mirror what is really sitting on her shoulders.
          Help the shy girl find her voice: >-
            {singer} is the shy girl whom {hero} minds. Ask where she sings when alone.
          Keep the theatre's luck from running out: This is the theatre that {hero} guards. Ask where its luck is kept.
      flies:
        name: the high ropes
        symbol: ropes
        storey: attic
        aloud: Forty feet above the stage, a cat that you can see through is sawing at a rope with one claw.
        do: Climb up to {ghost}, before he drops something on the conductor.
        test: {trait: claws, difficulty: medium, failure: scars}
        success: He explains, and offers them his last sandbag.
        failure: Down comes a painted forest, with them on it. He floats after them to explain.
        secret: He is very short-sighted, and too vain to say so.
        moments:
          claws: Among the ropes, {hero} can swing right across the stage on a cardboard moon.
      cellar:
        name: the property cellar
        symbol: boxes
        storey: cellar
        aloud: >-
          Thrones, dragons and half a ship loom in the dark. Some {pests} are putting on a play of their own, in a
          splendid old cloak.
        do: Win this other cloak for {singer}, by acting or by force.
        test: {trait: coat, or: fangs, difficulty: medium}
        success: They get the cloak, and a round of applause.
        failure: They are booed, and then attacked.
        secret: The haunted cloak has just gone up through the trapdoor, to wait for her on stage.
        foes: [pests]
        moments:
          coat: In the cellar, the play needs a villain, and {hero} is offered the part.
          fangs: In the cellar, {hero} must haul six feet of velvet up the stairs.
      stage:
        name: the stage
        symbol: stage
        storey: ground
        aloud: >-
          The curtain is up. {singer} opens her mouth, and nothing comes out. Behind her, an empty cloak is rising from
          the floor.
        do: Keep it off her until the first note, and make it look like part of the show.
        test: {trait: legs, or: tail, difficulty: hard}
        success: She sings, and the {rules.terms.monster} loses a die each round.
        failure: It wraps her up, and must be fought in front of everyone.
        secret: Lured on to the chalk cross, it gets the last sandbag, and loses two dice.
        foes: [dread]
        moments:
          legs: On stage the spotlight finds {hero}, and the band strikes up a dance.
          tail: On stage, {hero} can do real magic in front of everyone, and be taken for a stage effect.
    talk:
      name: "{ghost}"
      at: flies
      about: The theatre’s last cat, who used up his ninth life long ago and saw no reason to leave.
      says: Darlings! Was I terrifying? Be honest. No, do not.
      wants: One more round of applause.
      knows: The thing lives in the cloak. There is a better cloak in the cellar.
    twist: >-
      {singer} has only ever sung to cats, at night, while she sweeps. She cannot do it for five hundred people, but she
      can for a few cats who sit in front and listen.
    if_nobody_acts:
      - The audience starts a slow handclap.
      - "{singer} runs from the stage, and a sandbag goes through the drum."
      - The {theatre} becomes a warehouse for turnips.
    reward: >-
      A box of their own, with velvet seats, and the run of the costume basket. {ghost} takes a bow, and will haunt
      anyone they name for one night.

  clock:
    title: Five to {hour.title}
    land: town
    roles:
      hour:
        - {name: five to breakfast, title: Breakfast}
        - {name: five to supper, title: Supper}
      winder: [Mr Tock, Old Mr Amadi, Mr Pendle]
      girl: [Lottie, Mina, Greta]
      cuckoo: [Herr Kuckuck, Little Ben, Madame Minute]
      guard: [{foe: dog, name: the watchman’s dog}, {foe: deku-baba, name: a bed of deku babas}]
      sleeper:
        - {foe: laziness, name: "a {rules.terms.monster} of laziness"}
        - {foe: gloom, name: "a {rules.terms.monster} of gloom"}
    hook: >-
      It has been {hour} for what feels like three days. Every human is standing quite still, and the food is hanging in
      the air, just above your dish. Only animals can move. The town clock has stopped.
    truth: >-
      When the clock next strikes, a coach will take the clock-winder’s granddaughter, {girl}, away to school. {winder}
      wished for five more minutes and threw away his key, and {sleeper} made the wish stick.
    places:
      square:
        name: the frozen square
        symbol: market
        aloud: >-
          A girl stands with one foot on the step of a coach. An old man has his arm flung out towards the fountain. A
          wooden bird is pacing up and down.
        do: Work out from the still people what happened, and talk to {cuckoo}.
        test: {trait: face, difficulty: easy}
        success: He has just thrown something, and she has a parcel behind her back.
        failure: "They knock off his hat, and see where he is looking: at the fountain."
        secret: There is a tear on his cheek, and it is the only thing in town that is still moving.
        moments:
          face: In the square, {hero} spots a thin grey thread that runs from the old man up to the clock.
          Keep watch from the clock tower: "{hero} keeps watch from this very tower. Ask what they saw, just before."
      fountain:
        name: the fountain
        symbol: well
        aloud: >-
          The water stands in the air like a glass tree. A big brass key is stuck in the top of it. At the bottom is
          {guard}.
        do: Climb the still water, and work the key loose.
        test: {trait: claws, or: fangs, difficulty: medium, failure: scars}
        success: They slide down the far side with it.
        failure: It lands with a clang beside {guard}, and must be fought for.
        secret: Whatever a cat touches for long starts to move again, water included.
        foes: [guard]
        moments:
          claws: At the fountain, {hero} becomes the first cat ever to climb water.
          fangs: At the fountain, the key weighs as much as a kitten, and {hero} knows how to carry those.
      works:
        name: the clockworks
        symbol: machine
        aloud: >-
          Wheels as big as ponds go up into the dark. They strain and shiver, and now and then one slips by a tooth.
        do: Carry the key up through the wheels.
        test: {trait: legs, difficulty: medium, failure: scars}
        success: They reach the top with every tail.
        failure: A wheel slips, and delivers them to the top all at once, with a bump.
        secret: A shove on the pendulum shakes the hands, which is an advantage at the top.
        moments:
          legs: In the clockworks, {hero} can run inside the great wheel and lift the others.
      face:
        name: the clock face
        symbol: tower
        aloud: >-
          Something vast and soft is lying along the minute hand. “What is the hurry?” it says. “Nobody has to leave.
          Nothing has to end.”
        do: Give it a good answer, and turn the key together.
        test: {trait: coat, or: tail, difficulty: hard}
        success: Tick. The hand jerks, and the {rules.terms.monster} loses a die and its seat.
        failure: It rolls over on to the keyhole, and must be fought off.
        secret: It has no hold left if {winder} sees inside the parcel that {girl} is hiding.
        foes: [sleeper]
        moments:
          coat: At the top, it asks {hero} to name one good thing about tomorrow. Let the player answer.
          tail: At the top, {hero} can lend one spare minute to the old man and the girl alone.
    talk:
      name: "{cuckoo}"
      at: square
      about: The clock’s wooden cuckoo, who has been about to say something for three days.
      says: Cuck. Cuck. You see? I cannot finish!
      wants: To be carried back up in time for the hour.
      knows: "{winder} threw the key in the fountain. A human wakes for a moment if a cat sits on them."
    twist: >-
      The parcel is for {winder}. It is a calendar that {girl} has made, with every day that she will be home ringed in
      red. If time never moves, he will never get it.
    if_nobody_acts:
      - The sparrows slow down, and stop in mid-air.
      - The cats’ own tails begin to stiffen.
      - It is {hour} for ever.
    reward: >-
      The food lands in the dish. {cuckoo} gives them the five minutes that were left over, to spend once, when they
      most need everything else to stand still.

  ninth-life:
    title: "{elder} Forgets Her Name"
    land: hills
    roles:
      elder: [Old Marmalade, Granny Soot, Dowager Tibbs]
      secret: [Star-in-the-Milk, First-Up-the-Hill, Small Thunder]
      friend: [Tom Ash, Shepherd Ivo, Old Mr Kowal]
      ram: [Bartholomew, Old Curly, Thunderhead]
      hunter:
        - {foe: owl, name: an owl, short: the owl}
        - {foe: fox, name: a fox, short: the fox}
      cloud:
        - {foe: gloom, name: "a {rules.terms.monster} of gloom"}
        - {foe: fear, name: "a {rules.terms.monster} of fear"}
    hook: >-
      {elder} taught you all to pounce. This morning you could see the cushion through her. She has forgotten her secret
      name, and a cat without one fades away. “I told it to somebody once,” she says. “Up on the hill, where I was
      born.”
    truth: >-
      Eight lives ago she told it to a shepherd boy, {friend}, the only human who ever understood. He is old now and
      alone in his hut, where {cloud} is eating his memories. Her name is nearly the last.
    places:
      fold:
        name: the sheepfold
        symbol: wall
        aloud: >-
          She was born in this manger, she says, or one like it. A ram is standing in front of it, and lowers his head.
        do: Get past {ram} or win him round, and let her sniff the manger.
        test: {trait: coat, or: legs, difficulty: medium, failure: scars}
        success: She remembers a boy, a whistle and a ring of stones.
        failure: They are butted over the wall, and land in sight of a ring of stones.
        secret: The sheep have not been counted for a week, and cannot sleep.
        moments:
          coat: At the fold, the sheep take {hero} for a very small lamb, and tell everything.
          Mind the lambs on the hill farm: >-
            These are the sheep that {hero} minds, and they all talk at once. Ask who is missing.
      scree:
        name: the windy ridge
        symbol: rocks
        aloud: >-
          The wind is rising, and {elder} now weighs no more than a leaf. Her paws leave the ground. {hunter} looks up
          with interest.
        do: Catch her, and get her over the ridge.
        test: {trait: fangs, or: legs, difficulty: medium}
        success: They carry her by the scruff, as she once carried them.
        failure: She blows into a thorn bush, and {hunter.short} must be driven off her.
        secret: She once spared {hunter.short} when it was young, and it will be ashamed if reminded.
        foes: [hunter]
        moments:
          fangs: On the ridge, {hero} must hold her by the scruff. She says that they always were her favourite.
          legs: On the ridge, {hero} needs the very pounce that she taught them. Ask what she used to say.
      stones:
        name: the ring of stones
        symbol: stones
        aloud: >-
          Out of the wind, it is very quiet. Low on one stone, a child has scratched a picture of a kitten, and an
          arrow.
        do: Find what the arrow points to, and dig it up.
        test: {trait: face, or: claws, difficulty: medium}
        success: It is a tin whistle. From here they can see a hut with no smoke.
        failure: They lose time digging up a whistle. At dusk they make out a hut with no smoke.
        secret: Held up to the wind, the whistle plays the tune that he called her with.
        moments:
          face: At the stones, {hero} hears the echo of a boy and a kitten, laughing.
          claws: At the stones, {hero} can reach the top of the tallest, where the wind will sound the whistle.
      hut:
        name: the shepherd’s hut
        symbol: cottage
        hidden: true
        aloud: >-
          An old man sits by a cold grate. Something is drawing bright threads out of his ear, one by one, and eating
          them.
        do: Sound the whistle, and put {elder} on his knee.
        test: {trait: tail, or: coat, difficulty: hard}
        success: He looks down and says, “Why, it is {secret}.” The {rules.terms.monster} loses two dice.
        failure: It snatches the last thread, and must be made to drop it.
        secret: Each die that it loses gives him back ten years of memories.
        foes: [cloud]
        moments:
          tail: In the hut, {hero} can catch the loose memories and wind them up like wool.
    talk:
      name: "{ram}"
      at: fold
      about: A ram who is in charge now, and hates it.
      says: Halt! Who goes there? Do you know how to count?
      wants: His shepherd back.
      knows: "{friend} has not left his hut for a week. As a boy, he buried his treasures at the stones."
    twist: >-
      {elder} will not be coming home. She has been everybody’s cat for years, and now she means to be his. She leaves
      her duty in town to whichever cat asks for it.
    if_nobody_acts:
      - Her stripes go, and then her voice.
      - The sheep stray, and the shepherd forgets to eat.
      - By morning there is only a warm dent in the grass.
    reward: >-
      She teaches each cat one new trick of the player’s choice, and there is always a fire for them on the hill. They
      must never tell anyone the name.
    under:
      gentle:
        if_nobody_acts:
          - Her stripes go, and then her voice.
          - The sheep stray all over the hill.
          - She stays invisible, and very cross, until somebody tries again.
