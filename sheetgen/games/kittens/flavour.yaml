# sheetgen's own writing. All of it suits a children's table.
names: [
  Acorn, Alfie, Almond, Anchovy, Apricot, Archie, Aster, Atlas, Auburn, Avocado, Abacus, Amble,
  Bagel, Banjo, Barley, Basil, Beans, Bellwether, Bilberry, Blini, Bobbin, Bramble, Brioche, Bumble, Buttons, Bodkin,
  Cabbage, Caper, Cashew, Chestnut, Chutney, Clementine, Clover, Cobweb, Conker, Cricket, Crumpet, Custard, Comet,
  Dabble, Daffodil, Damson, Dandelion, Dewdrop, Dibble, Dimple, Domino, Doodle, Dormouse, Drizzle, Dumpling, Dusty,
  Echo, Eclair, Eggnog, Eider, Elbow, Elderflower, Elsie, Ember, Emmet, Endive, Ermine, Esme, Ezra,
  Fable, Feather, Fennel, Fidget, Fig, Fizz, Flannel, Flapjack, Flint, Freckle, Fritter, Fudge, Fumble,
  Gadget, Galette, Garnet, Gherkin, Giblet, Gingersnap, Glimmer, Gnocchi, Gooseberry, Gravy, Griddle, Gumdrop, Gus,
  Haddock, Halloumi, Harriet, Hazel, Heather, Herring, Hiccup, Hobnob, Holly, Honeybun, Hopscotch, Hubbub, Humbug,
  Icicle, Ida, Iggy, Imp, Inch, Indigo, Inkblot, Inkling, Iris, Isadora, Ivor, Ivy,
  Jackdaw, Jam, Jamboree, Jasper, Jellybean, Jester, Jigsaw, Jingle, Jinx, Jolly, Jumble, Juniper, Juno,
  Kale, Kazoo, Kedgeree, Kernel, Kestrel, Kettle, Kimchi, Kindling, Kipper, Kiwi, Knapsack, Kumquat,
  Ladle, Lantern, Lark, Latke, Lavender, Lemon, Lentil, Licorice, Linnet, Locket, Lollop, Lottie, Lupin,
  Macaroon, Mackerel, Mango, Maple, Marble, Marzipan, Minnow, Miso, Mittens, Mochi, Moth, Muddle, Muffin, Mustard,
  Nacho, Napkin, Nectar, Nell, Nettle, Nibbles, Nickel, Nimbus, Noodle, Nook, Nougat, Nudge, Nutmeg,
  Oatcake, Oboe, Ochre, Oddment, Odette, Olive, Omelette, Onion, Opal, Orzo, Oswald, Otto, Oyster,
  Pancake, Paprika, Parsnip, Pebble, Peppercorn, Pickle, Pilchard, Pip, Plum, Pocket, Pompom, Porridge, Pretzel, Puddle,
  Quaver, Queenie, Quibble, Quiche, Quill, Quilt, Quince, Quincy, Quiver,
  Radish, Ragtag, Raisin, Ramble, Rascal, Ravioli, Rhubarb, Ribbon, Riddle, Ripple, Rosehip, Rumpus, Rusk,
  Saffron, Samosa, Sardine, Scamper, Scone, Sesame, Sherbet, Skittle, Smudge, Snowdrop, Socks, Sprout, Strudel,
  Tadpole, Taffy, Tangle, Tansy, Teacup, Thimble, Thistle, Tiptoe, Toffee, Trifle, Truffle, Tuppence, Turnip,
  Udon, Ukulele, Ulla, Umber, Umbrella, Una, Upsy, Urchin, Ursula,
  Valentine, Vanilla, Velvet, Vera, Verbena, Vesper, Victor, Vinegar, Violet, Vole,
  Waffle, Walnut, Wasabi, Welly, Whelk, Whimsy, Whistle, Wicket, Widget, Willow, Winkle, Wobble, Wonton, Wren,
  Xanthe, Xavier, Xena, Yam, Yarn, Yarrow, Yawn, Yodel, Yoghurt, Yolk, Yoyo, Yuzu,
  Zelie, Zephyr, Zest, Ziggy, Zigzag, Zinnia, Zipper, Ziti, Zither, Zoom, Zucchini,
]

