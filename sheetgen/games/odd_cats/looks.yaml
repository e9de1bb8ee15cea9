# The written looks: words of the features in a phrase are joined by spaces, phrases by ", ". Empty words drop out.
# Option ids are stored in users' files, so they never change. Features are picked in this order.
phrases: [[head, coat], [ears], [eyes], [mark], [extra]]
features:
  head:
    shaggy: {words: shaggy, weight: 3, cues: [fluffy, long-haired, furry]}
    lean: {words: lean, weight: 3, cues: [thin, skinny, sleek, slender, wiry, gaunt]}
    burly: {words: burly, weight: 2, cues: [big, fat, stocky, heavy, huge]}
    ruffed: {words: ruffed, weight: 2, cues: [bearded, maned, ruff]}
    scruffy: {words: scruffy, weight: 2, cues: [ragged, matted, unkempt, scrappy]}
    young: {words: young, weight: 3, cues: [kitten, little, small, tiny]}
    old: {words: old, weight: 2, cues: [elderly, ancient, grizzled]}
  coat:
    tabby: {words: tabby, weight: 5, cues: [striped, stripy, stripes, wildcat]}
    spotted: {words: spotted cat, weight: 3, cues: [spotted, spots, spotty, dappled]}
    brindle: {words: brindled cat, weight: 3, cues: [brindled, brindle, flecked, speckled, grey, gray]}
    white: {words: white cat, weight: 2, cues: [white, pale, snowy, cream]}
    patched: {words: patched cat, weight: 3, cues: [patched, patches, calico, tortoiseshell, piebald]}
    badger: {words: masked cat, cues: [badger, badger-face, masked, black-and-white, tuxedo]}
    bark: {words: marbled cat, weight: 2, cues: [bark, bark-coat, marbled, swirled, brown]}
    dark: {words: hooded cat, cues: [dark, hooded]}
    black: {words: black cat, cues: [black, sooty, jet, inky]}
    # Never rolled. A foe with one of these is drawn whole, as that creature.
    foe-magpie: {weight: 0}
    foe-marsh-light: {weight: 0}
    foe-rat: {weight: 0}
    foe-stoat: {weight: 0}
    foe-adder: {weight: 0}
    foe-owl: {weight: 0}
    foe-fox: {weight: 0}
    foe-hound: {weight: 0}
    foe-badger: {weight: 0}
    foe-pike: {weight: 0}
    foe-toad: {weight: 0}
    foe-stump: {weight: 0}
    foe-stag: {weight: 0}
    foe-unknown: {weight: 0}
  ears:
    tall: {words: tall ears, weight: 2, cues: [big ears, long ears]}
    tufted: {words: tufted ears, weight: 3, cues: [lynx, ear tufts]}
    notched: {words: nicked ears, weight: 3, cues: [notched, notch, nicked]}
    torn: {words: a torn ear, weight: 2, cues: [torn ear, torn ears, half an ear]}
    round: {words: round ears, cues: [small ears, short ears]}
    low: {words: low ears, cues: [flat ears]}
    cocked: {words: one ear low, weight: 2, cues: [crooked ear, bent ear, lopsided]}
  eyes:
    keen: {words: keen eyes, weight: 4, cues: [sharp eyes]}
    kind: {words: kind eyes, weight: 4, cues: [kind, gentle, friendly, soft eyes]}
    bright: {words: bright eyes, weight: 4, cues: [bright-eyed, eager, curious], never: {head: [old]}}
    merry: {words: merry eyes, weight: 3, cues: [merry, happy, cheerful, jolly]}
    wise: {words: wise eyes, weight: 3, cues: [wise, bushy brows], never: {head: [young]}}
    dreaming: {words: eyes shut, cues: [dreaming, dreamy, serene, sleepy]}
    wink: {words: a wink, cues: [wink, winking, cheeky]}
    wide: {words: owl eyes, weight: 2, cues: [wide eyes, big eyes, round eyes, staring]}
    sly: {words: sly eyes, weight: 2, cues: [sly, narrow eyes], never: {head: [young]}}
    fierce: {words: a glare, weight: 2, cues: [glare, fierce, angry, scowl], never: {head: [young]}}
    odd: {words: odd eyes, cues: [odd-eyed, mismatched]}
    one: {words: one eye, cues: [one-eyed, missing eye], never: {head: [young]}}
    misty: {words: misty eyes, cues: [blind, cloudy eyes, milky eyes]}
  mouth:
    calm: {weight: 3}
    smile: {weight: 4, cues: [smile, smiling], never: {eyes: [fierce]}}
    laugh: {weight: 3, cues: [laughing, grin, grinning], only: {eyes: [kind, bright, merry, wink]}}
    smirk: {weight: 2, cues: [smirking, smirk]}
    grim: {weight: 2, cues: [grumpy, stern, frown], only: {eyes: [keen, wise, sly, fierce, one]}}
    fangs: {weight: 2, cues: [fangs, teeth], only: {eyes: [keen, sly, fierce, one, odd]}}
    snaggle: {cues: [snaggletooth, fang, tooth]}
    hiss: {weight: 2, cues: [hissing, snarl, snarling], only: {eyes: [fierce]}}
  mark:
    plain: {weight: 10}
    moon: {words: a moon mark, weight: 2, cues: [moon, crescent]}
    third-eye: {words: a third eye, weight: 2, cues: [third eye, three eyes], never: {eyes: [one]}}
    star: {words: a star mark, cues: [star]}
    spiral: {words: a spiral, cues: [spiral, rune]}
    scar: {words: a scar, cues: [scar, scars, scarred]}
  extra:
    nothing: {weight: 4}
    moth: {words: a moth, weight: 3, cues: [moth, moths, butterfly]}
    toadstools: {words: toadstools, weight: 3, cues: [toadstool, mushroom, mushrooms, fungus]}
    twigs: {words: twig antlers, weight: 3, cues: [twig, twigs, antlers, horns]}
    fern: {words: a fern frond, weight: 2, cues: [fern, ferns, bracken]}
    ivy: {words: trailing ivy, weight: 2, cues: [ivy, leaves, vine]}
    snail: {words: a snail, weight: 2, cues: [snail]}
    wren: {words: a wren, weight: 2, cues: [wren, bird]}
    wisps: {words: marsh lights, weight: 2, cues: [wisps, fireflies, ghosts]}
    sapling: {words: an oak shoot, weight: 2, cues: [oak, sapling, sprout, acorn]}
  pose:
    left: {}
    right: {}
