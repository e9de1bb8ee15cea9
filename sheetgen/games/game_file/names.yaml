# For a game that lists no names of its own.
names: [
  Ada, Alder, Arlo, Ash, Aster, Basil, Bea, Birch, Blythe, Bram, Briar, Brook, Cass, Cedar, Clover, Cole, Cora,
  Dale, Dara, Dell, Dove, Eda, Elm, Ember, Emrys, Esme, Fen, Fern, Finch, Flint, Gale, Garnet, Gil, Greta, Hale,
  Hazel, Heath, Holly, Ida, Idris, Indigo, Iris, Ivo, Ivy, Jasper, Jay, Juniper, Juno, Kai, Kestrel, Kit, Lark,
  Laurel, Leif, Linden, Lio, Mabel, Maple, Mica, Milo, Mira, Moss, Nell, Nico, Nova, Oak, Odile, Olive, Opal, Orin,
  Otto, Pearl, Perrin, Pia, Pip, Quill, Quinn, Rain, Reed, Remy, Robin, Rowan, Rue, Sable, Sage, Sorrel, Tam, Tansy,
  Teal, Thea, Tove, Uma, Una, Vale, Vesper, Vida, Wade, Willow, Wren, Yara, Yew, Zara, Zeno, Zinnia
]
