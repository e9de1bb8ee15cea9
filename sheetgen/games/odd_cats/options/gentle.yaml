format: 1
game: odd-cats
name: gentle
about: For children's tables. Nobody is maimed or dies, and injuries keep their dice.
rules:
  stats:
    str: {origin: ruling, at_zero: fainted}
    nim: {origin: ruling, at_zero: stiff}
    wrd: {origin: ruling, at_zero: dazed}
  conditions:
    dead: null
    paralyzed: null
    catatonic: null
    lame: null
    deaf: null
    limping: {origin: ruling, name: Limping, text: Can only hobble.}
    muffled: {origin: ruling, name: Muffled, text: Hears only a ringing.}
    marked: {origin: ruling, name: Spooked, text: Faints on failing the next critical damage save.}
    fainted: {origin: ruling, name: Fainted, text: Must be carried home and cared for.}
    stiff: {origin: ruling, name: Stiff, text: Too sore to move until cared for.}
    dazed: {origin: ruling, name: Dazed, text: Lost in daydreams until cared for.}
  injuries:
    1:
      origin: ruling
      name: Lost Tuft
      effect: The fur grows back in a dashing new colour.
      sub_roll: {faces: [neck, paws, eyebrow, chest, legs, ear]}
    4:
      origin: ruling
      name: Bad Bruise
      effect: It is very sore, and everyone must hear about it.
      sub_roll: {label: Where, faces: [back leg, back leg, front leg, front leg, side, head]}
      until: When the bruise fades
    5: {origin: ruling, name: Itchy Scratch, effect: You must wear a smelly poultice., until: When the poultice comes off}
    7: {origin: ruling, name: Sore Paw, effect: A big thorn leaves you hobbling., condition: limping}
    8: {origin: ruling, name: Ringing Ears, effect: All that you can hear is bells., condition: muffled}
    10: {origin: ruling, name: Curly Whiskers, effect: The fright curls your whiskers for good.}
    11: {origin: ruling, name: Worn Right Out, effect: "You are deprived, and need a healer and a long nap."}
    12:
      origin: ruling
      name: Badly Spooked
      effect: That was close! Fail the next critical damage save and you faint.
      on_failure: fainted
  rulings:
    gentle: {origin: ruling, text: "The gentle injuries and conditions are sheetgen's own."}
