# What a house cat can look like. Option ids are stored in users' files: add to them, never rename them.
phrases: [[head, coat], [ears], [eyes], [mouth], [collar]]
features:
  head:
    sleek: {words: sleek, weight: 3, cues: [smooth, glossy, elegant, short-haired]}
    round: {words: round, weight: 3, cues: [round-faced, young, kitten]}
    plump: {words: plump, weight: 2, cues: [fat, chubby, stout, portly, well-fed]}
    fluffy: {words: fluffy, weight: 3, cues: [long-haired, furry, persian, maine coon]}
    scruffy: {words: scruffy, weight: 2, cues: [shaggy, ragged, stray, unkempt]}
    slender: {words: slender, weight: 2, cues: [thin, skinny, lanky, lean, slim]}
  coat:
    tabby: {words: tabby, weight: 4, cues: [striped, stripy, stripes, ginger, marmalade]}
    bibbed: {words: bibbed tabby, weight: 4, cues: [tabby-and-white, tabby and white]}
    silver: {words: silver tabby, weight: 3, cues: [silver]}
    spotted: {words: spotted cat, weight: 3, cues: [spotted, spotty, bengal]}
    white: {words: white cat, weight: 2, cues: [white, snowy, cream]}
    grey: {words: grey cat, weight: 2, cues: [grey, gray, russian blue]}
    blazed: {words: bicolour, weight: 3, cues: [grey-and-white, grey and white, gray and white, gray-and-white, blaze]}
    calico: {words: calico, weight: 4, cues: [tortoiseshell, tortie, patchwork]}
    siamese: {words: Siamese, weight: 3, cues: [colourpoint, colorpoint, ragdoll]}
    patched: {words: piebald, weight: 3, cues: [patched, patchy]}
    capped: {words: dark-capped cat, weight: 2, cues: [dark-capped, capped, turkish van]}
    tuxedo: {words: tuxedo cat, weight: 2, cues: [tuxedo, black-and-white, black and white]}
    black: {words: black cat, cues: [black, sooty, jet]}
  ears:
    pointed: {weight: 6, cues: [pointed ears, pointy ears]}
    big: {words: big ears, weight: 3, cues: [tall ears, large ears, huge ears]}
    tufted: {words: ear tufts, weight: 2, cues: [tufted ears, lynx]}
    folded: {words: folded ears, cues: [scottish fold, floppy ears], never: {head: [slender]}}
    bent: {words: a bent ear, weight: 2, cues: [bent ear, floppy ear, crooked ear]}
    nicked: {words: a torn ear, cues: [torn ear, nicked ear, notched ear]}
  eyes:
    bright: {words: bright eyes, weight: 3, cues: [bright-eyed, friendly]}
    wide: {words: wide eyes, weight: 2, cues: [wide-eyed, big eyes, round eyes, startled]}
    keen: {words: keen eyes, weight: 3, cues: [sharp eyes, almond eyes, watchful]}
    sleepy: {words: sleepy eyes, weight: 2, cues: [sleepy, drowsy, lazy]}
    sly: {words: sly eyes, weight: 2, cues: [sly, cunning, sneaky]}
    happy: {words: eyes shut, weight: 2, cues: [happy, contented, purring]}
    wink: {words: a wink, cues: [wink, winking, cheeky]}
    stern: {words: a glare, cues: [glare, stern, grumpy, fierce]}
    curious: {words: dreamy eyes, weight: 2, cues: [curious, dreamy]}
    odd: {words: odd eyes, cues: [odd-eyed, mismatched eyes]}
  mouth:
    smile: {weight: 5, cues: [smile, smiling]}
    smirk: {words: a smirk, weight: 2, cues: [smirk, smug]}
    mew: {words: mewing, weight: 2, cues: [meowing, chatty, loud], never: {eyes: [stern, sly]}}
    tongue: {words: tongue out, cues: [tongue, blep], never: {eyes: [stern]}}
    fang: {words: one fang, cues: [fang, fangs, snaggletooth]}
    pout: {words: a pout, cues: [pout, sulky, frown], never: {eyes: [happy, wink, bright]}}
  collar:
    bell: {words: a bell, weight: 3, cues: [bell]}
    tag: {words: a name tag, weight: 2, cues: [tag]}
    fish: {words: a fish tag, weight: 2, cues: [fish]}
    heart: {words: a heart tag, cues: [heart, locket]}
    moon: {words: a moon tag, cues: [moon, charm]}
    key: {words: a door key, cues: [key]}
    bow-tie: {words: a bow tie, weight: 2, cues: [bow tie, bowtie, dapper]}
    ribbon: {words: a big bow, weight: 2, cues: [ribbon, big bow]}
    bandana: {words: a bandana, weight: 2, cues: [bandana, bandanna, neckerchief]}
    scarf: {words: a scarf, weight: 2, cues: [scarf, muffler]}
    pearls: {words: pearls, cues: [necklace, beads]}
    studs: {words: collar studs, cues: [studs, studded]}
    daisy: {words: a daisy, cues: [daisy, flower]}
  # Drawn beside the cat, and left out of the written looks.
  company:
    alone: {weight: 8}
    moth: {cues: [moth, butterfly]}
    mouse: {cues: [mouse, mouser]}
    yarn: {cues: [yarn, wool]}
    stars: {cues: [stars, starry]}
