# The written looks: words of the features in a phrase are joined by spaces, phrases by ", ". Empty words drop out.
phrases: [[hair, folk], [hat], [face], [garb], [charm]]  # "Bearded elder, pagoda hat, goggles, poncho, pet bird"
features:  # picked in this order
  folk:
    youth: {words: youth, weight: 3, cues: [young, child, kid, girl, boy, freckles, freckled]}
    nomad: {words: nomad, weight: 3, cues: [human]}
    rover: {words: rover, weight: 3, cues: [woman, lady]}
    trader: {words: trader, weight: 3, cues: [merchant, plump, stout, round-faced]}
    pilgrim: {words: pilgrim, weight: 2, cues: [gaunt, thin, lean]}
    elder: {words: elder, weight: 3, cues: [old, ancient, wrinkled, grandmother, grandfather]}
    elf: {words: elf, weight: 2, cues: [elven, half-elf, pointed ears, long ears]}
    ogre: {words: ogre, weight: 2, cues: [orc, half-orc, troll, tusks, tusked]}
    cyclops: {words: cyclops, cues: [one-eyed]}
    lizard: {words: lizard, cues: [reptile, scales, scaly]}
    robot: {words: robot, cues: [machine, golem, android, automaton]}
  hair:
    hidden: {words: "", cues: [bald, shaven]}
    braids: {words: braided, weight: 4, cues: [braid, braids, plaits], never: {folk: [lizard, robot]}}
    curls: {words: curly-haired, weight: 3, cues: [curly, curls, afro], never: {folk: [lizard, robot]}}
    long: {words: long-haired, weight: 3, cues: [long hair], never: {folk: [lizard, robot]}}
    bob: {words: bob-haired, weight: 2, cues: [bob, dark-haired, dark hair, black hair], never: {folk: [lizard, robot, elder]}}
    locs: {words: dreadlocked, weight: 2, cues: [locs, beads, dreadlocks], never: {folk: [lizard, robot]}}
    shaggy: {words: shaggy, weight: 2, cues: [wild hair, messy hair], never: {folk: [lizard, robot]}}
    beard: {words: bearded, weight: 5, cues: [beard], only: {folk: [nomad, trader, pilgrim, elder, cyclops]}}
    moustache:
      words: moustached
      weight: 4
      cues: [moustache, mustache]
      only: {folk: [nomad, trader, pilgrim, elder]}
  hat:
    cone: {words: starry hat, cues: [wizard hat, witch hat, pointed hat, pointy hat]}
    mitre: {words: eye mitre, cues: [mitre, miter, tall hat]}
    pagoda: {words: pagoda hat, cues: [tiered hat]}
    mushroom: {words: mushroom hat, cues: [toadstool]}
    straw: {words: straw hat, cues: [tassel hat, wide hat, sun hat, tassels]}
    turban: {words: turban, cues: [headwrap, plume, feather]}
    fur: {words: fur hat, cues: [fur cap]}
    stovepipe: {words: chimney hat, cues: [top hat, stovepipe]}
    horns: {words: horned helm, cues: [horns, helmet, helm]}
    aerial: {words: radio cap, cues: [aerial, antenna, antennae, headphones, pilot], never: {folk: [elf]}}
    hood: {words: peaked hood, cues: [hood, hooded, cowl], never: {folk: [elf], hair: [curls, shaggy, long, locs, bob]}}
    shell: {words: shell hat, cues: [conch, spiral hat]}
    cactus: {words: cactus hat, cues: [cactus, flowerpot]}
    moon: {words: moon crown, cues: [crown, crescent]}
    onion: {words: onion hat, cues: [dome, striped hat]}
    orrery: {words: planet hat, cues: [orrery, planets]}
  face:
    bare: {words: "", weight: 4, cues: [unmasked, barefaced]}
    goggles: {words: goggles, weight: 3, cues: [goggled], never: {folk: [cyclops, robot]}}
    porcelain:
      words: porcelain mask
      weight: 3
      cues: [mask, masked, porcelain]
      never: {folk: [cyclops, lizard, robot, ogre, elder, youth], hair: [moustache, beard]}
    sun:
      words: sun mask
      weight: 2
      never: {folk: [cyclops, lizard, robot, ogre, elder, youth], hair: [moustache, beard, braids, locs, shaggy], hat: [hood, aerial]}
    beak: {words: beaked mask, weight: 2, cues: [beak, bird mask], never: {folk: [cyclops, lizard, robot, ogre], hair: [moustache, beard]}}
    fox: {words: fox mask, weight: 2, cues: [animal mask], never: {folk: [cyclops, lizard, robot, ogre], hair: [moustache, beard], hat: [hood, aerial]}}
    moth: {words: moth mask, weight: 2, cues: [butterfly mask, half mask], never: {folk: [cyclops, robot, ogre, lizard], hat: [hood, aerial]}}
    breather:
      words: breather
      weight: 3
      cues: [respirator, gas mask, dust mask]
      never: {folk: [lizard, ogre, robot], hair: [beard, moustache]}
    veil: {words: veil, weight: 2, cues: [veiled, bandana], never: {folk: [lizard, ogre, robot], hair: [beard, moustache]}}
    visor: {words: visor, cues: [shades, sunglasses], never: {folk: [cyclops, robot]}}
    monocle: {words: monocle, cues: [lens, eyeglass], never: {folk: [cyclops, robot]}}
    spectacles: {words: spectacles, cues: [glasses], never: {folk: [cyclops, robot, lizard]}}
    paint: {words: face paint, cues: [painted, tattoo, tattoos, tattooed], never: {folk: [lizard, robot, cyclops], hair: [beard, moustache]}}
  mood:  # drawn but not written, since a mask may hide it
    calm: {words: "", weight: 2, cues: [calm, kind, gentle]}
    merry: {words: "", cues: [merry, cheerful, grin, grinning, laughing]}
    sly: {words: "", cues: [sly, smirk, cunning]}
    stern: {words: "", cues: [stern, grim, fierce]}
    eager: {words: "", cues: [eager, curious, wide-eyed]}
  garb:
    poncho: {words: poncho, weight: 2, cues: [blanket]}
    scarf: {words: long scarf, weight: 2, cues: [scarf, muffler]}
    fleece: {words: fleece, cues: [furs, fur collar, fur coat, sheepskin]}
    collar: {words: fan collar, cues: [high collar, noble], never: {hat: [hood]}}
    ruff: {words: ruff, cues: [frill]}
    quilt: {words: quilt coat, cues: [quilted, coat, jacket]}
    suit: {words: space suit, cues: [spacesuit, armour, armor]}
    cloak: {words: star cloak, cues: [cloak, cape, robe, robes]}
  charm:
    nothing: {words: "", weight: 2}
    amulet: {words: amulet, cues: [charm, pendant, talisman], never: {hair: [beard], face: [veil, breather]}}
    bells: {words: bells, cues: [bell, necklace], never: {hair: [beard], face: [veil, breather]}}
    key: {words: old key, cues: [key], never: {hair: [beard], face: [veil, breather]}}
    bird: {words: pet bird, cues: [bird], never: {garb: [collar]}}
    snail: {words: pet snail, cues: [snail], never: {garb: [collar]}}
    lantern: {words: lantern, cues: [lamp], never: {hat: [straw, mushroom, cone], garb: [collar], folk: [elf]}}
    staff: {words: ring staff, cues: [staff, stick], never: {hat: [straw, mushroom, cone], garb: [collar]}}
