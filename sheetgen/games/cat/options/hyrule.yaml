format: 1
game: cat
name: hyrule
about: The wiki's Zelda setting, with remlits, malice specters in place of boggins, and its threats.
rules:
  terms:
    monster: malice specter
    monsters: malice specters
  setting:
    calling:
      text: The Goddesses wake a cat here and a critter there, and give each a charge to keep.
    monsters:
      text: >-
        Fumes from the purple malice that Ganondorf loosed on Castle Town breed {terms.monsters}, which feed on
        bad feelings. Cats see them; humans, Gorons and Zora do not. Hunt them before they do real harm.
    company:
      text: Play a cat, a remlit, or any other critter that would get on with cats.
    other_magic:
      text: Fireballs, winds and other uncatlike spells are allowed. Settle them at creation, tied to a reputation.
      origin: source
  threats:
    envy: {label: Specter of envy}
    fear: {label: Specter of fear}
    laziness: {label: Specter of laziness}
    rat: null
    rival: null
    deku-baba: {label: Deku baba, dice: 3, text: A bed of them is snapping at the school fence., origin: ruling}
    bombchu: {label: Bombchu, dice: 2, text: Raids the stores by night. Send for a rat-catcher., origin: ruling}
    lizalfos:
      label: Lizalfos
      dice: 7
      text: A spy, running home with the Resistance’s secrets. Bring every cat you have.
      origin: ruling
  foes:
    magpie: null
    owl: null
    temper: {name: Specter of temper}
    gloom: {name: Specter of gloom}
    bombchu:
      origin: ruling
      count: 3
      wants: The winter stores, and a wall to run up.
      move: "Fizz: when it is beaten it pops, and blows open whatever was shut nearby."
      peace: Wet its fuse, and it is only a mouse.
    deku-baba:
      origin: ruling
      count: 4
      wants: Anything that walks past.
      move: "Lunge: it looks like a weed until it bites, so it acts before the cats."
      peace: It is rooted. Go round, or tempt two into a knot.
    keese:
      origin: ruling
      name: Keese
      dice: 3
      wants: Bright things for its dark roost.
      move: "Snatch: in place of dealing scars, it takes a bell, a key or a clue up to its perch."
      peace: Offer a swap, or wait for daylight, when it sleeps.
    lizalfos:
      origin: ruling
      wants: To get home with what it has overheard.
      move: "Sprint: when it has lost two dice, it runs, and the fight becomes a chase."
      peace: Let it overhear something false, and wave it goodbye.
  flavour:
    kinds: [Cat, Cat, Cat, Remlit]
    duties:
      - Keep malice specters out of the orphanage
      - Weed the deku babas behind the school
      - Guard the storehouse against bombchus
      - Watch the Castle Town road for spies
      - Carry whispers for the Resistance
      - Look after a family that fled Castle Town
      - Keep the keese out of the windmill
      - See the ranch's cuccos safely to roost
      - Sit with a homesick Goron
      - Guide lost children out of the woods
      - Keep a fairy fountain secret
      - Warn the Zora when the river smells wrong
      - Protect the village pots from heroes
      - Wake the postman in time for his round
      - Keep the poes in their own graveyard
      - Stop the potion-maker from losing heart
      - Keep the shrine's last lamp alight
      - Sniff out malice before it reaches the well
      - Ride with the milk cart and keep it safe
      - Follow your nose to whoever needs you
      - Guard the dreams of a tired soldier
      - Keep the skulltulas out of the attic
      - Mind the mask seller's stock at night
      - See the fishing boats home across the lake
