format: 1
game: seacat
name: gentle
about: For children. No drugs, gun running or body horror, and a worn-out hero only falls asleep.
rules:
  fatigue:
    coma: {origin: ruling, name: Fast asleep, effect: You doze off and ride in the wagon until you have rested.}
  attacks:
    ranged: {skills: [Beast Spotting, Trick Riding, Soldier]}
  skills:
    big_game_hunting: null
    biomechanics: null
    gun_running: null
    hallucination: null
    narco_herbalism: null
    necromancy: null
    nomad_raiding: null
    soul_juicing: null
    beast_spotting:
      {origin: ruling, name: Beast Spotting, about: "Track and ride enormous animals", leans_on: strength, kit: Dented sun helmet}
    shapeshifting:
      {origin: ruling, name: Shapeshifting, about: "Grow fur, fins or feathers for a while", leans_on: endurance, kit: Stretchy trousers}
    parcel_running:
      {origin: ruling, name: Parcel Running, about: "Get anything anywhere, unnoticed", leans_on: agility, kit: Bag of secret pockets}
    dream_walking:
      {origin: ruling, name: Dream Walking, about: "Roam dreams; consult the furniture", leans_on: aura, kit: Travel pillow}
    tea_blending:
      {origin: ruling, name: Tea Blending, about: "Pick the right leaf for every mood", leans_on: endurance, kit: Unbreakable teapot}
    ghost_manners:
      {origin: ruling, name: Ghost Manners, about: "Make friends with shy spirits", leans_on: aura, kit: Spare bedsheet}
    trick_riding:
      {origin: ruling, name: Trick Riding, about: "Gallop, lasso and stand in the saddle", leans_on: agility, kit: Rainbow lasso}
    mind_reading:
      {origin: ruling, name: Mind Reading, about: "Sense what someone means to do", leans_on: aura, kit: Copper thinking cap}
    apothecary: {origin: ruling, about: Brew cures and tonics from recipes}
    chemistry: {origin: ruling, about: "Fizz, foam and fireworks"}
    surgery: {origin: ruling, about: Patch people up, kit: Roll of bandages}
    the_business: {origin: ruling, about: Know the banks and guilds; strike deals}
    vome_tech: {origin: ruling, about: Tame and repair wild machines, kit: Friendly stray gadget}
  examples:
    golden_gutreaver: null
    standard_beauty_modification: null
    golden_gargle:
      origin: ruling
      name: Golden Gargle
      kind: recipe
      skill: apothecary
      effect: It tastes of old socks, and gives advantage on tests to shake off a sickness.
    lay_hands_on_cats:
      origin: ruling
      effect: >-
        A cat regains {examples.lay_hands_on_cats.dice}* Life. A roll of {examples.lay_hands_on_cats.revives_on} even
        wakes one that is out of play.
  rulings:
    gentle: {origin: ruling, text: "Some skills, examples and the last fatigue step are sheetgen’s milder stand-ins."}
