# sheetgen's own tables for rolled cats. All of it suits children.

# What the humans call it.
names: [
  Abacus, Admiral, Agatha, Albert, Alfie, Anchovy, Angus, Archie, Artichoke, Atlas, Audrey, Aunt Maud, Avocado,
  Badger, Bagel, Banjo, Barnaby, Basil, Beans, Beatrix, Bertie, Biscuit, Bishop, Bobbin, Boris, Bramble, Brioche,
  Bumble, Buttons, Cabbage, Captain, Cardigan, Cashew, Cecil, Cello, Chutney, Clementine, Cleo, Clover, Cobweb,
  Colonel, Comet, Cricket, Crouton, Crumpet, Daisy, Dandelion, Daphne, Deacon, Desmond, Digby, Doctor Paws, Dolly,
  Doodle, Doris, Dorothy, Duchess, Dudley, Dumpling, Earl, Echo, Eclair, Edgar, Edith, Eggnog, Elbow, Eloise, Elvis,
  Emmet, Enid, Ernest, Esme, Ezra, Fable, Falafel, Fennel, Fergus, Fiddle, Fidget, Fig, Finnegan, Flannel, Flapjack,
  Florence, Freya, Fritter, Fudge, Gadget, Galileo, Gary, Gazpacho, Geoffrey, Gertrude, Gherkin, Gilbert, Gladys,
  Gnocchi, Goblin, Goose, Gravy, Gus, Haddock, Haggis, Hamish, Harriet, Hazel, Hector, Herbert, Hiccup, Hilda,
  Hobnob, Homer, Horatio, Houdini, Humphrey, Ichabod, Ida, Igor, Imogen, Inch, Ingrid, Inspector, Iris, Irving,
  Isadora, Ivan, Ivy, Izzy, Jalopy, Jam, Jasper, Jeeves, Jellybean, Jemima, Jigsaw, Jingle, Jonah, Josephine,
  Jumble, Juniper, Juno, Kafka, Kazoo, Kedgeree, Keith, Kepler, Kettle, Kiki, Kimchi, Kipling, Kipper, Kiwi,
  Knuckles, Kumquat, Lady Jane, Lasagne, Latke, Lavinia, Lentil, Leopold, Lettuce, Linguine, Lionel, Loaf, Lola,
  Lottie, Ludo, Luna, Mabel, Macaroni, Madame, Magnus, Major Tom, Marbles, Marzipan, Matilda, Merlin, Miso, Mittens,
  Mochi, Monty, Mr Trousers, Mrs Pockets, Muffin, Nacho, Napkin, Napoleon, Ned, Nellie, Nettle, Neville, Newton,
  Nibbles, Nimbus, Noodle, Norman, Nougat, Nutmeg, Oatcake, Oberon, Oboe, Octavia, Odette, Olive, Ollie, Omelette,
  Onion, Opal, Orbit, Oscar, Oswald, Otto, Pancake, Parsnip, Pavlova, Peanut, Pebble, Penelope, Percy, Pickle,
  Pierogi, Pilchard, Poppy, Porridge, Pretzel, Professor, Pudding, Quaver, Queenie, Quentin, Quiche, Quill, Quince,
  Quincy, Quibble, Radish, Ragtime, Ramona, Rascal, Ravioli, Reginald, Rhubarb, Ribbon, Risotto, Rocket, Roly,
  Rosemary, Rumpus, Rupert, Samosa, Sardine, Sausage, Scone, Sergeant, Shortbread, Sir Reggie, Slipper, Smudge,
  Socks, Sprocket, Sprout, Stanley, Strudel, Sybil, Tabitha, Tadpole, Tango, Tapioca, Teacup, Thelma, Thimble,
  Tiddles, Toast, Tofu, Trifle, Truffle, Tuesday, Turnip, Udon, Ukulele, Ulysses, Uma, Umbrella, Uncle Bob, Unity,
  Upton, Urchin, Ursula, Valentine, Velvet, Vera, Verity, Vesper, Victor, Vincent, Vinegar, Viola, Vivaldi, Waffles,
  Wallace, Walnut, Wanda, Wasabi, Watson, Wellington, Widget, Wilbur, Willow, Winifred, Wobble, Wonton, Xanthe,
  Xavier, Xena, Xerxes, Yam, Yardley, Yarn, Yoghurt, Yolanda, Yorick, Yo-Yo, Yuki, Yvonne, Zander, Zara, Zebedee,
  Zephyr, Zeppelin, Ziggy, Zinnia, Zipper, Ziti, Zola, Zucchini]

