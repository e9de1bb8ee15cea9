format: 1
characters:
  - game: seacat
    name: Ilka
    level: 0
    stats: {strength: 0, endurance: 0, agility: 3, charisma: 2, aura: 0, thought: 2}
    skills: [Puppet Theatre, Puppet Theatre, Dice Maker]
    items: [Rope, Lamp]
    looks: Braided ogre, moon crown, spectacles, poncho, ring staff
    personality: Quick to forgive; insists this is a short cut.
    portrait: {folk: ogre, hair: braids, hat: moon, face: spectacles, mood: eager, garb: poncho, charm: staff}
    method: point-buy
    seed: 1
    number: 1
    version: "1.0.0"
    uid: xkknppgzzf
    log:
      - change: The mill
        date: "2026-12-25"
        was: {}
        batch: 1
      - change: Took A silver bell
        date: "2026-12-25"
        was: {}
        was_empty: [taken]
      - change: Dropped Lamp
        date: "2026-12-25"
        was: {}
        was_empty: [dropped]
      - change: Retired
        date: "2026-12-25"
        was: {}
        was_empty: [retired]
    taken: [A silver bell]
    dropped: [Lamp]
    retired: true
  - game: odd-cats
    name: Soot
    stats: {str: 12, nim: 7, wrd: 16}
    hp: 2
    clan: Old Orchard
    gift: Borrowed Shadow
    motive: To hear the stones speak
    rolled: {str: 12, nim: 7, wrd: 16}
    looks: Scruffy patched cat, one ear low, owl eyes, a third eye
    personality: Solemn as an owl; makes vows too easily.
    portrait: {head: scruffy, coat: patched, ears: cocked, eyes: wide, mouth: calm, mark: third-eye, extra: nothing, pose: left}
    method: swap
    seed: 1
    number: 1
    version: "1.0.0"
    uid: cjjrvnzcww
    log:
      - change: The mill
        date: "2026-12-25"
        was: {}
        batch: 1
      - change: "Updated from back.yaml: name, player"
        date: "2026-12-25"
        was: {name: Rook}
        was_empty: [player]
        batch: 2
        returned: kkwjtbcsqk
    player: Sam
# Edit freely. This checksum keeps your edits from being replaced: sheetgen-92c3f37d31c89783eebe
