# For a game from a file that lists no names of its own.
names: [
  Ada, Alma, Alrun, Anton, Arne, Balduin, Benno, Berit, Birke, Bruno, Carla, Clemens, Cord, Dagmar, Distel, Dorle,
  Edda, Eike, Emil, Erle, Falk, Fenja, Fiete, Fink, Frieda, Gesa, Greta, Gundel, Gustav, Hanno, Hasel, Hedi, Henrik,
  Holda, Ida, Ilse, Imke, Ingo, Janne, Jaro, Jella, Jorin, Juna, Karl, Klee, Knut, Kuno, Lasse, Lene, Linde, Lorenz,
  Lotte, Malte, Malve, Mathis, Merle, Mina, Nele, Nils, Norwin, Oda, Ole, Ortrud, Otto, Paul, Pia, Piet, Quirin,
  Raban, Rike, Ronja, Rune, Selma, Silke, Sören, Svea, Thea, Tilda, Till, Torben, Ulla, Urs, Uta, Valentin, Veit,
  Viola, Wanda, Wendel, Wiebke, Wim, Xaver, Xenia, Ylva, Yorick, Zeno, Zita
]