# Its name among cats is a start joined to an end. With no ends, the starts are whole names.
cat_name_starts: [
  Attic, Alley, Bell, Birch, Bracken, Candle, Cellar, Chimney, Cinder, Cloud, Cream, Curtain, Dawn, Dew, Drizzle,
  Dusk, Eave, Ember, Feather, Fence, Fern, Fog, Frost, Gable, Garden, Gutter, Harbour, Hearth, Hedge, Lantern,
  Larder, Ledge, Midnight, Milk, Minnow, Mist, Moon, Moss, Moth, Orchard, Pillow, Puddle, Rafter, Rain, Roof,
  Shadow, Sill, Slate, Smoke, Sparrow, Stair, Star, Steeple, Storm, Sunbeam, Thistle, Thunder, Twilight, Wind,
  Winter]
cat_name_ends: [
  biter, bounder, caller, catcher, chaser, climber, counter, creeper, dancer, diver, dodger, dreamer, drifter,
  finder, follower, friend, gazer, guard, haunter, herald, hopper, hunter, keeper, leaper, listener, lurker, napper,
  pouncer, prowler, purrer, racer, ranger, rider, scout, seeker, singer, skipper, slinker, sniffer, stalker,
  stepper, strider, swatter, tamer, teaser, thief, tracker, walker, warden, watcher, weaver, whisker]

# What sort of creature it is, in a setting that has more than cats.
kinds: []

# By the trait that each leans on. A group that is not a trait suits any cat.
reputations:
  claws: [
    Rat Catcher, Curtain Climber, Tree Scaler, Sofa Shredder, Door Opener, Moth Swatter, Alley Duellist,
    Drainpipe Climber, Knot Unpicker, Pond Fisher, Latch Lifter, Parcel Unwrapper, Nose Bopper, Ivy Mountaineer,
    Drawer Burglar, Shelf Clearer]
  coat: [
    Lap Warmer, Shameless Beggar, Picture of Innocence, Baby Soother, Dog Diplomat, Weatherproof,
    Second-Dinner Getter, Bramble Proof, Champion Purrer, Peacemaker, Friend to Grannies, Fearsome Fluffer,
    Show Winner, Vet Charmer, Cushion Impersonator, Smooth Talker]
  face: [
    Night Watcher, Tin-Opener Hearer, Bird Spotter, Lie Sniffer, Staring Champion, Window Sentry, Scent Tracker,
    Storm Predictor, Eavesdropper, Lost-Sock Finder, Judge of Character, Pill Detector, Footstep Knower,
    Draught Finder, Clue Sniffer, Mousehole Listener]
  fangs: [
    Sausage Thief, Kitten Carrier, Ankle Biter, String Cutter, Gift Bringer, Slipper Hauler, Never Lets Go, Mouser,
    Box Chewer, Key Snatcher, Terrible Hisser, Egg Carrier, Dog Scarer, Tug-of-War Winner, Packet Opener,
    Roast Rustler]
  legs: [
    High Jumper, Fence Runner, Silent Stalker, Midnight Sprinter, Bath Escaper, Roof Hopper, Gap Squeezer,
    Soft Lander, Ledge Walker, Broom Dodger, Expert Tripper, Surprise Pouncer, Shortcut Taker, Ornament Weaver,
    Bus Catcher, Stair Racer]
  tail: [
    Dream Walker, Sudden Vanisher, Luck Bringer, Ghost Greeter, Shadow Stepper, Nightmare Chaser, Sleep Bringer,
    Moon Singer, Omen Reader, Sunbeam Summoner, In Two Places at Once, Mirror Gazer, Hex Unraveller, Wall Ignorer,
    Spell Sniffer, Human Hypnotist]
  any: [
    Street Gossip, Box Expert, Knows Every Cat, Pigeon Negotiator, Champion Napper, Teller of Tales,
    Always Gets Home, Crow Speaker, Master of Hiding, Plan Hatcher]

# A personality is a manner and a quirk. With no quirks, the manners are whole lines.
manners:
  - Dignified to a fault
  - Brave once the danger has gone
  - Endlessly curious
  - Gruff but soft-hearted
  - Convinced of royal blood
  - A born worrier
  - Cheerful before dawn
  - Polite, even to mice
  - Tragic when unfed
  - Loyal and denies it
  - Slow to anger, slower to move
  - All pounce and no plan
  - A quiet schemer
  - Fond of long speeches
  - Suspicious of everything new
  - Sunny and slightly dim
  - Old-fashioned and proud of it
  - Bossy in a crisis
  - Shy until there is cheese
  - Never knowingly wrong
  - Dreamy and often late
  - Fierce on behalf of the small
  - A shameless show-off
  - Calm as a bowl of milk
  - Always has a better idea
  - Easily flattered
  - World-weary since kittenhood
  - Honest at the worst moments
  - Mothers everybody
  - Cannot resist a dare
  - A stickler for the rules
  - Charming and knows it
  - Dry as a biscuit
  - Hopelessly romantic
  - Thinks before every step
  - Competitive about napping
  - Everyone's best friend
  - Mysterious on purpose
  - Grumbles, then helps
  - Jumpy but game
  - A philosopher of windowsills
  - Too clever by half
  - Generous with others' food
  - Patient as a mousetrap
  - Loud and well-meaning
  - Solemn as a judge
  - A kitten at heart
  - Forgives, but keeps a list
  - Fearless indoors
  - Keen to be thought wicked
  - Tidy-minded and tart
  - Happiest in a muddle
  - Stubborn as a stuck drawer
  - Gentle and very nosy
  - Sure it will all end badly
  - A hero in search of a ballad
