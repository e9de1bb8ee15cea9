# The rules of Odd Cats. The injury table follows Cairn's, so this game's data is offered under CC BY-SA 4.0.
credit: Odd Cats, after Into the Odd (Chris McDowall) and Cairn (Yochai Gal). CC BY-SA 4.0. Unofficial.

# Rolled in this order. `at_zero` is one of the conditions.
stats:
  str: {origin: source, label: STR, name: Strength, aliases: [Strength], at_zero: dead, about: Muscle and sheer force}
  nim: {origin: source, label: NIM, name: Nimbleness, aliases: [Nimbleness, Nimble], at_zero: paralyzed,
        about: "Speed, balance and grace"}
  wrd: {origin: source, label: WRD, name: Weird, aliases: [Weird, Wierd, SPI, Spirit], at_zero: catatonic,
        about: Closeness to spirits and ancestors}

hp: {origin: source, label: HP, name: Hit Protection, about: The luck and skill that keep real harm off}

creation: {origin: source, stat_dice: 3d6, hp_dice: d6, swaps: 1}

# A save passes at or under the score. Advantage keeps the lowest of its dice.
saves: {origin: source, sides: 20}
advantage: {origin: borrowed, dice: 2}

# `bonus_at` maps a score to the bonus from there up.
damage: {origin: source, dice: d6, stat: str, bonus_at: {13: 1, 16: 2}, overwhelming_dice: d10, weak_dice: d4}
armor: {origin: source, stat: nim, bonus_at: {13: 1, 16: 2}}

# When both cats pass, `both-hit` has each deal damage, and `contested` favours the roll nearer its score.
fight: {origin: source, mode: both-hit, stats: [str, nim], hiss_stat: wrd}
swarm: {origin: source, size: 3, dice: d10, cornered_dice: d4}

# Damage beyond HP comes off this stat, and a failed save with it brings this condition.
critical: {origin: source, stat: str, condition: critical}

care: {origin: ruling, takes: a week}

# A fair party: how far apart its attribute totals may be, and the least HP in it.
fair: {origin: ruling, spread: 6, least_hp: 2}

conditions:
  deprived: {origin: borrowed, name: Deprived, stops_recovery: true, text: "Regains neither {hp.label} nor attributes."}
  critical: {origin: source, name: Critically damaged, aliases: [Critical damage, Crit],
             text: Can only crawl and mewl till a friend helps.}
  lame: {origin: source, name: Lame, aliases: [Lamed], text: Can hardly move.}
  deaf: {origin: source, name: Deaf, aliases: [Deafened], text: Hears nothing.}
  marked: {origin: source, name: Marked, text: Failing the next critical damage save is fatal.}
  paralyzed: {origin: source, name: Paralyzed, aliases: [Paralysed], text: Cannot move at all.}
  catatonic: {origin: source, name: Catatonic, aliases: [Catatonia], text: The mind has wandered far away.}
  dead: {origin: source, name: Dead, final: true, text: Gone to the ancestors.}

# Looked up by the HP lost to a hit that leaves exactly 0. A new row needs only `name` and `effect`.
# `sub_roll` has an entry for each face of its die. `improvement` is max HP, kept if higher, unless it says otherwise;
# it is made at once unless `when` puts it off. `until` words the moment at which the injury is over.
injuries:
  1:
    origin: source
    name: Scarred Pelt
    effect: The fur will never lie flat there again.
    sub_roll: {label: Where, faces: [throat, paws, eye, chest, legs, ear]}
    improvement: {dice: d6}
  2:
    origin: source
    name: Disorienting Whack
    effect: The forest spins. Gather your wits.
    improvement: {dice: d6}
  3:
    origin: source
    name: Body Slam
    effect: Flattened and winded, you are deprived.
    condition: deprived
    until: After some hours of rest
    ends_with_care: true
    improvement: {dice: d6, how: add-to-max}
  4:
    origin: source
    name: Broken Bone
    effect: Something snaps like a dry twig.
    sub_roll: {label: Which, faces: [back leg, back leg, front leg, front leg, rib, skull]}
    until: When the bone has knit
    improvement: {dice: 2d6, when: recovery}
  5:
    origin: source
    name: Festering Wound
    effect: The wound turns bad. It stinks, and the flies have noticed.
    until: When the infection clears
    improvement: {dice: 2d6, when: recovery}
  6:
    origin: source
    name: Battered Ears
    effect: A great clout lands between your ears.
    sub_roll: {label: Attribute, faces: [str, str, nim, nim, wrd, wrd]}
    improvement: {dice: 2d6}
    footnote: ears
  7:
    origin: source
    name: Lamed Paw
    effect: A leg gives way. You can hardly move.
    condition: lame
    until: After help and rest
    improvement: {dice: 3d6, score: nim, when: recovery}
  8:
    origin: source
    name: Dull Eared
    effect: The world falls silent. You are deaf.
    condition: deaf
    until: When you find a rare cure
    improvement: {dice: d4, score: wrd, how: add, save: wrd}
  9:
    origin: source
    name: Rattled Cat
    effect: The blow jolts something loose, far down.
    improvement: {dice: 3d6, score: wrd}
  10:
    origin: source
    name: Dismembered
    effect: A limb is ruined for good. The referee picks it.
    improvement: {dice: d6, score: wrd, how: add-to-max, save: wrd}
  11:
    origin: source
    name: Bleeding Out
    effect: You are deprived, and dead in an hour if nobody heals you.
    condition: deprived
    until: When you are well again
    improvement: {dice: 2d6, when: recovery}
  12:
    origin: source
    name: Marked by Death
    effect: Death has your scent. Fail the next critical damage save and your end is a dreadful one.
    condition: marked
    until: If you pass that save
    on_failure: dead
    improvement: {dice: 3d6, when: critical-save}

