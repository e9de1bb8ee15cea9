# A character typed by hand. Try: sheetgen record examples/brackenfoot.yaml Brackenfoot hit 4
game: odd-cats
name: Brackenfoot
player: Lee
stats: {str: 12, nim: 14, wrd: 7}
hp: 4
notes: Owes the heron a favour.