quirks:
  - sleeps in the sink
  - fears only the cucumber
  - collects bottle tops
  - sits on whatever is being read
  - at war with one pigeon
  - pretends every fall was planned
  - drinks only from your glass
  - has three homes and three dinners
  - sings in the stairwell
  - cannot pass an empty box
  - washes when embarrassed
  - chatters at birds
  - is in love with the radiator
  - hates a closed door
  - forgets to put the tongue away
  - was possibly raised by dogs
  - keeps a hoard of hair ties
  - snores like a kettle
  - walks only on the furniture
  - quotes a wise old aunt
  - brings leaves as presents
  - takes the rain personally
  - counts the stairs every night
  - argues with the mirror
  - naps in the fruit bowl
  - has never caught the red dot
  - tests gravity daily
  - purrs when lying
  - talks to a toy mouse
  - sneezes at magic
  - remembers every trip to the vet
  - insists on going first
  - wants out, then in, then out
  - mistrusts all hats
  - will do anything for a prawn
  - kneads while thinking
  - claims to have been to sea
  - stares at empty corners
  - names every spider
  - rides on shoulders
  - steals one sock of each pair
  - bows to the moon
  - thinks the fridge is a temple
  - hides with the tail showing
  - supervises all baths
  - bites the post
  - knows a shortcut, allegedly
  - runs laps at three each morning
  - is writing an epic about fish
  - owes a crow a favour
  - yawns at threats
  - keeps adopting snails
  - plays the piano at night
  - follows the warm patch all day
  - never takes the same way home
  - eats flowers and regrets it
  - apologises to furniture
  - trills instead of mewing
  - believes the car is alive
  - sleeps through thunder
  - greets friends with a headbutt
  - buries anything disappointing
  - is banned from the bakery
  - has plans for the goldfish
  - sulks in the laundry basket
  - dips a paw in everything
  - misses a certain armchair
  - once outstared an owl
  - saves the best bite for later
  - cannot keep a secret

duties:
  - Guard the new baby's dreams
  - Keep the bakery free of boggins
  - Walk the twins to the school gate
  - Get the widower out of bed each day
  - Watch over the night-shift nurse
  - Keep the library quiet and safe
  - See the last train home
  - Make sure the poet finishes the book
  - Look after the family at number nine
  - Keep fear out from under the bunk beds
  - Patrol the allotments at dusk
  - Sit with whoever is saddest
  - Keep the lighthouse keeper cheerful
  - Mind the corner shop after closing
  - Find the new child a friend
  - Stop two old sisters from quarrelling
  - Keep the theatre's luck from running out
  - Guard the ward where the children sleep
  - Bring lost kittens home
  - Keep the peace between street and farm
  - Watch the old well, and what is in it
  - Remind the student to eat and sleep
  - Keep envy out of the flower show
  - Protect a very foolish dog
  - Count the fishing boats back in
  - Keep the attic door shut
  - Go wherever your whiskers twitch
  - Teach the alley's kittens their manners
  - Keep the organist's spirits up
  - Guard the museum's oldest room
  - Chase gloom from the launderette
  - See that Grandad takes his walk
  - Keep watch from the clock tower
  - Welcome everyone who moves in
  - Keep the school boiler room clear
  - Look after the canal boat family
  - Stop the inventor from giving up
  - Carry news between the rooftops
  - Keep bad tempers out of the kitchen
  - Guard the bridge between midnight and one
  - Make the lonely postman smile
  - Keep the empty house from turning sour
  - Watch over the market before dawn
  - Help the shy girl find her voice
  - Keep the fire station's crew lucky
  - Drive doubt from the painter's studio
  - Mind the lambs on the hill farm
  - Keep the hotel's top floor unhaunted
  - Wait up for the one who comes home late
  - Keep greed away from the sweet shop
  - Protect the oldest tree in the park
  - Keep the night bus driver awake
  - Comfort the vet's waiting room
  - Help Gran remember the good days
  - Guard the playground after dark
  - Keep the mayor honest
  - Watch the cellar steps of the inn
  - Get the musician playing again
  - Keep worry away from the exam hall
  - See the travelling fair safely on its way
