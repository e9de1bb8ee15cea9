# A name is a start joined to an end. A list under `names` is used in their place.
names: []
name_starts: [Acorn, Alder, Antler, Bilberry, Bog, Burdock, Chaff, Cobweb, Conker, Dew, Dock, Drizzle, Earwig, Eel,
  Elder, Fennel, Flint, Fog, Gall, Gloam, Gorse, Haw, Henbit, Husk, Icicle, Inkcap, Ivy, Jackdaw, Juniper, Kestrel,
  Knot, Lichen, Linnet, Loam, Midge, Mizzle, Morel, Nettle, Newt, Nook, Ochre, Osier, Ouzel, Peat, Pignut, Puddle,
  Quag, Quill, Rime, Rook, Rush, Sedge, Sloe, Snail, Tansy, Teasel, Toad, Umber, Under, Vetch, Vole, Weevil, Wisp,
  Woad, Yarrow, Yew, Zephyr]
name_ends: [blink, burr, chin, creep, crouch, dream, drift, ear, foot, gaze, glint, hackle, hush, lick, lope, lurk,
  mew, mutter, nap, nose, paw, pelt, prowl, purr, ruff, shank, shiver, skip, slink, sneeze, snout, sock, tail, tooth,
  tuft, twitch, whisker, yawn, yowl]

clans: [Hollow Oak, Sunken Mill, Nine Stones, Owl's Leavings, Crooked Brook, Toadstool Ring, Lightning Ash,
  Old Orchard, Heron's Wait, Fallen Steeple, Bramble Deep, Cold Chimney, Badger's Regret, Whistling Scree,
  Moon Puddle, Rusted Plough, Upside Elm, Long Dusk, Echo Well, Humming Barrow, Last Gatepost, Shivering Aspen,
  Backward Falls, Lantern Marsh]

# A personality is a temper joined to a habit. A list under `personalities` is used in their place.
personalities: []
tempers: [Grave and courteous, Cheerfully doom-laden, Vain with good reason, Suspicious of kindness, Loyal to a fault,
  Curious past all sense, Dry as old leaves, Easily flattered, Slow to forgive, Sunny in any weather, Born elderly,
  Tender under the burrs, Never knowingly wrong, Brave when watched, A patient schemer, Everyone's aunt]
# More tempers, for cats whose best attribute is this one.
tempers_by_stat:
  str: [Blunt as a boulder, A gentle bruiser, First into any ditch, Stubborn as a stump, Loud and big-hearted,
    Spoiling for a scrap, Guards anything small, Calm until crossed, Proud of every scar, Shoves first and asks later]
  nim: [Never where you left them, A shameless show-off, Quick and light-pawed, All nerves and knees, Smug at any height,
    Cannot refuse a dare, Sly but sentimental, Bored in a heartbeat, Elegant even when damp, Halfway out already]
  wrd: [Half in another world, Unnervingly serene, Full of dim forebodings, Dreamy and often right, Speaks in riddles,
    Older than their years, Moonstruck and merry, Hears the moss growing, Seldom blinks, Solemn as an owl]
habits: [apologises to prey, argues with the moon, hoards blue feathers, owes an owl a favour, names every beetle,
  will not step on mushrooms, naps through emergencies, greets each tree by name, feuds with one squirrel,
  washes when embarrassed, claims to have met a lynx, takes rain personally, misquotes the elders,
  stares at empty corners, buries things for later, hums while stalking, distrusts their reflection,
  must sit on the highest thing, finds omens in hairballs, secretly misses a sofa, is raising a tadpole,
  narrates their own hunts, gives unwanted gifts, counts the stars to be sure, always takes the long way,
  was raised by hedgehogs, tastes everything once, rehearses grand speeches, blames the ancestors,
  is afraid of ducks, keeps a lucky snail, purrs when lying, collects rumours, pushes things off ledges,
  bows to toads, sleeps with one ear up, makes vows too easily, swears the river moved, adopts lost causes,
  follows moths on principle]

# The motive of a player's cat.
ambitions: [To see where the river ends, To lead the clan one day, To catch the moon in a pond, To earn a grander name,
  To find a missing mentor, To climb the tallest pine, To make the elders laugh, To repay a kind badger,
  To learn what owls know, To cross the great road, To mend an old feud, To be in a song, To outwit the grey vixen,
  To meet the first cat, To keep the kits safe, To win back a lost den, To hear the stones speak, To taste a salmon,
  To be forgiven by a sister, To lift a family curse, To prove an omen wrong, To ride a stag just once,
  To guide a ghost home, To find the warmest rock, To outdo a perfect cousin, To wake the sleeping oak,
  To map every badger sett, To bring an exile home, To stop fearing thunder, To learn who left the milk,
  To befriend a rival clan, To get their own shadow back, To train a worthy pupil, To see the white hare again,
  To finish a parent's quest, To outlast one more winter]

# The motive of a foe.
motives: [Wants the sunning rock back, Has hungry kits to feed, Obeys a voice in the well, Must win a fight to earn a name,
  Is sure that you stole a dream, Guards a secret spring, Owes a fox a dreadful favour, Seeks a lost littermate,
  Means to lead the clan by spring, Moves the border a little each night, Is fleeing something worse,
  Avenges a very old insult, Wants a gift like yours, Was told by an omen to stop you, Hoards herbs against the winter,
  Is showing off for a sweetheart, Spies for the crows, Needs a new den before the flood, Hides a shameful collar,
  Wants to be asked to join you, Hunts a white moth and nothing else, Would wake what sleeps in the barrow,
  Takes a toll at the fallen log, Is covering for a friend, Was cast out and blames your elders,
  Collects the whiskers of rivals, Believes the moon is theirs, Has been dared and cannot back down,
  Keeps a promise to a ghost, Only wants some sleep]
