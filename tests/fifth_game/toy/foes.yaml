midge:
  origin: ruling
  name: Midge
  danger: nuisance
  count: 2
  wants: To be first at the lamp.
  move: "Whine: one moth cannot use its {knack_count} knacks this round."
  peace: Let it go first.
  bite: 1
  health: 1
spider:
  origin: ruling
  name: Porch Spider
  danger: trouble
  wants: A web that nobody blunders through.
  move: "Snare: a moth that it bites is stuck until a friend helps."
  peace: Help to mend its web.
  bite: 3
  health: 9
bat:
  origin: ruling
  name: Bat
  danger: terror
  wants: Supper, and a quiet place to hang.
  move: "Echo: it finds any moth that hides."
  peace: Show it where the midges swarm.
  bite: 6
  health: 16
