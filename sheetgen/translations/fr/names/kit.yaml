# For a game from a file that lists no names of its own.
names: [
  Adèle, Agathe, Alba, Albin, Aliénor, Ambre, Anatole, Anis, Armel, Aubin, Aurore, Azur, Basile, Bastien, Berthe,
  Blaise, Bleuet, Brune, Camille, Capucine, Céleste, Cerise, Clovis, Colombe, Corentin, Daphné, Denis, Diane, Dorian,
  Églantine, Éloi, Émile, Ève, Fanny, Faustin, Félix, Flore, Gabin, Garance, Gaspard, Gatien, Hector, Hermine, Honoré,
  Hortense, Inès, Iris, Isaure, Ivan, Jade, Jasmin, Joachim, Jonquille, Kaël, Katell, Lazare, Léonie, Lilas, Loïc,
  Lou, Lucien, Maël, Margot, Marin, Mélisse, Merle, Myrtille, Nestor, Ninon, Noé, Octave, Odile, Olive, Ondine,
  Pacôme, Perrine, Pia, Prune, Quentin, Rémi, Robin, Romarin, Rose, Sacha, Sidonie, Silvère, Soline, Tancrède, Théa,
  Tristan, Ulysse, Ursule, Valentin, Violette, Wanda, Yann, Ysée, Zélie, Zéphyr
]
