format: 1
characters:
  - game: cat
    name: Tansy
    cat_name: Fenceranger
    duty: Chase gloom from the launderette
    stats: {claws: good, coat: best, face: strong, fangs: strong, legs: strong, tail: best}
    reputations: {Human Hypnotist: 3, Master of Hiding: 3, Gift Bringer: 1}
    tricks: [Not a Drop, Just a Cushion]
    looks: Sleek tuxedo cat, a torn ear, a wink, a smirk, a bow tie
    personality: Brave once the danger has gone; brings leaves as presents.
    portrait: {head: sleek, coat: tuxedo, ears: nicked, eyes: wink, mouth: smirk, collar: bow-tie, company: alone}
    method: assign
    seed: 1
    number: 1
    version: "1.1.0"
    uid: qcnsbdnhvq
  - game: cat
    name: Wick
    cat_name: Embernapper
    duty: Get the widower out of bed each day
    stats: {claws: strong, coat: strong, face: strong, fangs: good, legs: good, tail: best}
    reputations: {Sunbeam Summoner: 3, Alley Duellist: 2, Knows Every Cat: 1, Mousehole Listener: 1}
    tricks: [I Meant That, Pocket Sunbeam]
    looks: Plump tuxedo cat, ear tufts, odd eyes, a fish tag
    personality: Tidy-minded and tart; buries anything disappointing.
    portrait: {head: plump, coat: tuxedo, ears: tufted, eyes: odd, mouth: smile, collar: fish, company: yarn}
    log:
      - change: Added by an update
        date: "2026-12-25"
        was: {}
        batch: 1
        added: true
    method: assign
    seed: 2
    number: 1
    version: "1.1.0"
    uid: hgsckjmnhs
# Edit freely. This checksum keeps your edits from being replaced: sheetgen-0913e557534f90669c1a
