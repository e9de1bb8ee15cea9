# What a Dungeons & Kittens portrait can show. The character's childhood fixes the first feature.
# Option ids are stored in users' files: add to them, never rename them.
phrases: [[fur, coat, kind], [ears], [eyes], [item]]
features:
  childhood:
    young-noble: {weight: 4}
    country-kitten: {weight: 4}
    kitty-merchant: {weight: 4}
    soldiers-child: {weight: 4}
    apprent-hiss: {weight: 4}
    abandoned-kitten: {weight: 4}
    meowge: {weight: 1}
    hooting-kitten: {weight: 1}
    were-kitten: {weight: 1}
    meowmy: {weight: 1}
    catnut: {weight: 1}
    future-kitten: {weight: 1}
    puppy: {weight: 1}
    sparrowchick: {weight: 1}
    raccoon: {weight: 1}
    bearcub: {weight: 1}
    kittenfish: {weight: 1}
    hoglet: {weight: 1}
    none: {weight: 1}
  kind:
    kitten: {words: kitten, cues: [cat, kitty, tomcat, moggy, tabby, calico, tortoiseshell, Siamese], never: {childhood: [puppy, sparrowchick, raccoon, bearcub, kittenfish, hoglet]}}
    puppy: {words: puppy, cues: [dog, hound, pup, terrier, bulldog], only: {childhood: [puppy]}}
    sparrow: {words: sparrow, cues: [robin, wren, finch], only: {childhood: [sparrowchick]}}
    raccoon: {words: raccoon, only: {childhood: [raccoon]}}
    bear: {words: bear cub, cues: [bear], only: {childhood: [bearcub]}}
    fish: {words: fish, cues: [catfish, goldfish, carp], only: {childhood: [kittenfish]}}
    hedgehog: {words: hedgehog, only: {childhood: [hoglet]}}
    # Only extras are of these kinds.
    fox: {words: fox, weight: 0, cues: [vixen, foxes], only: &extras {childhood: [none]}}
    rabbit: {words: rabbit, weight: 0, cues: [hare, bunny, rabbits], only: *extras}
    mouse: {words: mouse, weight: 0, cues: [mice, vole, shrew, dormouse], only: *extras}
    badger: {words: badger, weight: 0, cues: [badgers], only: *extras}
    # These have the one picture of a foe, so each later feature of theirs is `pictured`.
    magpie: {words: magpie with a ring in its beak, weight: 0, cues: [magpie, crow, raven, jackdaw, rook], only: *extras}
    toad: {words: warty toad in a peaked cap, weight: 0, cues: [toad, frog, bullfrog], only: *extras}
    goose: {words: white goose in a little hat, weight: 0, cues: [goose, geese, gander, swan], only: *extras}
    rat: {words: rat with an eyepatch and a fork, weight: 0, cues: [rat, rats], only: *extras}
    weasel: {words: masked weasel with a sack, weight: 0, cues: [weasel, weasels, stoat, ferret, polecat, mink], only: *extras}
    crab: {words: crab, weight: 0, cues: [crabs], only: *extras}
    adder: {words: adder, weight: 0, cues: [snake, viper, serpent], only: *extras}
    owl: {words: owl, weight: 0, cues: [owls], only: *extras}
    wolf: {words: wolf, weight: 0, cues: [wolves], only: *extras}
    roarer: {words: vacuum cleaner, weight: 0, cues: [vacuum, roarer], only: *extras}
    stranger: {words: stranger, weight: 0, only: *extras}
  fur:
    pictured: &pictured {weight: 0, only: {kind: [magpie, toad, goose, rat, weasel, crab, adder, owl, wolf, roarer, stranger]}}
    round: {words: round, cues: [chubby, plump, sleek, smooth, short-haired], never: {kind: [raccoon, fox]}}
    fluffy: {words: fluffy, cues: [furry, fuzzy, long-haired], never: {kind: [fish, hedgehog]}}
    tufty: {words: tufty, cues: [quiff, cowlick], only: {kind: [kitten, puppy, sparrow, bear, rabbit, mouse]}}
    scruffy: {words: scruffy, cues: [shaggy, messy, untidy], only: {kind: [kitten, puppy, raccoon, fox, badger]}}
  coat:
    pictured: *pictured
    ginger: {words: ginger, weight: 4, cues: [orange, marmalade, red], only: {kind: [kitten]}}
    tabby: {words: tabby, weight: 3, cues: [striped, stripy, grey, gray, silver], only: {kind: [kitten]}}
    calico: {words: calico, weight: 2, cues: [tortoiseshell, tortie], only: {kind: [kitten]}}
    tuxedo: {words: black-and-white, cues: [tuxedo, black], only: {kind: [kitten]}, never: {childhood: [abandoned-kitten, hooting-kitten]}}
    siamese: {words: Siamese, weight: 2, only: {kind: [kitten]}}
    cream: {words: cream, weight: 2, cues: [sandy, peach], only: {kind: [kitten, puppy, bear, rabbit, mouse]}}
    snowy: {words: snowy, cues: [white], only: {kind: [kitten, bear, rabbit, mouse]}}
    patched: {words: patched, weight: 2, cues: [patch, patches, patchy], only: {kind: [kitten, puppy, fish, rabbit]}}
    spotted: {words: spotted, weight: 2, cues: [spots, spotty], only: {kind: [kitten, puppy, fish]}}
    golden: {words: golden, weight: 2, cues: [gold], only: {kind: [sparrow, raccoon, fish, hedgehog]}}
    pale: {words: pale, only: {kind: [sparrow, raccoon, hedgehog]}}
    russet: {words: red, only: {kind: [fox]}}
    banded: {words: striped, only: {kind: [badger]}}
  ears:
    pictured: *pictured
    pointed: {weight: 3, cues: [pointed ears, pointy ears], only: {kind: [kitten]}}
    big: {words: big ears, weight: 2, cues: [huge ears, large ears], only: {kind: [kitten]}}
    folded: {words: one bent ear, cues: [folded ear, floppy ear], only: {kind: [kitten]}}
    tufted: {words: ear tufts, cues: [tufted ears, lynx], only: {kind: [kitten]}}
    floppy: {words: floppy ears, only: {kind: [puppy]}}
    long: {words: long ears, only: {kind: [puppy]}}
    plain: {never: {kind: [kitten, puppy]}}
  eyes:
    pictured: *pictured
    wide: {words: wide eyes, weight: 3, cues: [big eyes, round eyes, huge eyes]}
    bright: {words: amber eyes, weight: 3, cues: [bright eyes, orange eyes]}
    starry: {words: starry eyes, weight: 2, cues: [sparkly, sparkling]}
    lashes: {words: long lashes, weight: 2, cues: [lashes, eyelashes]}
    wink: {words: a wink, weight: 2, cues: [wink, winking, cheeky]}
    bold: {words: a bold look, weight: 2, cues: [bold, brave, fierce]}
    shy: {words: a shy look, weight: 2, cues: [shy, timid, worried]}
    sleepy: {words: sleepy eyes, cues: [sleepy, lazy, dreamy], never: {kind: [raccoon, badger], coat: [tuxedo, calico, patched]}}
  mouth:
    pictured: *pictured
    smile: {weight: 3, cues: [smile, smiling]}
    laugh: {weight: 3, cues: [grin, laugh, laughing]}
    tongue: {cues: [tongue], never: {kind: [sparrow, fish]}}
    fang: {cues: [fang, fangs, tooth], never: {kind: [sparrow, fish, hedgehog, rabbit, mouse]}}
    gasp: {cues: [surprised], never: {kind: [sparrow], eyes: [bold, wink]}}
  hat:
    pictured: *pictured
    bare: {weight: 2, never: {childhood: [country-kitten, meowge, hooting-kitten, were-kitten, meowmy, catnut, future-kitten, hoglet]}}
    coronet: {weight: 3, cues: [crown, coronet, tiara], only: {childhood: [young-noble]}}
    plumed: {weight: 3, cues: [feather, plume], only: {childhood: [young-noble, kitty-merchant, none]}}
    straw: {weight: 4, cues: [straw hat, big hat], only: {childhood: [country-kitten, none]}}
    daisy: {cues: [daisy, flower], only: {childhood: [country-kitten, bearcub, none]}}
    ribbon: {cues: [ribbon], only: {childhood: [young-noble, kitty-merchant, apprent-hiss, raccoon, none]}}
    tasselled: {weight: 3, cues: [tassel, fez], only: {childhood: [kitty-merchant]}}
    helmet: {weight: 3, cues: [helmet], only: {childhood: [soldiers-child]}}
    headband: {weight: 2, cues: [headband, bandana], only: {childhood: [soldiers-child, apprent-hiss, none]}}
    goggles: {weight: 4, cues: [goggles], only: {childhood: [apprent-hiss, sparrowchick]}}
    hood: {weight: 3, cues: [hood], only: {childhood: [abandoned-kitten]}}
    cap: {weight: 2, cues: [cap], only: {childhood: [abandoned-kitten, apprent-hiss, puppy, none]}}
    wizard: {only: {childhood: [meowge]}}
    sunglasses: {only: {childhood: [hooting-kitten]}}
    mask: {only: {childhood: [were-kitten]}}
    wraps: {only: {childhood: [meowmy]}}
    acorn: {only: {childhood: [catnut]}}
    antenna: {only: {childhood: [future-kitten]}}
    headlight: {weight: 3, cues: [headlight, lamp], only: {childhood: [kittenfish]}}
    glasses: {only: {childhood: [hoglet]}}
  mark:
    pictured: *pictured
    clear: {weight: 5}
    freckles: {weight: 2, cues: [freckles, freckled]}
    plaster: {cues: [plaster, bandage], never: {kind: [fish, sparrow]}}
  item:
    pictured: *pictured
    cane: {words: a cane, cues: [cane], only: {childhood: [young-noble]}}
    jewel: {words: a jewel, cues: [jewel, gem, trinket], only: {childhood: [young-noble, kitty-merchant]}}
    shampoo: {words: fur shampoo, cues: [shampoo, bubbles], only: {childhood: [young-noble]}}
    stick: {words: a leafy stick, cues: [stick, staff], only: {childhood: [country-kitten]}}
    bird: {words: a pet bird, cues: [bird], only: {childhood: [country-kitten]}}
    scales: {words: tiny scales, cues: [scales, balance], only: {childhood: [kitty-merchant]}}
    compass: {words: a compass, cues: [compass], only: {childhood: [kitty-merchant, sparrowchick]}}
    watch: {words: a watch, cues: [watch, timepiece], only: {childhood: [kitty-merchant]}}
    spear: {words: a spear, cues: [spear], only: {childhood: [soldiers-child]}}
    sauce: {words: hot sauce, cues: [sauce], only: {childhood: [soldiers-child]}}
    wrench: {words: a wrench, cues: [wrench, spanner], only: {childhood: [apprent-hiss, puppy]}}
    magnifier: {words: a magnifier, cues: [magnifier, magnifying], only: {childhood: [apprent-hiss]}}
    oil-can: {words: an oil can, cues: [oil], only: {childhood: [apprent-hiss]}}
    grapple: {words: a grapple, cues: [grapple, grappling], only: {childhood: [abandoned-kitten]}}
    rope: {words: a rope, cues: [rope], only: {childhood: [abandoned-kitten, raccoon, kittenfish]}}
    hanky: {words: a hanky, cues: [hanky, handkerchief], only: {childhood: [abandoned-kitten]}}
    wand: {words: a wand, cues: [wand], only: {childhood: [meowge]}}
    book: {words: a book, cues: [book, spellbook, notebook], only: {childhood: [meowge, hoglet]}}
    broom: {words: a broom, cues: [broom], only: {childhood: [meowge]}}
    cards: {words: tarot cards, cues: [cards, tarot], only: {childhood: [hooting-kitten]}}
    flute: {words: a bone flute, cues: [flute], only: {childhood: [hooting-kitten]}}
    hairbrush: {words: a hairbrush, cues: [hairbrush], only: {childhood: [were-kitten, puppy]}}
    bell: {words: a bell, cues: [bell], only: {childhood: [were-kitten]}}
    statuette: {words: a statuette, cues: [statuette, statue], only: {childhood: [meowmy]}}
    paintbrush: {words: a paintbrush, cues: [paintbrush, paints], only: {childhood: [meowmy]}}
    bow: {words: a longbow, cues: [bow, arrow, arrows], only: {childhood: [catnut]}}
    acorn: {words: an acorn, cues: [acorn, acorns], only: {childhood: [catnut]}}
    radio: {words: a radio, cues: [radio, communicator], only: {childhood: [future-kitten]}}
    binoculars: {words: binoculars, cues: [spyglass], only: {childhood: [future-kitten]}}
    ball: {words: a ball, cues: [ball], only: {childhood: [puppy]}}
    map: {words: a map, cues: [map], only: {childhood: [sparrowchick]}}
    pliers: {words: pliers, cues: [pincers], only: {childhood: [raccoon]}}
    pillow: {words: a pillow, cues: [pillow], only: {childhood: [bearcub]}}
    ax: {words: an ax, cues: [ax, axe], only: {childhood: [bearcub]}}
    hook: {words: a fishhook, cues: [hook, fishhook], only: {childhood: [kittenfish]}}
    key: {words: a key, cues: [key], only: {childhood: [hoglet]}}
    spoon: {words: a spoon, cues: [spoon], only: {childhood: [none]}}
    yarn: {words: a ball of yarn, cues: [yarn, wool], only: {childhood: [none]}}
    sword: {words: a toy sword, cues: [sword], only: {childhood: [none]}}
    wave: {words: a flag, cues: [flag, pennant], only: {childhood: [none]}}
