format: 1
game: cat
name: book-magic
about: Magic points are 5 plus the Tail's dice, as one player reports the printed book.
rules:
  magic:
    origin: borrowed
    rank_bonus: {good: 3, strong: 4, best: 5}
  rulings:
    book_magic:
      origin: borrowed
      text: >-
        Magic points are {magic.base_points} plus the dice of {traits.tail.label},
        from one player’s write-up of the printed book.
