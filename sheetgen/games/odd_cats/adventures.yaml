# A test names the attribute to `save` with. One cat rolls, unless `who` is "each".
# The cues of moments are a gift's key, a motive as it is written, `gift` and `motive` for any other,
# the best attribute, and `cat` for anyone.
moments:
  borrowed-shadow: ["At {place}, {hero} need only stand in the light. That huge shadow makes anyone think twice."]
  root-grip: ["The ground gives way at {place}. {hero} can dig in with Root Grip, and be the anchor for everyone."]
  thunder-purr: ["A loose stone at {place} hides a cache of dried mice, fit to bribe anyone. One purr from {hero} shakes it free."]
  ember-belly: ["A chilled wren shivers at {place}. Warmed against {hero}, it whispers the secret of the place."]
  thorn-truce: ["Brambles block the quickest way to {place}. They part for {hero}, and for any friend who keeps close."]
  far-yowl: ["From {place}, {hero} can call for help with Far Yowl. A cousin turns up just when it is needed."]
  thistledown: ["A tall tree leans over {place}. {hero} can drift down from it, and land anywhere unheard."]
  pond-skater: ["A wide, still puddle lies across the quickest way to {place}. Only {hero} can stroll over it."]
  false-trail: ["At {place}, {hero} can lay the tracks of a wolf. Whoever finds them leaves in a hurry."]
  poured-cat: ["There is a crack at {place} no wider than a whisker. {hero} can pour through, and see what is hidden."]
  moss-coat: ["If {hero} lies still as a mossy stone at {place}, two gossiping voles sit on top and give away its secret."]
  hollow-ways: ["A hollow tree stands on each side of {place}. {hero} can pop out exactly where nobody is looking."]
  ancestor: ["The ghost who nags {hero} once made a fool of itself at {place}, and can say just what not to do."]
  puddle-sight: ["A puddle at {place} shows {hero} who last drank there, and which way they went."]
  dream-prowler: ["A dormouse sleeps at {place}. In its dream, {hero} can watch what happened here last night."]
  crow-tongue: ["A crow at {place} has seen everything. It will tell {hero} the secret here, for one shiny thing."]
  lie-sneeze: ["A squirrel at {place} offers a short cut, very sweetly. {hero} sneezes, and saves everyone a long walk."]
  mist-breath: ["One long yawn from {hero} fills {place} with fog, and the whole party can move unseen."]
  foxfire: ["The whiskers of {hero} light up at {place}. A shy spirit lives here, and will answer one question."]
  weather-tail: ["At {place}, the tail of {hero} warns of a cloudburst. It will hide any noise, for those who are ready."]
  To see where the river ends: ["A gull rests at {place}, smelling of salt. If {hero} asks about the river's end, it helps them all."]
  To lead the clan one day: ["At {place} the party must choose a plan. Let {hero} give the orders, and tell the elders how it went."]
  To catch the moon in a pond: ["The moon lies in a puddle at {place}. If {hero} lets it go, it lights the way for the rest of the night."]
  To earn a grander name: ["A wren who makes up names is watching at {place}. Whatever {hero} does here, it will stick."]
  To find a missing mentor: ["At {place}, {hero} finds the claw mark of a missing mentor. It is fresh, and points the safe way."]
  To climb the tallest pine: ["A huge pine stands by {place}. From the top, {hero} can see every place on the map, and one taller pine."]
  To make the elders laugh: ["A gloomy old rook at {place} will tell the secret here for one good joke. This is a job for {hero}."]
  To repay a kind badger: ["A young badger is stuck in a root at {place}. It is kin to the one who once helped {hero}."]
  To learn what owls know: ["An owlet at {place} offers {hero} one true answer, in return for one secret about cats."]
  To cross the great road: ["A hedgehog who has crossed the great road is at {place}. It teaches {hero} when to wait and when to run."]
  To mend an old feud: ["At {place}, {hero} meets a cat from the other side of the old feud, who needs help and hates to ask."]
  To be in a song: ["A blackbird follows {hero} to {place}, hoping for a deed to sing of. Anything showy has advantage."]
  To outwit the grey vixen: ["At {place}, {hero} spots one of the grey vixen's hidden suppers. It would make a fine bribe."]
  To meet the first cat: ["A very old paw print is set in a stone at {place}. It fits {hero}, and a voice offers one hint."]
  To keep the kits safe: ["A kit has secretly followed the party to {place}. {hero} spots it just in time."]
  To win back a lost den: ["At {place}, {hero} overhears who has moved into the lost den, and what they are afraid of."]
  To hear the stones speak: ["A pebble at {place} clears its throat. It tells {hero} the secret here, very slowly."]
  To taste a salmon: ["An otter passes {place} with a whole salmon. It offers {hero} a choice: one bite, or its help."]
  To be forgiven by a sister: ["The sister of {hero} is at {place}. She will help, if the apology is a good one."]
  To lift a family curse: ["The family curse trips {hero} at {place}. If it is borne with good grace, it loosens a little."]
  To prove an omen wrong: ["Three crows announce that {hero} will fail at {place}. Trying anyway gives advantage."]
  To ride a stag just once: ["A young stag is tangled in ivy near {place}. Freed by {hero}, it offers one wild ride."]
  To guide a ghost home: ["A lost ghost mouse at {place} asks {hero} the way. It can scout through walls in return."]
  To find the warmest rock: ["{hero} finds a wonderfully warm rock at {place}. A short nap on it is as good as a grooming."]
  To outdo a perfect cousin: ["The perfect cousin of {hero} got to {place} first, and is stuck head down in a hole."]
  To wake the sleeping oak: ["An acorn at {place} mumbles in its sleep. If {hero} listens, it gives away the secret here."]
  To map every badger sett: ["{hero} knows an old badger tunnel that comes up right in the middle of {place}."]
  To bring an exile home: ["An exile lives rough near {place}, and will help if {hero} promises to speak to the elders."]
  To stop fearing thunder: ["Thunder cracks over {place} just as a friend needs {hero}. Going on anyway passes the save."]
  To learn who left the milk: ["There is a saucer of milk at {place}, still cool. Beside it is just the thing that {hero} needs."]
  To befriend a rival clan: ["A rival clan's youngster is lost at {place}. If {hero} is kind, it tells what it has seen."]
  To get their own shadow back: ["At {place}, {hero} glimpses a long-lost shadow. It points out a danger, waves, and runs."]
  To train a worthy pupil: ["A young vole at {place} begs {hero} for a pouncing lesson. Well taught, it makes a fine decoy."]
  To see the white hare again: ["The white hare appears at {place}, to {hero} alone. It runs ahead by the safest way."]
  To finish a parent's quest: ["At {place}, {hero} finds a sign that a parent left long ago. It warns of the danger here."]
  To outlast one more winter: ["{hero} has lived through worse than {place}. Ask how: that old trick works again."]
  gift:
    - "At {place}, ask {hero} how {gift} could help. Any good answer passes the save without a roll."
    - "Someone at {place} has heard of {hero} and of {gift}, and trades the secret here for a showing."
  motive:
    - "{hero} has a wish: “{motive}”. A passing hare at {place} knows how, and will tell once this is over."
    - "At {place}, {hero} finds an ancestor's claw marks. That cat had the same wish: “{motive}”."
    - "A moth settles on {hero} at {place} and whispers, “{motive}? Be brave tonight, and I will help.”"
  str:
    - "A fallen branch bars the way at {place}. Only {hero} is strong enough to heave it aside."
    - "A friend slips at {place}, and {hero} is the one who can haul them back by the scruff."
  nim:
    - "There is a high lookout at {place} that only {hero} can climb. From the top, the whole way is clear."
    - "Something precious falls at {place}. {hero} alone is quick enough to catch it."
  wrd:
    - "At {place}, the ancestors murmur to {hero}. They answer one question with a yes or a no."
    - "{hero} dreamed of {place} last night, and remembers one thing that is about to happen."
  cat:
    - "A lost duckling at {place} decides that {hero} is its mother. It has seen the secret of the place."
    - "Someone at {place} owes {hero} a favour. Ask the player who it is, and what for."

