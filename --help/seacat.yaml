format: 1
characters:
  - game: seacat
    name: Dilnoza
    level: 0
    stats: {strength: 0, endurance: 3, agility: 1, charisma: 1, aura: 1, thought: 1}
    skills: [Foraging, Narco-herbalism, Coffee Making]
    items: [Berry-stained basket, Tin of odd leaves, Heirloom coffee pot, Letter from a cat]
    looks: Moustached nomad, planet hat, spectacles, poncho, pet snail
    personality: Serenely lost; whistles in a lost language.
    portrait: {folk: nomad, hair: moustache, hat: orrery, face: spectacles, mood: stern, garb: poncho, charm: snail}
    method: point-buy
    seed: 7
    number: 1
    version: "1.0.0"
  - game: seacat
    name: Nicanor
    level: 0
    stats: {strength: 1, endurance: 0, agility: 3, charisma: 1, aura: 2, thought: 0}
    skills: [Cat Grooming, Safe Driving, Nomad Raiding]
    items: [Silver cat comb, Driving gloves, Horn bow, Map of next year]
    looks: Curly-haired trader, onion hat, moth mask, fleece, lantern
    personality: Half asleep; presses every button once.
    portrait: {folk: trader, hair: curls, hat: onion, face: moth, mood: sly, garb: fleece, charm: lantern}
    method: point-buy
    seed: 7
    number: 2
    version: "1.0.0"
  - game: seacat
    name: Yadira
    level: 0
    stats: {strength: 3, endurance: 2, agility: 0, charisma: 2, aura: 0, thought: 0}
    skills: [Narco-herbalism, Puppet Theatre, Puppet Theatre]
    items: [Tin of odd leaves, Haughty marionette, Inflatable shrine]
    looks: Shaggy youth, eye mitre, veil, space suit
    personality: Giddy at dawn; tips ghosts handsomely.
    portrait: {folk: youth, hair: shaggy, hat: mitre, face: veil, mood: merry, garb: suit, charm: nothing}
    method: point-buy
    seed: 7
    number: 3
    version: "1.0.0"
  - game: seacat
    name: Xiomara
    level: 0
    stats: {strength: 1, endurance: 0, agility: 2, charisma: 1, aura: 3, thought: 0}
    skills: [Gun Running, Hallucination, Surgery]
    items: [Crate marked “Turnips”, Kaleidoscope, Needles and silk, Compass that points home]
    looks: Ogre, moon crown, goggles, poncho, bells
    personality: Softly stubborn; keeps a spare name for emergencies.
    portrait: {folk: ogre, hair: hidden, hat: moon, face: goggles, mood: calm, garb: poncho, charm: bells}
    method: point-buy
    seed: 7
    number: 4
    version: "1.0.0"
  - game: seacat
    name: Astrolabe
    level: 0
    stats: {strength: 1, endurance: 2, agility: 1, charisma: 0, aura: 0, thought: 3}
    skills: [Project Management, Apothecary, Soul Juicing]
    items: [Clipboard of office, Mortar and pestle, Copper soul funnel, Snow globe of a desert]
    looks: Long-haired youth, starry hat, breather, quilt coat, pet bird
    personality: Blunt but fair; translates for the thunder.
    portrait: {folk: youth, hair: long, hat: cone, face: breather, mood: calm, garb: quilt, charm: bird}
    method: point-buy
    seed: 7
    number: 5
    version: "1.0.0"
  - game: seacat
    name: Wenceslas
    level: 0
    stats: {strength: 1, endurance: 1, agility: 0, charisma: 3, aura: 0, thought: 2}
    skills: [Soul Juicing, Protocol, Soul Juicing]
    items: [Copper soul funnel, Sash for all occasions, Glass feather]
    looks: Bearded pilgrim, horned helm, quilt coat, ring staff
    personality: Brave after coffee; apologises to ruins.
    portrait: {folk: pilgrim, hair: beard, hat: horns, face: bare, mood: stern, garb: quilt, charm: staff}
    method: point-buy
    seed: 7
    number: 6
    version: "1.0.0"
# Edit freely. This checksum keeps your edits from being replaced: sheetgen-51dc7e6c567e60d6eb79