# One for each face of a d20, in order. New cats lean towards the gifts that suit their best attribute.
gifts:
  borrowed-shadow: {origin: ruling, name: Borrowed Shadow, suits: str, text: Your shadow belongs to a far larger cat.}
  root-grip: {origin: ruling, name: Root Grip, suits: str, text: "While your claws are in the earth, nothing can shift you."}
  thunder-purr: {origin: ruling, name: Thunder Purr, suits: str, text: Your purr shakes loose pebbles and latches.}
  ember-belly: {origin: ruling, name: Ember Belly, suits: str, text: Snow melts where you sleep. Friends pile on.}
  thorn-truce: {origin: ruling, name: Thorn Truce, suits: str, text: Brambles part for you and close behind.}
  far-yowl: {origin: ruling, name: Far Yowl, suits: str, text: Your kin hear your yowl wherever they are.}
  thistledown: {origin: ruling, name: Thistledown, suits: nim, text: "You fall slowly, and the wind has a say in where."}
  pond-skater: {origin: ruling, name: Pond Skater, suits: nim, text: Still water bears you until you look down.}
  false-trail: {origin: ruling, name: False Trail, suits: nim, text: You leave the tracks of any beast you have smelled.}
  poured-cat: {origin: ruling, name: Poured Cat, suits: nim, text: "Where a whisker fits, the rest of you can follow."}
  moss-coat: {origin: ruling, name: Moss Coat, suits: nim, text: Lie still and you pass for a mossy stone.}
  hollow-ways: {origin: ruling, name: Hollow Ways, suits: nim, text: Enter a hollow tree and leave by another in sight.}
  ancestor: {origin: ruling, name: Nagging Ancestor, suits: wrd, text: An old ghost offers advice. Some of it is good.}
  puddle-sight: {origin: ruling, name: Puddle Sight, suits: wrd, text: Puddles show you who last drank from them.}
  dream-prowler: {origin: ruling, name: Dream Prowler, suits: wrd, text: Curl up by a sleeper to stroll through their dream.}
  crow-tongue: {origin: ruling, name: Crow Tongue, suits: wrd, text: Crows will trade you gossip for anything shiny.}
  lie-sneeze: {origin: ruling, name: Lie Sneeze, suits: wrd, text: "Lies make you sneeze, your own included."}
  mist-breath: {origin: ruling, name: Mist Breath, suits: wrd, text: A long yawn fills a hollow with fog.}
  foxfire: {origin: ruling, name: Foxfire Whiskers, text: Your whiskers glow when a spirit is near.}
  weather-tail: {origin: ruling, name: Weather Tail, text: Your tail knows what the sky will do tomorrow.}

rulings:
  advantage:
    origin: borrowed
    text: "Advantage is {advantage.dice}d{saves.sides}, keeping the lowest: from Mausritter."
  deprived: {origin: borrowed, text: "A deprived cat regains neither {hp.label} nor attributes: from Cairn."}
  current_scores: {origin: ruling, text: Damage and Armor follow the current scores.}
  damage_bonus: {origin: ruling, text: "The damage bonus goes on the {damage.dice} only."}
  groups:
    origin: ruling
    text: >-
      In a group everyone saves. If only one side has a pass, its passers hit. Otherwise both sides hit: their passers,
      or everyone if nobody passed. A side's highest damage roll lands on one foe, whom its roller picks.
  big: {origin: ruling, text: "A big foe, such as a fox, cannot be swarmed."}
  hiss: {origin: ruling, text: "Players' cats may hiss once in a fight, before its first round."}
  ending:
    origin: ruling
    text: >-
      A critically damaged fighter is out, and foes take no scars. A fight ends when one side is out, gives in or runs.
      To run, save as for a round: you get away, but take a hit if you fail.
  helping:
    origin: ruling
    text: >-
      Getting a fallen friend up takes your round, and restores no points. If it takes a save, you may try each round.
      After the fight it always works.
  defeat: {origin: ruling, text: "A beaten foe gives way or slinks off. If every cat is out, the foes get what they want."}
  one_try:
    origin: ruling
    text: >-
      Players pick who rolls, and nobody tries again: read the failure. If all roll for one outcome, half must pass.
  secrets:
    origin: ruling
    text: "A cat who searches or asks learns a place's secret, with no roll. A fitting gift or plan gives advantage."
  no_fight:
    origin: ruling
    text: "Doing what a foe's “No fight” says avoids a fight, or ends one. Damage from a mishap counts as a hit."
  care: {origin: ruling, text: "Attributes return after {care.takes} of care."}
  foes: {origin: ruling, text: "A foe is rolled in order like any cat, with a rival's motive and no gift."}
  gifts: {origin: ruling, text: "The gifts are sheetgen's own: the game promises a table but has none."}
  ears: {origin: ruling, text: "Battered Ears picks an attribute, then changes max {hp.label}. It is kept as written."}
  raised_scores: {origin: ruling, text: An injury that lifts a score past its max lifts the max too.}
  raised_hp: {origin: ruling, text: "A higher max {hp.label} is filled by grooming."}
  missing_row: {origin: ruling, text: "If the {hp.label} lost has no row, use the nearest row before it."}
