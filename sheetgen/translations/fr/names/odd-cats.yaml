# A name is a start joined to an end.
name_starts: ["Patte ", "Poil ", "Cœur ", "Griffe ", "Queue ", "Museau ", "Truffe ", "Pelage ", "Croc ", "Dos ",
  "Souffle ", "Nez ", "Ronron ", "Touffe ", "Regard ", "Bond ", "Songe "]
name_ends: [de Ronce, d’Ortie, de Brume, de Givre, de Mousse, de Lierre, de Houx, de Silex, de Bruine, de Suie, d’Ajonc,
  de Saule, de Tourbe, de Lichen, d’Écorce, de Cèpe, de Triton, de Mulot, de Geai, de Loir, de Genêt, de Sureau, d’Osier,
  de Rosée, de Flaque, de Chardon, de Cendre, de Lune, d’Orage, de Noix, de Trèfle, de Grillon, de Prune, de Roseau,
  de Fenouil, de Morille, d’Airelle, de Merle, de Bruyère, de Galet, de Résine]
