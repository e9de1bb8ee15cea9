phrases: [[wings]]
features:
  wings:
    round: {words: round wings}
    pointed: {words: pointed wings, cues: [sharp]}
