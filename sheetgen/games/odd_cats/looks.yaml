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
  coat:
    tabby: {words: tabby, weight: 5, cues: [striped, stripy, stripes, wildcat]}
    spotted: {words: spotted cat, weight: 3, cues: [spotted, spots, spotty, dappled]}
    brindle: {words: brindled cat, weight: 3, cues: [brindled, brindle, flecked, speckled, grey, gray]}
    white: {words: white cat, weight: 2, cues: [white, pale, snowy, cream]}
    patched: {words: patched cat, weight: 3, cues: [patched, patches, calico, tortoiseshell, piebald]}
    badger: {words: badger-face, weight: 2, cues: [badger, masked, black-and-white, tuxedo]}
    bark: {words: bark-coat, weight: 2, cues: [bark, marbled, swirled, brown]}
    dark: {words: dark cat, cues: [black, sooty]}
  ears:
    tall: {words: tall ears, weight: 2, cues: [big ears, long ears]}
    tufted: {words: tufted ears, weight: 3, cues: [lynx, ear tufts]}
    notched: {words: nicked ears, weight: 3, cues: [notched, notch, nicked]}
    torn: {words: a torn ear, weight: 2, cues: [torn ear, torn ears, half an ear]}
    round: {words: round ears, cues: [small ears, short ears]}
    low: {words: low ears, cues: [flat ears]}
    cocked: {words: one ear low, weight: 2, cues: [crooked ear, bent ear, lopsided]}
  eyes:
    keen: {words: keen eyes, weight: 4, cues: [sharp eyes, bright eyes]}
    wide: {words: owl eyes, weight: 3, cues: [wide eyes, big eyes, round eyes, staring]}
    sly: {words: sly eyes, weight: 3, cues: [sly, sleepy, narrow eyes]}
    fierce: {words: a glare, weight: 3, cues: [glare, fierce, angry, scowl]}
    odd: {words: odd eyes, weight: 2, cues: [odd-eyed, mismatched]}
    one: {words: one eye, cues: [one-eyed, missing eye]}
    misty: {words: misty eyes, cues: [blind, cloudy eyes, milky eyes]}
  mouth:
    calm: {weight: 3}
    smirk: {weight: 3, cues: [smile, smiling, smirking, smirk]}
    grim: {weight: 2, cues: [grumpy, stern, frown]}
    fangs: {weight: 2, cues: [fangs, teeth]}
    snaggle: {cues: [snaggletooth, fang, tooth]}
    hiss: {cues: [hissing, snarl, snarling], only: {eyes: [keen, wide, fierce, one]}}
  mark:
    plain: {weight: 7}
    moon: {words: a moon mark, weight: 2, cues: [moon, crescent]}
    third-eye: {words: a third eye, weight: 2, cues: [third eye, three eyes], never: {eyes: [one]}}
    star: {words: a star mark, cues: [star]}
    spiral: {words: a spiral, cues: [spiral, rune]}
    scar: {words: a scar, weight: 2, cues: [scar, scars, scarred]}
  extra:
    nothing: {weight: 2}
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