# A personality is a manner that goes with the trait, then a habit.
manners:
  Loving: [Hugs first and asks later, Washes everybody's ears, Purrs at total strangers, Saves you the warm spot]
  Loud: [Whispers at full volume, Announces every sneak attack, Purrs like a cart on cobbles, Sings before sunrise]
  Angry: [Has a feud with the wind, Fluffs up at the least thing, Stamps all four paws, Keeps a list of rude geese]
  Cold: [Allows one pat a year, Has never been impressed, Outstares statues, Purrs only in private]
  Greedy: [Always orders third breakfast, Licks things to claim them, Counts other people's snacks, Shares the smaller half]
  Snobbish: [Sends back the wrong cream, Refuses to touch mud, Corrects the way you meow, Sits only in the best boxes]
  Uncertain: [Dithers in every doorway, Tosses a coin and then another, Says yes and then perhaps, Packs and unpacks all night]
  Unruly: [Takes every sign as a dare, Pushes things off tables, Is banned from three bakeries, Climbs whatever is forbidden]
  Sad: [Sighs at sunsets, Misses every melted snowman, Writes poems about drizzle, Weeps for empty bowls]
  Naive: [Thinks wolves just need a hug, Once bought a bridge, Believes every tall tale, Waves cheerily at bandits]
  Proud: [Meant to fall off that wall, Bows after every jump, Is never lost but exploring, Poses for future statues]
  Lazy: [Naps to prepare for bedtime, Would like to be carried, Yawns in the face of danger, Waits for mice to pop by]
  Domineering: [Gives orders to the weather, Has a rota for everything, Is captain until further notice, Tells ducks how to swim]
  Scared: [Jumps at cucumbers, Checks under every bed twice, Guards the rear from far away, Knows all the ways out]
  Bold: [Leaps first and looks later, Volunteers before the question, Boops monsters on the nose, Never plans the climb down]
  Scatty: [Loses the map while holding it, Forgets the plan mid-pounce, Is led astray by butterflies, Ties knots and forgets why]
  Stubborn: [Will fit in that box somehow, Argues with signposts, Pushes doors marked Pull, Goes limp when overruled]
  Shy: [Says hello from under a hat, Rehearses every meow, Hides behind thinner friends, Leaves gifts and runs away]
habits: [
  collects left socks, names every snail, dreams of owning a lighthouse, is sure the moon is cream,
  hiccups when fibbing, sleeps in the cooking pot, is at war with a certain moth, writes home every day,
  hums while thinking, keeps a pet pebble, wants to meet a dragon, rates every puddle out of ten,
  sneezes near magic, tells dreadful jokes, is saving up for a boat, talks to spoons,
  knits when nervous, never steps on a crack, knows one card trick, always smells of toast,
  is writing a book of naps, chews the ends of pencils, has an imaginary butler, can't resist a dangling string,
  buries snacks for later, salutes magpies, is learning to whistle, sleepwalks towards the pantry,
  makes up words, draws moustaches on maps, presses flowers in a hat, longs to see the sea,
  counts stairs out loud, owes a frog a favour, suspects that tail of spying, makes medals for friends,
  quotes Granny on everything, is growing one lucky whisker, tastes the rain, hopes to be a pirate,
  does all the voices in stories, gets the zoomies at midnight, keeps a diary in code, apologises to furniture,
  builds forts out of anything, claims to speak Pigeon, has a dance for good news, invents terrible sandwiches,
  is looking for a lost twin, never gives up on a riddle, brings back leaves as trophies, snores in tune,
  wishes on every dandelion, trades in shiny buttons, is training a beetle to fetch, always knows when it's lunch,
  rhymes by accident, feeds every stray duckling, kneads the nearest friend, reads the last page first,
  plans to catch a sunbeam, keeps the crusts for the birds, has a theory about clouds, skips instead of walking,
  rings every bell, sorts stones by niceness, can't keep a secret past tea, wants a statue made of cheese,
  tucks the campfire in at night, has a birthday most weeks,
]

# For extras, and for a childhood that carries more than it is given.
items: [
  ball of yarn, tin whistle, jar of fireflies, bag of marbles, stick of chalk, folding ladder, umbrella, kite,
  tin of sardines, wooden sword, saucepan lid, spyglass, false moustache, pot of honey, clockwork mouse, fishing net,
  ring of old keys, hot-water bottle, slingshot, wheel of cheese, feather duster, pepper pot, tiny drum, trowel,
  lantern, horseshoe magnet, pot of glue, half a treasure map, very long scarf, rolling pin, hourglass, bag of flour,
]

# The items that count as weapons when foes are rated.
weapons: [spear, knife, chef's knife, whip, bow and arrows, ax, darts, wooden sword, slingshot]

# How often an extra is each kind of animal in looks.yaml.
extra_kinds: {kitten: 4, puppy: 3, rabbit: 3, mouse: 3, fox: 3, badger: 2, raccoon: 2, hedgehog: 2, sparrow: 2, bear: 1,
              weasel: 1, goose: 1, toad: 1, magpie: 1, rat: 1}

# An extra is called by a title and a name, and has a manner and a motive.
extra_titles: [Admiral, Auntie, Baron, Boss, Captain, Cousin, Doctor, Duchess, Farmer, Granny, Inspector, Judge, Keeper,
               Lady, Mayor, Nanny, Old, Professor, Ranger, Sergeant, Two-Teeth, Uncle, Warden]
extra_names: [Bristle, Burdock, Crabapple, Dregs, Fleabane, Grizzle, Gristle, Hairball, Knuckles, Mildew, Mudge, Pinch,
              Ragwort, Scraggs, Snaggle, Sourpuss, Thornback, Yowler]
extra_manners: [
  Speaks in a whisper, Never stops chewing, Calls everyone Sonny, Laughs too loudly, Sniffs before each word,
  Bows very low, Counts on both paws, Mutters in rhyme, Is always out of breath, Shouts every last word,
  Winks at the wrong time, Has a dreadful cold, Repeats what you say, Talks very slowly, Boasts of famous cousins,
  Jumps at small noises, Sighs a great deal, Polishes a medal, Forgets every name, Stands much too close,
  Hums one tune, Takes notes on everyone, Apologises while shoving, Yawns between words, Quotes made-up laws,
  Is sweet as treacle, Trusts nobody, Bets on everything, Cries easily, Gives unwanted advice,
]
motives: [
  wants a toll for this bridge, is guarding a stolen pie, has lost a favourite hat, needs a friend and won't say so,
  wants the sunniest wall, owes the crows a fortune, is hunting for a runaway goose, blames kittens for everything,
  means to win the village fair, is hiding from a bath, sells maps that are all wrong, wants some peace and quiet,
  is spying for someone bigger, has a thorn in one paw, is after the last sardine, has hungry little ones at home,
  wants to be in a ballad, was told to let nobody pass, is lost and won't admit it, covets a warm blanket,
  is digging in the wrong place, has sworn to catch a thief, needs one more for a heist, is late for a wedding,
]
