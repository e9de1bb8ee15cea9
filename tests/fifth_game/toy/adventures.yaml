moments:
  knack:
    - "Nobody gets past {place} unnoticed without {knack}, and {hero} has the knack."
    - "At {place}, ask {hero} how {knack} could turn things round."
  wing: ["At {place} a sudden gust scatters the others. Only {hero} can fly straight through it."]
  dust: ["{hero} sheds enough dust at {place} to leave a trail that shines all the way home."]

plots:
  dark-lamp:
    title: The Night {lamp.title} Went Out
    land: garden
    roles:
      lamp:
        - {name: the porch lamp, title: the Porch Lamp, symbol: house}
        - {name: the gate lantern, title: the Gate Lantern, symbol: gate}
      friend:
        - {name: Old Dunmore, kind: snail, manner: who finishes every sentence a minute late}
        - {name: Mistress Tick, kind: beetle, manner: who counts everything twice}
      glow: [Glim, Little Wick, Ember]
      thief:
        - {foe: spider, name: the spider, lair: the potting shed, symbol: shed, sign: a strand of grey silk}
        - {foe: bat, name: the bat, lair: the hollow pear tree, symbol: dead-tree, sign: a tuft of brown fur}
      pests: [{foe: midge}]
    hook: >-
      Every night you dance round {lamp}, and tonight it is dark. {glow}, the glow-worm who lives inside it, is gone.
      Without that light, the young moths will set off for the moon, and none has ever come back.
    truth: >-
      {thief} carried {glow} off to {thief.lair}, to have a light that brings supper to the door.
      {friend} saw it happen, and is ashamed of having hidden.
    places:
      lamp:
        name: "{lamp}"
        symbol: "{lamp.symbol}"
        aloud: The glass is still warm. One pane hangs open, and creaks in the wind.
        do: Squeeze in past the swinging pane, and search for a sign of who was here.
        test: {stat: wing}
        success: They find {thief.sign}, and a wet trail that leads to the pond.
        failure: They find the same, but the pane singes whoever went first.
        secret: The latch was lifted from the inside.
        moments:
          wing: "{hero} is quick enough to dart in between two swings of the pane."
      pond:
        name: the lily pond
        symbol: pond
        aloud: A second moon floats in the water. Something whines over the lily pads, and something else is hiding under one.
        do: Get through the midges to {friend}, and coax out the story.
        test: {stat: dust}
        success: The midges sneeze and scatter, and {friend} tells everything.
        failure: The midges attack, and {friend} talks only once they are gone.
        secret: The midges fear {thief} too, and would gladly act as a decoy.
        foes: [pests]
      lair:
        name: "{thief.lair}"
        symbol: "{thief.symbol}"
        hidden: true
        aloud: A green glow leaks from a crack. It is the loveliest thing that you have ever seen.
        do: Resist the light, slip past {thief} and talk {glow} into coming home.
        test: {stat: wing}
        success: They reach {glow} unseen, and have a minute to talk.
        failure: One moth flies straight at the light, and {thief} wakes.
        secret: There is a way out at the back, too narrow for {thief}.
        foes: [thief]
    talk:
      name: "{friend}"
      at: pond
      about: A {friend.kind} {friend.manner}.
      says: I saw nothing. And it went that way.
      wants: To be told that anyone would have hidden.
      knows: The way to {thief.lair}, and that {glow} did not struggle.
    twist: "{glow} went willingly, because in a whole summer not one moth has said thank you."
    if_nobody_acts:
      - The young moths gather on the roof and stare at the moon.
      - The first of them follows the green glow to {thief.lair}.
      - By dawn, {thief} has eaten a dozen.
    reward: "{glow} lights the way on any one journey, and teaches each moth a knack beyond its {rules.knack_count}."
    under:
      gentle:
        if_nobody_acts:
          - The young moths gather on the roof and stare at the moon.
          - By dawn they are all lost, tired and a long way from home.