plots:
  stolen-moon:
    title: Who Took the Moon from {pool.title}?
    land: marsh
    roles:
      pool:
        - {name: the Naming Pool, title: the Pool, symbol: pond}
        - {name: the Echo Well, title: the Well, symbol: well}
      guide:
        - {name: Longshanks, kind: heron, manner: who stands on one leg to think and on two to lie}
        - {name: Mother Dabble, kind: moorhen, manner: who calls everybody duckling}
      thief:
        - {foe: magpie, name: the magpie, home: the ragged nest, symbol: nest, young: chick, sign: a black and white feather}
        - {foe: fox, name: the vixen, home: the den in the bank, symbol: burrow, young: cub, sign: a tuft of grey fur}
        - {foe: toad, name: the Toad King, home: the toadstool court, symbol: mushrooms, young: toadlet, sign: a webbed footprint}
      lights: [{foe: marsh-light}]
      lurker: [{foe: pike, name: the pike}, {foe: adder, name: the adder}]
    hook: >-
      Tonight the clan's kits get their names, beside the moon that floats in {pool}. The moon is up in the sky as
      usual, but the water is empty and black. The elders turn to you. “Bring it back before dawn, or these kits go
      nameless for a year.”
    truth: >-
      {thief} scooped the moon's reflection out in a tin lid, and carried it home to a {thief.young} who is terrified
      of the dark. The lid leaked, so there is a trail of silver drips across the marsh.
    places:
      pool:
        name: "{pool}"
        symbol: "{pool.symbol}"
        aloud: The stars are all there in the water, gathered round a hole like guests at an empty dish.
        do: Ask the reflected stars what they saw. They are shy, and speak only to a cat who keeps quite still.
        test: {save: wrd}
        success: The stars point out {thief.sign}, and a line of silver drips.
        failure: The cat falls in, and finds the drips on climbing out. It is soggy all night.
        secret: A reflection lives only in still water. Any hollow thing will carry it.
        moments:
          puddle-sight: "The water shows {hero} the thief's face, and it looks worried, not wicked."
      reeds:
        name: the whispering reeds
        symbol: marsh
        aloud: The silver drips lead into the reeds. Then, all at once, there are lights on every side, and they are giggling.
        do: Follow the true trail, while two marsh lights lay false ones.
        test: {save: wrd, who: each}
        success: Those who pass keep to the trail, and can call the others back.
        failure: If most fail, they end up in the mud, and the lights pounce.
        secret: The lights are sulking because nobody ever needs them. They would love a job.
        foes: [lights]
      crossing:
        name: the sunken log
        symbol: log
        aloud: The drips cross a black channel on a slimy log. Halfway along, something lifts its head. Its tongue is shining silver.
        do: Get over the log and past {lurker}, who has lapped up a drop of moon and wants the rest.
        test: {save: nim, who: each}
        success: The cat is across in three bounds, and may distract {lurker} for a friend.
        failure: The cat slips, and must fight one round before scrambling out.
        secret: Moon gives terrible hiccups. For any cure, {lurker} will let them by, both ways.
        foes: [lurker]
      home:
        name: "{thief.home}"
        symbol: "{thief.symbol}"
        hidden: true
        aloud: Silver light spills from the doorway. Inside, someone with a dreadful voice is singing a lullaby.
        do: Win the moon from {thief} by stealth, bargain or claw. Then carry the lid home without a spill.
        test: {save: nim}
        success: The moon reaches {pool} whole, and the naming begins.
        failure: Half slops out. It is a half moon tonight, and the kits get very short names.
        secret: "{thief} has not slept for a week, and would swap the moon for any other night-light."
        foes: [thief]
        moments:
          foxfire: "The {thief.young} is enchanted by the glowing whiskers of {hero}, and lets go of the lid."
    talk:
      name: "{guide}"
      at: reeds
      about: A {guide.kind} {guide.manner}.
      says: A moon? Went by an hour ago. It looked seasick.
      wants: Those lights to go and giggle somewhere else.
      knows: The way to {thief.home}, and that someone there cries every night.
    twist: As soon as the lid is lifted, the {thief.young} wakes and sobs. Taking the moon is easy. Leaving a baby in the dark is not, unless the cats think of the marsh lights.
    if_nobody_acts:
      - The lid leaks, and the moon in it shrinks to a half.
      - The moon in the sky begins to shrink to match.
      - At dawn it goes out, and the kits stay nameless.
    reward: Each cat may name one kit. The grateful moon will shine through any cloud for them, once each.

  dry-brook:
    title: The Day {brook.title} Stopped
    land: valley
    roles:
      brook:
        - {name: Crooked Brook, title: Crooked Brook}
        - {name: Minnow Beck, title: Minnow Beck}
        - {name: the Chatter, title: the Chatter}
      fish:
        - {name: Admiral Gulp, kind: trout, manner: who gives orders from a puddle}
        - {name: Long Agnes, kind: eel, manner: who ties herself in knots when worried}
      pests: [{foe: rat, name: the rats}, {foe: rival, name: the rival cats}]
      blocker:
        - {foe: badger, name: the badger, dam: has heaped earth and boulders across the gap}
        - {foe: stump, name: the Walking Stump, dam: has sat down in the gap with its roots spread}
    hook: >-
      You wake because it is too quiet. {brook} has run past your camp since before there were cats, and this morning
      it is a ditch full of warm stones. The day will be a scorcher, and the kits are already thirsty. Someone must go
      upstream.
    truth: >-
      At the gorge, {blocker} {blocker.dam}. A storm in the hills sent down a flood that would have swept the camp
      away. Now a lake has built up, and {blocker} cannot hold it much longer, but is too proud to ask for help.
    places:
      puddle:
        name: the last puddle
        symbol: pond
        aloud: Every fish in the brook is crammed into one puddle. They look at you. You look at them. Somebody's tummy rumbles.
        do: Hear {fish} out, and drag a leafy bough over the puddle before the sun dries it.
        test: {save: str}
        success: The fish are safe in the shade, and tell all that they know.
        failure: The bough falls short. They talk, but the puddle will last only until noon.
        secret: The last water to come down was brown, and tasted of thunder.
      mill:
        name: the silent mill
        symbol: watermill
        aloud: The wheel has stopped. Someone has found the only full bucket for miles, and is charging one mouse a sip.
        do: Get past {pests} to the old mill channel, and knock out the peg that holds its gate shut.
        test: {save: nim}
        success: The gate swings open. Any water that comes will run off into the meadow.
        failure: The gate opens with a shriek, and {pests} come running.
        secret: "{pests} do not know about the flood. Their den would be the first to go."
        foes: [pests]
        moments:
          thunder-purr: "One Thunder Purr from {hero} rattles the peg clean out of the gate."
      gorge:
        name: the narrow gorge
        symbol: waterfall
        aloud: Where the waterfall should be, there is a wall. It creaks. It drips. A hoarse voice says, “Go away. I am managing.”
        do: Talk {blocker} into accepting help, then dig a side channel to let the lake down gently.
        test: {save: str, who: each}
        success: If half or more pass, the water slides away, and the brook sings again.
        failure: The dam bursts. If the mill gate is open, the camp only gets damp. If not, it is swept away.
        secret: If {blocker} is beaten in a fight, the whole lake comes down at once.
        foes: [blocker]
        moments:
          root-grip: "{hero} can take over as the dam for a while. Nothing shifts a cat with Root Grip."
    talk:
      name: "{fish}"
      at: puddle
      about: An old {fish.kind} {fish.manner}.
      says: Eat us today, and what will you eat next year?
      wants: A promise of no fishing until the leaves fall.
      knows: That {blocker} went upstream. If the brook comes back in a rush, only the mill gate can turn it aside.
    twist: From the top of the dam the cats see the lake behind it, with whole trees afloat. The villain who stole the brook has been saving their lives all night.
    if_nobody_acts:
      - The puddle shrinks, and the clan moves into the cool bed of the brook.
      - Cracks spread across the dam.
      - At dusk it bursts, and the camp is washed away.
    reward: "{blocker} will come, grumbling, the next time that something must be held up or knocked down. The fish show the cats a secret ford."

  borrowed-kit:
    title: "{kit} Will Not Come Home"
    land: forest
    roles:
      kit: [Little Burr, Pipkin, Smallmoth, Tiddle]
      keeper:
        - {foe: owl, name: the owl, kind: owl, home: the lightning ash, symbol: dead-tree, lesson: fly from the top branch, noise: Hoo}
        - {foe: fox, name: the vixen, kind: fox, home: the sandy den, symbol: burrow, lesson: raid the henhouse, noise: Yip}
        - {foe: badger, name: the badger, kind: badger, home: the great sett, symbol: cave, lesson: dig up a wasps' nest, noise: Harrumph}
      lurker: [{foe: stoat, name: the stoat}, {foe: adder, name: the adder}]
      witness:
        - {name: Nan Prickle, kind: hedgehog, manner: who rolls up whenever she is asked a hard question}
        - {name: Fidget, kind: squirrel, manner: who starts three sentences for each one that he ends}
    hook: >-
      {kit} is the smallest kit in the clan, and came last again at pouncing practice. Everybody laughed. This morning
      there is a cold dent in the moss where {kit} should be, and a line of very small paw prints leading into the
      very large forest.
    truth: >-
      {kit} has given up being a cat, and moved in with {keeper} to be raised as the next {keeper.kind}. {keeper}
      meant to be annoyed, but has grown fond. At dusk the kit will try to {keeper.lesson}, to prove it.
    places:
      thicket:
        name: the bramble tunnels
        symbol: thicket
        aloud: The paw prints go in under the thorns, through a gap that would be snug for a mouse.
        do: Wriggle through after the prints, and find who is muttering in the middle.
        test: {save: nim, who: each}
        success: They come through sleek, and {witness} is impressed enough to chat.
        failure: The cat takes 1 damage, and loses some dignity. {witness} laughs, then helps.
        secret: "A second set of tracks follows the kit's: {lurker} is hunting."
        moments:
          thorn-truce: "The brambles bow aside for {hero}, and pass over a tuft of the kit's fur."
      log:
        name: the log bridge
        symbol: log
        aloud: A mossy log spans the ravine. In the middle of it someone is waiting, who asks if you have seen a small, plump kit.
        do: Send {lurker} the wrong way with a good story, or force a way across.
        test: {save: wrd}
        success: "{lurker} believes every word, and hurries off."
        failure: "{lurker} lets them by, follows, and attacks when they find the kit."
        secret: "{lurker} has a sore nose. The kit pounced on it, and got away."
        foes: [lurker]
      home:
        name: "{keeper.home}"
        symbol: "{keeper.symbol}"
        aloud: “{keeper.noise},” says a tiny voice. “There are no kits here.” Behind it, something much larger opens one eye.
        do: Show {keeper} that the kit will be treated better, and give {kit} a reason to be a cat.
        test: {save: wrd}
        success: "{kit} agrees to come home, if there can be visits."
        failure: "{kit} bolts off to {keeper.lesson}. The rescuer takes {rules.damage.weak_dice} damage, and wins the kit back."
        secret: "{keeper} fights only if someone grabs the kit or laughs."
        foes: [keeper]
    talk:
      name: "{witness}"
      at: thicket
      about: A {witness.kind} {witness.manner}.
      says: Asked me how to be one of us. I said there were no vacancies.
      wants: To hear each cat admit to something that they are bad at.
      knows: That the kit went on to {keeper.home}, crying and practising noises.
    twist: The kit is no prisoner, and is not even bad at pouncing. {kit} only shuts both eyes when others are watching. The sore nose of {lurker} is the proof.
    if_nobody_acts:
      - "{lurker} finds the way to {keeper.home}."
      - At dusk the kit tries to {keeper.lesson}, and it goes very badly.
      - The clan blames {keeper}, and a long feud begins.
    reward: The clan gains a large and alarming godparent. {keeper} will answer one call for help, and {kit} follows the cats about adoringly.

  walking-stones:
    title: The Border That Walked
    land: hills
    roles:
      clan: [Nine Stones, Cold Chimney, Whistling Scree]
      envoy:
        - {name: Sloewhisker, manner: who is stiffly polite and has not slept for days}
        - {name: Gorsetuft, manner: who boasts loudly and is secretly afraid of fighting}
      patrol: [{foe: rival, name: the patrol}]
      mover:
        - {foe: badger, name: the badger, how: rolls them along with its nose}
        - {foe: stump, name: the Walking Stump, how: carries them in its roots}
        - {foe: stag, name: the Hollow Stag, how: calls them and they follow}
    hook: >-
      For three nights the border stones have crept up the hill, and your clan's land has grown. The {clan} cats say
      that you are moving them. You are not. Their leader has sent one last message: put them back by sunrise, or
      there will be war.
    truth: >-
      The stones once ringed the grave of two sisters, who founded both clans. Cats took them to mark a border, and
      now the grave is washing away. {mover} promised to guard it, and each night {mover.how}, a little nearer home.
    places:
      border:
        name: the old border
        symbol: signpost
        aloud: Seven holes, where seven stones should be. Across them stands a row of cats with their fur on end.
        do: Face down {patrol}, and get leave to follow the furrows on to their land.
        test: {save: str}
        success: They give way, and send {envoy} along to keep an eye on things.
        failure: There is a scuffle. After one round {envoy} stops it, and offers to come along.
        secret: No cat could move these stones. The patrol knows it, but nobody dares tell their leader.
        foes: [patrol]
        moments:
          borrowed-shadow: "The low sun throws the huge shadow of {hero} across the patrol, who become very polite."
      stones:
        name: the wandering stones
        symbol: stones
        aloud: The stones stand in a line on the hillside, like ducklings. Under the moss, something is scratched on each.
        do: Scrape off the moss, and puzzle out the seven pictures.
        test: {save: wrd}
        success: They show two cats with twined tails, asleep inside a ring on the hilltop.
        failure: They make out only a ring and a hill. By then it is dark, and heavy steps sound on the hilltop.
        secret: One cat in the pictures has the ears of your clan, and the other the tail of theirs.
      grave:
        name: the bare hilltop
        symbol: hill
        aloud: Rain has cut deep into a little green mound. Something huge stands over it, and says, “You took their blanket.”
        do: Make peace with {mover}, and heave the last stone into the ring before sunrise.
        test: {save: str, who: each}
        success: If half or more pass, the ring closes, and two ghosts sit up and stretch.
        failure: It sticks, and both clans arrive for war. Told whose grave this is, they push it home together.
        secret: "{mover} attacks anyone who pushes a stone downhill."
        foes: [mover]
        moments:
          ancestor: "The ghost who nags {hero} goes quiet, then says, “Hello, Mother.”"
    talk:
      name: "{envoy}"
      at: border
      about: The deputy of {clan}, {envoy.manner}.
      says: I do not want a war. I have only just got my fur nice.
      wants: An answer that lets both leaders back down with pride.
      knows: A nursery rhyme about two sisters who sleep in a stone nest on the hill.
    twist: The two clans are one family, and the border is made of their grandmothers' grave. Once the stones go back, there is nothing left to say whose land is whose. Let the players decide.
    if_nobody_acts:
      - Both clans sharpen their claws, and call in their hunters.
      - At sunrise they meet on the hill, and trample the mound.
      - "{mover} drives both clans out of the valley."
    reward: The cats may hunt on both sides of the hill for life. The sisters give each a pebble, which grows warm when kin are in danger.

  cough-cure:
    title: A Mouthful of {herb.title}
    land: farm
    roles:
      herb:
        - {name: catmint, title: Catmint}
        - {name: feverfew, title: Feverfew}
        - {name: lemon balm, title: Lemon Balm}
      illness:
        - {name: the bubble cough, sign: coughing up small green bubbles}
        - {name: the fading sneezes, sign: "sneezing, and turning a little more see-through each time"}
      pet:
        - {name: Duchess, manner: who has never been out in the rain and thinks that it is a rumour}
        - {name: Mr Biscuit, manner: who longs to be wild as long as he is home for tea}
      guard: [{foe: hound, name: the hound}]
      thieves: [{foe: rat, name: the rats}, {foe: rival, name: the rival cats}]
    hook: >-
      Half the clan has {illness}. All round the camp, cats are {illness.sign}. The healer needs fresh {herb}, and
      the frost has killed every leaf in the forest. It still grows in one place: the glass house at the farm.
    truth: >-
      There was one pot of {herb} in the glass house, and {thieves} have dragged it to the barn. Their own young have
      {illness}, but they have no healer, and do not know that the leaves must be chewed with honey.
    places:
      yard:
        name: the farmyard gate
        symbol: gate
        aloud: The yard is white with frost. A chain runs across it into a kennel, and the kennel is snoring.
        do: Cross the yard without waking {guard}. The puddles are frozen, and they crackle.
        test: {save: nim, who: each}
        success: They slip by, and see that the chain stops short of the wall.
        failure: "{guard} wakes. Fight, play, or run for the top of the wall."
        secret: "{guard} is cold and bored. For a warm friend to lean on, it would pull anything."
        foes: [guard]
        moments:
          ember-belly: "If {hero} curls up beside the shivering hound, it is the party's friend for life."
      glasshouse:
        name: the glass house
        symbol: shed
        aloud: Inside it is summer. On the shelf is a clean ring where a pot once stood, and beside it sits a very clean cat.
        do: Shove the sliding door open, and ask {pet} where the pot has gone.
        test: {save: str}
        success: The door glides back, and {pet} is thrilled to meet real wild cats.
        failure: A pane cracks. {pet} talks fast, for a light has come on in the farmhouse.
        secret: A trail of spilled earth leads to the barn. There is a honeycomb on the top shelf.
      barn:
        name: the hay barn
        symbol: barn
        aloud: High in the loft stands the pot, with guards all round it. From the hay behind them comes a sound that you know.
        do: Get up to the loft, and win enough {herb} from {thieves} for the whole clan.
        test: {save: nim}
        success: The climber reaches the loft unseen, and finds the sick babies.
        failure: Down comes a bale, and {thieves} attack. Then a baby starts to cry.
        secret: Chewed with honey, one leaf cures. There is plenty for everybody.
        foes: [thieves]
    talk:
      name: "{pet}"
      at: glasshouse
      about: A house cat {pet.manner}.
      says: Do you really eat mice? With the wrapping on?
      wants: To come along, and to be given a proper wild name.
      knows: That {thieves} took the pot, and that the farmer always takes {herb} with honey.
    twist: The thieves are nursing {illness} too, and are wasting leaf after leaf. Each side has half of the cure. Sharing saves everyone, but a fight to the end leaves only enough for the winners.
    if_nobody_acts:
      - The healer falls ill as well.
      - "{thieves} use up the last leaf, to no effect."
      - The clan is too weak to hunt, and must beg at the farm all winter.
    reward: A root of {herb} to plant at home, and the run of the warm barn on bitter nights. Each cat keeps a leaf, which ends one illness.

  noisy-ghost:
    title: "{ghost} Will Not Lie Down"
    land: forest
    roles:
      ghost: [Old Yewyowl, Granny Rimefoot, One-Eared Osier]
      token:
        - {name: the silver bell, short: bell}
        - {name: the blue glass marble, short: marble}
        - {name: the white antler tip, short: antler tip}
      hoarder:
        - {foe: magpie, name: the magpie, home: the glittering nest, symbol: nest}
        - {foe: owl, name: the owl, home: the fallen steeple, symbol: ruin}
      lender: [{foe: stag, name: the Hollow Stag}, {foe: toad, name: the Toad King}]
    hook: >-
      {ghost} went to join the ancestors last autumn, and has not stopped complaining since. Every night the ghost sits on the
      camp and yowls. Nobody has slept for a week. Tonight it drifts up to you and says, “You look sensible. I have
      forgotten something. Find out what.”
    truth: >-
      As a lost kit, {ghost} was lent {token} by {lender}, as a charm against fear, and promised to bring it back.
      The promise was never kept, and {hoarder} has since taken the {token.short} from the grave.
    places:
      grave:
        name: the clan's graves
        symbol: graves
        aloud: The graves lie quiet under the yew, all but one. Its moss is thrown back, like the covers of a bed.
        do: Curl up in the hollow, and dream the ghost's oldest memory.
        test: {save: wrd}
        success: They dream of a lost kit, a ring of stones, {token}, and the words “Bring it back.”
        failure: They dream only of {token} and a ring of stones, and wake with white whiskers.
        secret: Something was dug up here last week. Feathers lead towards {hoarder.home}.
        moments:
          dream-prowler: "{hero} can walk right into the memory, and ask the lost kit anything."
      hoard:
        name: "{hoarder.home}"
        symbol: "{hoarder.symbol}"
        aloud: Far above you, spoons and bottle tops twinkle in the moonlight. “That one!” shouts the ghost, much too loudly.
        do: Climb up and get {token} from {hoarder}, while someone keeps the ghost quiet.
        test: {save: nim}
        success: The climber is down again with the {token.short} before anyone stirs.
        failure: The whole hoard clatters down, and {hoarder} with it. Fight or bargain.
        secret: "{hoarder} has had no sleep either, and will trade for a promise of quiet."
        foes: [hoarder]
      ring:
        name: the ring of stones
        symbol: stones
        aloud: The mist stands up between the stones. A slow voice says, “Fourteen winters. I said to bring it back soon.”
        do: Stand firm before {lender}, and speak for the ghost, who is hiding behind the smallest cat.
        test: {save: wrd, who: each}
        success: If any cat stands firm, the ghost finds the courage to say sorry.
        failure: Those who fail cannot speak. If all do, {lender} attacks until someone apologises.
        secret: "{lender} never cared about the {token.short}, and only hoped for a visit."
        foes: [lender]
    talk:
      name: "{ghost}"
      at: grave
      about: A ghost who comes along, walks through trees, and finds fault with everyone's posture.
      says: In my day we had proper hauntings. Uphill, both ways.
      wants: To rest, without having to admit to any mistake.
      knows: More than it says. It changes the subject whenever stones are mentioned.
    twist: The ghost has forgotten nothing. All its famous courage came from {token}, or so it thinks, and it was afraid to give that up. But the {token.short} has no magic at all.
    if_nobody_acts:
      - The sleepless hunters catch nothing, and quarrel.
      - The yowling wakes the other ancestors, who join in.
      - "{lender} comes to the camp to collect the debt."
    reward: Sleep, at last. {lender} lends the cats {token}. Whoever carries it has advantage on saves against fear, even knowing the truth.

  empty-larder:
    title: The Case of the Empty Larder
    land: forest
    roles:
      accused: [Weevilsock, Puddlechin, Midgelope]
      elder: [Aldermutter, Peatpurr, Old Tansy]
      guest:
        - {name: a lame old house cat, short: the house cat}
        - {name: a stray with five new kittens, short: the stray}
      hideout:
        - {name: the rusted car, symbol: car}
        - {name: the woodcutter's hut, symbol: shed}
      carriers: [{foe: rat, name: the rats}]
      bully: [{foe: stoat, name: the stoat}, {foe: fox, name: the vixen}, {foe: owl, name: the owl}]
    hook: >-
      Snow is coming, and half the clan's winter food is gone. {accused} was on guard, and has crumbs in both ears.
      The sentence is exile at sundown. “I only licked the floor,” {accused} whispers to you. “Please find out who
      really did it.”
    truth: >-
      The elder {elder} has been hiding {guest} at {hideout}, against clan law. {bully} found out, and demands food
      for keeping quiet. So {elder} puts the guard to sleep with poppy seeds, and rats carry the payment away.
    places:
      larder:
        name: the larder oak
        symbol: tree
        aloud: The hollow smells of all the dinners that are not in it. The guard's bed looks very comfortable, and oddly speckled.
        do: Search the larder, and sniff the bed without nodding off.
        test: {save: str}
        success: They find poppy seeds, a long white whisker, and a trail to the poppy patch.
        failure: The cat snores for an hour. The others spot the poppy seeds in its fur.
        secret: Only the elders use poppy seeds, and only {elder} has white whiskers.
        moments:
          lie-sneeze: "{hero} does not sneeze once while {accused} talks, but cannot stop when {elder} does."
      poppies:
        name: the poppy patch
        symbol: garden
        aloud: Dry poppy heads rattle in the wind. Half have been bitten off, very neatly. A field mouse is asleep on its back among them.
        do: Wake the mouse without frightening it out of its wits, and ask who comes here.
        test: {save: wrd}
        success: It has seen an old cat pick seeds each dusk, weeping, and then whistle for the rats.
        failure: It squeaks, “Ask the rats!” and bolts down their hole.
        secret: A mouthful of these seeds, hidden in food, would put even {bully} to sleep.
      tunnel:
        name: the rat run
        symbol: burrow
        aloud: Three rats are rolling your breakfast down a tunnel. “Mind your backs,” says one. “Delivery.”
        do: Chase {carriers} through the roots, or find out what they charge for an address.
        test: {save: nim, who: each}
        success: Anyone who keeps up comes out at {hideout}, unnoticed.
        failure: The cat sticks in a bend. The rats must be beaten or paid, and then show the way.
        secret: The rats were hired by a cat, and are paid one bite in ten.
        foes: [carriers]
      hideout:
        name: "{hideout}"
        symbol: "{hideout.symbol}"
        hidden: true
        aloud: Your winter food is stacked in the snow. Someone lounges on top of it, saying, “Tomorrow I shall want double.”
        do: Break the hold that {bully} has over {elder}, and get the food home by sundown.
        test: {save: wrd}
        success: "{elder} resolves to tell the clan. With no secret to sell, {bully} slinks off."
        failure: "{elder} is too ashamed. {bully} laughs, and must be driven off or outwitted."
        secret: Inside, {guest.short} has heard it all, and is about to leave in the snow to end the trouble.
        foes: [bully]
    talk:
      name: "{elder}"
      at: larder
      about: A kindly elder with white whiskers, who has grown thin and will not meet anyone's eye.
      says: Exile seems harsh. Perhaps the food just wandered off?
      wants: To save {accused} without giving away a guest.
      knows: Everything. If shown the whisker, begs the cats to follow the rats and see.
    twist: The thief is the best-loved cat in the clan, and did it to protect {guest}. Clearing one friend means accusing another, unless the cats can talk the clan into a kinder law.
    if_nobody_acts:
      - At sundown {accused} is sent out into the snow.
      - The thefts go on, and the clan suspects everybody.
      - By midwinter the larder is bare, and {bully} is very fat.
    reward: First pick of the larder all winter, and the right to speak at clan meetings. {accused} will take any one blame for the cats.

  great-flood:
    title: Everyone to {refuge.title}!
    land: marsh
    roles:
      refuge:
        - {name: Beacon Hill, title: Beacon Hill, symbol: hill}
        - {name: the old tower, title: the Old Tower, symbol: tower}
      raft:
        - {name: a tin bath, short: bath}
        - {name: a wooden crate, short: crate}
        - {name: an upturned umbrella, short: umbrella}
      elder:
        - {name: Granny Quag, manner: who is deaf when it suits her}
        - {name: Uncle Eelshank, manner: who has seen a worse flood than any that you can mention}
      castaway: [{foe: adder, name: the adder}, {foe: stoat, name: the stoat}]
      owner:
        - {foe: fox, name: the vixen, young: cubs}
        - {foe: badger, name: the badger, young: grandcubs}
        - {foe: hound, name: the hound, young: puppies}
    hook: >-
      It has rained for nine days, and tonight the river is coming to visit. The clan has gone ahead to {refuge}. You
      went back for {elder} and three kits, and now the path is under water. Something bumps against the bank. It is
      {raft}.
    truth: >-
      The only dry ground is {refuge}, and {owner} is keeping everybody off it, the clan included. {owner} is frantic,
      not cruel: two {owner.young} are missing in the flood. They are stuck in the willow, on the cats' way.
    places:
      camp:
        name: the sinking camp
        symbol: thicket
        aloud: Your own bed floats past. The kits think that this is the best night of their lives.
        do: Get three kits and one stubborn elder aboard the {raft.short}, and shove off.
        test: {save: str}
        success: They launch smoothly, with time to grab one useful thing each.
        failure: They launch with a lurch. A kit goes in, and someone must get wet.
        secret: The {raft.short} is now full. If more come aboard, one cat must swim, and takes 1 damage.
      willow:
        name: the drowned willow
        symbol: tree
        aloud: Two muddy lumps are whimpering in the branches. Between them and you, on the only bough in reach, something hisses.
        do: Get past {castaway}, and bring the two lumps down as the current drags the {raft.short} by.
        test: {save: nim}
        success: Both land aboard. They are too muddy for anyone to tell what they are.
        failure: They land aboard, but so does {castaway}, in a temper.
        secret: "{castaway} is only frightened, and will behave in return for a lift."
        foes: [castaway]
        moments:
          pond-skater: "The water is still behind the trunk. {hero} can simply walk over and fetch them."
      bridge:
        name: the low bridge
        symbol: bridge
        aloud: The roaring gets louder. Ahead is the bridge, and the gap beneath it is about one cat high.
        do: Duck under, or leap on to the bridge, dash across and drop back aboard.
        test: {save: nim, who: each}
        success: The cat comes through in style, and may catch a friend who did not.
        failure: The cat takes {rules.damage.weak_dice} damage, and is towed along by the tail.
        secret: The spray washes the two lumps clean. They are the missing {owner.young}.
      refuge:
        name: "{refuge}"
        symbol: "{refuge.symbol}"
        aloud: Your whole clan is clinging to a fence, up to their chins. On the dry ground above them, something paces and snarls.
        do: Make {owner} listen over the storm, and get everybody ashore.
        test: {save: str}
        success: One great yowl does it. {owner} wades in and tows them all to land.
        failure: "{owner} charges, and fights until the {owner.young} are held up to be seen."
        secret: If the {owner.young} were left behind, a promise to go back for them will do.
        foes: [owner]
    talk:
      name: "{elder}"
      at: camp
      about: The oldest cat in the clan, {elder.manner}.
      says: Call this wet? I have been wetter in a drought.
      wants: To be asked for advice, and not carried like luggage.
      knows: "The Flood Truce: while the water is up, nobody eats anybody. All beasts must honour it."
    twist: The two lumps are the {owner.young} of the clan's worst enemy. The cats find out only at the bridge, when the {raft.short} is overloaded and somebody has to swim.
    if_nobody_acts:
      - The water reaches the top of the camp.
      - The willow tears loose, and sails away with its passengers.
      - The fence gives way, and the clan is scattered for miles.
    reward: "{owner} swears never to harm a cat of this clan. The party keeps the {raft.short}, and the kits call each of them Captain."

  runaway-shadows:
    title: The Night the Shadows Left
    land: forest
    roles:
      hall:
        - {name: the ruined chapel, symbol: chapel}
        - {name: the chalk cave, symbol: cave}
      straggler:
        - {name: Smudge, owner: a snail, manner: and so has not got very far}
        - {name: Flit, owner: a moth, manner: and keeps going round in circles}
      lights: [{foe: marsh-light}]
      host:
        - {foe: toad, name: the Toad King, plan: a cloak that will keep the sun off for ever}
        - {foe: owl, name: the owl, plan: a night that never ends}
        - {foe: stoat, name: the stoat, plan: an audience that can never go home}
    hook: >-
      At sunset your shadows stretched, as they always do. Then they stood up, shook themselves, and trotted off into
      the trees. Without one you feel oddly light. The smallest kit has already floated up into a bush, and the wind
      is rising.
    truth: >-
      The shadows are tired of being trodden on, and {host} has invited them to a ball at {hall}. It is a trap:
      {host} means to stitch them into {host.plan}. Any shadow that is still there at dawn must stay.
    places:
      meadow:
        name: the windy meadow
        symbol: field
        aloud: The grass hisses. Your paws hardly touch it. Ahead, one very small shadow is struggling along by itself.
        do: Cross the open ground without blowing away, and catch up with {straggler}.
        test: {save: str, who: each}
        success: The cat claws its way across, and can hold on to one friend.
        failure: The cat sails into a hedge, and takes 1 damage.
        secret: A cat with no shadow can leap three times as far. Let them find that out.
        moments:
          thistledown: "{hero} has been blown about for years, and can steer the whole party like a kite."
      stream:
        name: the moonlit stream
        symbol: river
        aloud: Your reflections are waiting in the water, with their paws folded. “So they have left you,” says one. “We are not surprised.”
        do: Hear the reflections out, and guess what each cat does that its shadow hates the most.
        test: {save: wrd}
        success: They approve, and reveal that one jar of glow-worms lights the whole ball.
        failure: They sniff, and say only, “Try being sorry.” Then they turn their backs.
        secret: Any player who makes a good guess has advantage when talking to their shadow.
      door:
        name: the toadstool gate
        symbol: mushrooms
        aloud: Two little flames guard an arch of toadstools. “Shadows only,” says one. “Are you a shadow? You look a bit thick.”
        do: "Pass as shadows: roll in soot, lie flat, and copy every move that a partner makes."
        test: {save: nim, who: each}
        success: The lights wave the cat through, and admire the detail.
        failure: If most fail, the lights attack, or demand a game as a bribe.
        secret: The lights have been told to let every shadow in, and none out.
        foes: [lights]
      ball:
        name: "{hall}"
        symbol: "{hall.symbol}"
        hidden: true
        aloud: Hundreds of shadows whirl across the walls. There is yours, dancing better than you ever have. It pretends not to know you.
        do: Each player tells their shadow why it is missed, and makes it one promise. Then get past {host}.
        test: {save: wrd, who: each}
        success: The shadow snaps back on, and gives advantage on the cat's next save.
        failure: It comes, but sulks, and walks a step behind for a month.
        secret: The shadows are cast by one jar of glow-worms. Tip it over, and all are free.
        foes: [host]
        moments:
          borrowed-shadow: "The shadow of {hero} is here with its first owner, a ghostly lynx. It must choose between them."
    talk:
      name: "{straggler}"
      at: meadow
      about: The shadow of {straggler.owner}, which set off early {straggler.manner}.
      says: Nobody ever asks where we would like to go.
      wants: A lift to the ball, and one dance.
      knows: The way to {hall}, and that the invitation says “Stay for ever!”
    twist: The shadows do not want rescuing, until someone points out the thorn needle and cobweb thread. {host} has already begun to sew the slowest dancers together.
    if_nobody_acts:
      - The kits have to be weighed down with stones.
      - At midnight {host} begins to sew in earnest.
      - At dawn the clan blows away like dandelion seeds.
    reward: Once, each cat may send its shadow off alone to scout and report. The shadows get every new moon off.

  midsummer-race:
    title: The Race for {prize.title}
    land: hills
    roles:
      prize:
        - {name: the Sunning Rock, title: the Sunning Rock}
        - {name: the Catmint Bank, title: the Catmint Bank}
      clan: [Rusted Plough, Upside Elm, Long Dusk]
      judge:
        - {name: Justice Lollop, kind: hare, manner: who cannot sit still for a whole sentence}
        - {name: Dame Slowly, kind: tortoise, manner: who set out last month to be here on time}
      team: [{foe: rival, name: the rivals}]
      cheat:
        - {foe: fox, name: the vixen}
        - {foe: stoat, name: the stoat}
        - {foe: owl, name: the owl}
    hook: >-
      Every midsummer, your clan races the {clan} cats to the top of the hill, and the winners keep {prize} for a
      year. You have lost six times running. This morning your champions all woke with thorns in their paws. The
      leader sighs, and looks at you.
    truth: >-
      {cheat} planted the thorns, and has turned the signpost towards the old quarry. By an ancient rule, if no cat
      finishes by sunset, {prize} goes to whoever is sitting on the hilltop. {cheat} is on the way there now.
    places:
      ford:
        name: the stepping stones
        symbol: river
        aloud: Both clans line the bank, yowling. The other team is sleek, smug and already stretching. “Ready,” says the judge. “Steady.”
        do: Race {team} over the wet stones. Shoving is allowed, and so are claws.
        test: {save: nim, who: each}
        success: If half or more pass, the party takes the lead, to wild cheers.
        failure: Splash. The rivals pull ahead, making remarks.
        secret: The rivals' best runner is limping from a thorn too. They blame your clan.
        foes: [team]
      sign:
        name: the crooked signpost
        symbol: signpost
        aloud: The path forks in a wood. The sign points left, and the rivals have found a short cut and are vanishing that way.
        do: Notice what is wrong with the sign, and choose a path.
        test: {save: wrd}
        success: The post has been turned, and smells of {cheat}. Then comes a wail from the left.
        failure: They go left, and stop at the very edge of the quarry. The rivals did not.
        secret: The right-hand path is clear. The party could win now, by leaving the rivals.
      quarry:
        name: the old quarry
        symbol: pit
        hidden: true
        aloud: Three cats cling to a root, halfway down a cliff of sand. “We are perfectly fine,” says one. The root creaks.
        do: Make a chain of cats, or push down a branch, and haul the rivals out.
        test: {save: str}
        success: Up they come, and they swear to help at the hilltop.
        failure: Everyone slides down, and climbs out together with the sun nearly gone.
        secret: The edge was dug away on purpose, and the marks are not a cat's.
      top:
        name: the hilltop cairn
        symbol: rocks
        aloud: The sun is touching the hills. Someone is sitting on the finish, smiling. “What a pity. Not one cat has made it.”
        do: Get one paw on the cairn before sunset, past {cheat}.
        test: {save: nim}
        success: A paw lands on the stone with the last ray of the sun.
        failure: "{cheat} blocks the way, and wins unless tricked, or beaten within three rounds."
        secret: Rescued rivals draw {cheat} off, which gives advantage on the save.
        foes: [cheat]
    talk:
      name: "{judge}"
      at: ford
      about: The judge, a {judge.kind} {judge.manner}.
      says: Rule one, no wings. Rule two, I forget. Rule nine has never come up.
      wants: One race, just once, that ends without a quarrel.
      knows: "Rule nine: if no cat finishes, whoever is on the hilltop wins. {cheat} was asking about it."
    twist: Each team thinks that the other is cheating, and neither is. If cats of both clans touch the cairn together, the rules say that they share {prize}.
    if_nobody_acts:
      - The rivals fall into the quarry, and nobody hears them.
      - At sunset {cheat} claims {prize}.
      - Each clan blames the other, and there is never another race.
    reward: The best spot on {prize} for a year, and a verse each in the midsummer song. Rescued rivals will return the favour.

  late-spring:
    title: Somebody Must Wake the Spring
    land: forest
    roles:
      sleeper:
        - {name: the Green Dormouse, short: dormouse}
        - {name: the Blossom Hedgehog, short: hedgehog}
      bird:
        - {name: Tuppence, kind: robin, manner: who is fierce and about the size of a plum}
        - {name: Madam Trill, kind: thrush, manner: who says everything twice}
      hungry: [{foe: stoat, name: the stoat}, {foe: fox, name: the vixen}, {foe: owl, name: the owl}]
      warden:
        - {foe: stump, name: the Walking Stump, lost: was once the tallest oak in the wood}
        - {foe: badger, name: the badger, lost: has outlived every other badger in the sett}
    hook: >-
      It should have been spring a month ago. The snow is still up to your ears, the buds are shut tight, and the
      prey is nearly gone. The oldest cat says that spring is a small animal, who sleeps under the hill, and that
      this year nobody has woken it.
    truth: >-
      Spring comes when {sleeper} hears the first bird sing. But {warden}, who {warden.lost}, loves having company
      all winter, and has stopped up the door with moss so that the guest will never wake and leave.
    places:
      holly:
        name: the holly tree
        symbol: tree
        aloud: A ball of feathers sits on a twig, opening and shutting its beak. All that comes out is a tiny croak.
        do: Persuade {bird} that it is safe to be warmed by a cat, and carried in a cat's fur.
        test: {save: wrd}
        success: The bird hops down, and its voice begins to thaw.
        failure: It follows at a distance, still hoarse. The cats will have to help with the song.
        secret: It has sung at the hill for thirty mornings. The sound seemed muffled.
        moments:
          ember-belly: "Tucked against {hero}, the bird is warm in a moment, and in splendid voice."
      lake:
        name: the frozen lake
        symbol: pond
        aloud: The ice groans. Halfway over, you notice that someone thin is keeping pace with you, and watching the bird.
        do: Get the bird across the ice, and away from {hungry}.
        test: {save: nim, who: each}
        success: If half or more pass, they slide clear, and leave the hunter spinning.
        failure: They end in a heap. {hungry} catches up, and must be fought or talked round.
        secret: "{hungry} wants spring as much as anyone, and will help if it is explained."
        foes: [hungry]
      hill:
        name: the green door
        symbol: hill
        aloud: One patch of the hill is warm, and smells of violets. Something large sits against it. “Hush,” it says. “Five more minutes.”
        do: Get {warden} to move, claw out the moss, and sing. The players must really sing.
        test: {save: str}
        success: The moss comes away, the song goes in, and something yawns.
        failure: One cat squeezes through a chink with the bird. Hold {warden} off for two rounds, and spring wakes.
        secret: "{warden} moves at once for anyone who promises to visit, and means it."
        foes: [warden]
    talk:
      name: "{bird}"
      at: holly
      about: A {bird.kind} {bird.manner}, and can only whisper.
      says: I have sung and sung. If you are going to eat me, be quick, it is cold.
      wants: To finish the job, and a promise that cats will leave this year's nests alone.
      knows: The way to the green door, and that {warden} has sat there since autumn.
    twist: There is no curse, only someone lonely. And the {sleeper.short} has been awake for weeks, lying still, too kind-hearted to get up and go.
    if_nobody_acts:
      - "{hungry} catches the last songbird."
      - The swallows arrive, take one look, and go back.
      - Winter stays all year, and the clan must leave the forest.
    reward: Spring arrives in one breath. For a year, flowers come up in the cats' paw prints, and each may once make any plant grow as tall as a tree.

  caged-enemy:
    title: An Enemy in a Cage
    land: farm
    roles:
      captive: [Flinthackle, Queen Nettle, Rooktooth]
      clan: [Sunken Mill, Last Gatepost, Old Orchard]
      child: [Haw, Dewskip, Little Vetch]
      hen:
        - {name: Mrs Pocket, kind: hen, manner: who has escaped eleven times and always comes back for supper}
        - {name: Gaffer, kind: goat, manner: who has eaten part of everything on the farm}
      plotters: [{foe: rival, name: the deputy's cats}]
      guard:
        - {foe: hound, name: the hound, post: is tied to the wheel}
        - {foe: owl, name: the owl, post: watches from the rafters and screeches at thieves}
    hook: >-
      {captive}, the leader of {clan}, has bullied your clan for years. Tonight a kit from that clan creeps into your
      camp. “I am {child}. Our leader is in a wire box at the farm, and the cart leaves at dawn. None of ours will
      go. Will you?”
    truth: >-
      {captive} was on the way to offer your clan peace. The deputy of {clan}, who wants war and the leader's place,
      chose a path that led into the farmer's trap, and has posted guards to stop any rescue.
    places:
      hedge:
        name: the gap in the hedge
        symbol: thicket
        aloud: There is a square dent in the grass, and a smell of sardines. Three cats step out. “Nothing to see. Go home.”
        do: Bluff, sneak or fight past {plotters}, and read the tracks.
        test: {save: wrd}
        success: The guards fall for it. The tracks show that a second cat watched the trap shut.
        failure: They attack, and one blurts out, “The deputy said nobody gets through!”
        secret: A fat trout lies in the ditch, wrapped in dock leaves. It is the old sign of peace.
        foes: [plotters]
      pen:
        name: the orchard
        symbol: garden
        aloud: Something is standing among the apple trees in the dark, eating. It looks you over. “Breaking in, or out?”
        do: Learn from {hen} how a cage opens, and practise on the latch of the feed bin.
        test: {save: nim}
        success: Click. That cat has advantage on the save to open the cage.
        failure: The lid bangs, and the farmer will be up early. They learn the trick, but must hurry.
        secret: "For the open feed bin, {hen} will make a tremendous diversion."
      cart:
        name: the cart shed
        symbol: wagon
        aloud: The cage is already on the cart. The terror of your kithood sits inside it, looking small. “Come to gloat?”
        do: Deal with {guard}, who {guard.post}. Then one cat lifts the bar while another pushes.
        test: {save: str}
        success: The door springs open, just as boots cross the yard.
        failure: The cart sets off with everyone aboard. They get it open a mile down the lane.
        secret: "{captive} is too proud to say why the trout was there, unless asked kindly."
        foes: [guard]
        moments:
          poured-cat: "{hero} can pour in through the wire, and work the bar from the inside."
    talk:
      name: "{hen}"
      at: pen
      about: A {hen.kind} {hen.manner}.
      says: Lift, then push. Everybody forgets the lift.
      wants: The feed bin opened, and no questions asked.
      knows: How the cage works, and that a cat put the sardines where the path goes.
    twist: The old bully was caught while bringing them a present. The deputy is waiting at home, so {captive} must ask the party to come and bear witness. If they tell what they saw, the deputy flees.
    if_nobody_acts:
      - At dawn the cart takes {captive} to a new life on a sofa in town.
      - The deputy tells everyone that your clan set the trap.
      - "{clan} attacks at the next full moon."
    reward: Peace with {clan}, and a slightly elderly trout. Each cat now knows how to open a latch.

  toad-trial:
    title: The Trial of {accused}
    land: marsh
    roles:
      accused: [Conkernose, Bogsneeze, Young Teasel]
      pet:
        - {name: Sir Gleam, kind: beetle, now: has shed his old shell and is hiding until the new one hardens, left: an empty shell}
        - {name: Lady Ripple, kind: caterpillar, now: has turned into a moth and cannot make anyone believe it, left: an empty skin}
      lawyer:
        - {name: Mr Quibble, kind: newt, manner: who has never won a case}
        - {name: Old Whereas, kind: snail, manner: who is still finishing last year's speech}
      king: [{foe: toad, name: the Toad King}]
      hunter: [{foe: magpie, name: the magpie}, {foe: adder, name: the adder}, {foe: owl, name: the owl}]
    hook: >-
      A frog in a buttercup hat hops into camp and reads from a leaf. “Your clanmate {accused} is charged with eating
      {pet}, the royal {pet.kind}. The trial is at moonrise. If guilty, the prisoner will be turned into a toadstool.
      You are the defence.”
    truth: >-
      Nobody ate anybody. {pet} {pet.now}. All that the guards found was {pet.left}, with {accused} sniffing it. The
      missing {pet.kind} is in the bramble patch, where {hunter} is closing in.
    places:
      prison:
        name: the prison stump
        symbol: stump
        aloud: Your clanmate peers out between the roots. “I only sniffed it! It was hollow already. Does my head look spotty to you?”
        do: Question the prisoner, and get a close look at the evidence, which is {pet.left}.
        test: {save: wrd}
        success: It has no tooth marks, and was split from inside. A faint scent leads to the brambles.
        failure: A sneeze blows it away. Chasing it, the cats end up at the brambles.
        secret: "{accused} did eat something that day: the King's lunch. This may come out in court."
        moments:
          lie-sneeze: "“I ate nothing at all,” says the prisoner, and {hero} sneezes."
      brambles:
        name: the bramble patch
        symbol: thicket
        aloud: Something pale and crumpled clings to a high stem. “Do not look at me!” it squeaks. Someone else is looking, hungrily.
        do: Reach the little stranger before {hunter} does, and coax it into coming to court.
        test: {save: nim}
        success: The cat gets there first, and the stranger admits to being {pet}.
        failure: "{hunter} grabs it, and must be fought or bought off. It shouts its name."
        secret: "{pet} is afraid that the King will not love someone who has changed."
        foes: [hunter]
      court:
        name: the toadstool court
        symbol: mushrooms
        aloud: A hundred frogs fall silent. The King has been crying. Some of the toadstools round his throne have whiskers.
        do: Each cat makes one speech or calls one witness. A bow or a good argument gives advantage.
        test: {save: wrd, who: each}
        success: If half or more pass, the King looks closer, knows his friend, and frees the prisoner.
        failure: He demands trial by belly flop, and attacks. After two rounds {pet} cries out their secret song, and he relents.
        secret: The King can turn toadstools back. Nobody has ever dared to ask.
        foes: [king]
    talk:
      name: "{lawyer}"
      at: prison
      about: The court's lawyer, a {lawyer.kind} {lawyer.manner}.
      says: I advise pleading toadstool. It saves time.
      wants: To shout “Objection!” once, and be right.
      knows: That {pet} had been off food, and complained of feeling tight all over.
    twist: The victim is alive, but looks so different that the King says, “That is not my {pet.kind}.” The cats must prove who someone is by what they remember and love.
    if_nobody_acts:
      - "{hunter} carries off the only witness."
      - At moonrise {accused} becomes a rather handsome toadstool.
      - The grieving King makes it rain on the camp for a year.
    reward: Each cat is made a Knight of the Damp, and may call for one shower of rain. If asked, the King frees the whiskered toadstools too.
