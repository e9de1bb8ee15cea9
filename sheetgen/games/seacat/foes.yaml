# All of these are sheetgen's own. A foe's level gives the numbers that it leaves out: see foe_levels in rules.yaml.
tin_magpie:
  origin: ruling
  name: Tin Magpie
  level: 0
  defense: 13
  danger: nuisance
  wants: Anything that shines, to build a mate from.
  move: On a hit it also snatches a small item, which it drops when it is hit.
  peace: Show it a mirror. It drops everything and falls in love.
tumblegrin:
  origin: ruling
  name: Tumblegrin
  level: 0
  count: 2
  mindless: true
  danger: nuisance
  wants: To roll somewhere damp and take root.
  move: Mindless. On a hit it sticks, for disadvantage until someone pulls it off.
  peace: Pour out a flask of water. It settles on the spot and flowers.
toadstool_monk:
  origin: ruling
  name: Toadstool Monk
  level: 1
  count: 2
  drains: thought
  danger: nuisance
  wants: Shade, silence and more monks.
  move: A hit puffs drowsy spores, which also take 1 Thought.
  peace: Sit with them for an hour without a word, or give them an umbrella.
glass_jackal:
  origin: ruling
  name: Glass Jackal
  level: 0
  count: 3
  ambush: true
  danger: trouble
  wants: A meal for the pack, with no risk of a chip.
  move: Nearly invisible when still, so the pack goes first in the first round.
  peace: Sing one high note. It makes them ring all over, and they slink off.
sky_jelly:
  origin: ruling
  name: Sky Jelly
  level: 2
  damage: d6
  attacks: 2
  morale: 9
  mindless: true
  danger: trouble
  wants: Warm air, and whatever is making it.
  move: Mindless. It stings twice a turn, at the least lucky hero.
  peace: Light a fire well away from you. It drifts over to bask.
dust_bandit:
  origin: ruling
  name: Dust Bandit
  level: 1
  count: 3
  danger: trouble
  wants: Your cargo, and to be in a ballad.
  move: Once a fight, one kicks up a dust cloud, and cannot be attacked for a round.
  peace: Offer honest wages, or a flattering verse with all their names in it.
radio_ghost:
  origin: ruling
  name: Radio Ghost
  level: 2
  defense: 15
  morale: 10
  drains: aura
  danger: trouble
  wants: Someone to hear the end of its broadcast.
  move: A hit howls with static, and also takes 1 Aura.
  peace: Listen to the whole programme, then ring in with a request.
stray_vome:
  origin: ruling
  name: Stray Vome
  aliases: [Vome]
  level: 2
  count: 2
  mends: 2
  mindless: true
  danger: trouble
  wants: Spare parts, and an order to follow.
  move: A mindless half-machine. It bolts itself together, for 2 Life back each turn.
  peace: Give it a simple, endless job in a firm voice.
cottage_crab:
  origin: ruling
  name: Cottage Crab
  level: 3
  defense: 15
  morale: 9
  damage: d6
  attacks: 2
  danger: threat
  wants: A bigger house. A wagon would do.
  move: It pinches twice a turn, from behind its own front door.
  peace: Show it a roomier ruin, and praise the view.
vending_golem:
  origin: ruling
  name: Vending Golem
  level: 4
  morale: 10
  damage: d8
  attacks: 2
  danger: threat
  wants: To make one sale, after nine hundred years.
  move: It fires two cans a turn, at anyone in sight. A hero who is missed may keep the can.
  peace: Buy something. Any flat, round thing passes for a coin.
thunderhorn:
  origin: ruling
  name: Thunderhorn
  aliases: [Triceratopsian]
  level: 5
  attacks: 2
  morale: 9
  ambush: true
  danger: menace
  wants: Its calf in sight, and all else far away.
  move: It charges, and so goes first in the first round. It butts and stamps, for two attacks a turn.
  peace: Lie flat, keep clear of the calf, and leave a heap of beans.
war_strider:
  origin: ruling
  name: War Strider
  level: 6
  defense: 16
  attacks: 2
  morale: 10
  danger: terror
  wants: To win a war that ended long ago.
  move: It stamps and fires its ray, for two attacks a turn. Its eye glows at whoever is next.
  peace: Tell it, with a salute and something official, that its side has won.
