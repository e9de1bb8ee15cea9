# French names for Kittens, and the titles and names of extras.
names: [
  Abricot, Agathe, Aglaé, Airelle, Amande, Anchois, Anis, Apolline, Arlequin, Armand, Astuce, Avoine, Azur, Babiole,
  Badiane, Baguette, Balthazar, Bambou, Basile, Beignet, Bergamote, Berlingot, Bidule, Bigoudi, Biscotte, Bleuet,
  Bobine, Bouchon, Boulette, Brindille, Brioche, Bulle, Cabriole, Cacao, Cachou, Calisson, Câline, Camomille,
  Cannelle, Capucine, Caramel, Cassis, Cerise, Chamallow, Chausson, Chiffon, Chipie, Chouquette, Citron, Clafoutis,
  Clochette, Colette, Comète, Compote, Confetti, Coquillette, Cornichon, Crêpe, Croûton, Dagobert, Dahlia, Dentelle,
  Diabolo, Domino, Doudou, Dragée, Duvet, Écho, Éclair, Écume, Edgar, Églantine, Émile, Endive, Épice, Escampette,
  Étincelle, Eugénie, Fanfan, Fanfare, Farfelu, Farine, Félix, Fenouil, Figue, Filou, Flanelle, Flocon, Fraise,
  Framboise, Frimousse, Fripon, Frisette, Gaffe, Galette, Galipette, Gaspard, Gaufrette, Gigot, Girofle, Glaçon,
  Gribouille, Grelot, Grenadine, Griotte, Guimauve, Gustave, Hareng, Haricot, Hector, Hermine, Hibiscus, Honoré,
  Hoquet, Hochet, Igloo, Indigo, Iris, Isidore, Ivoire, Jacinthe, Jasmin, Java, Jonquille, Joujou, Jujube, Julot,
  Kaki, Kiwi, Koala, Kouglof, Lampion, Lavande, Lentille, Léonie, Lilas, Limonade, Loupiot, Luciole, Lutin, Macaron,
  Madeleine, Malice, Mandarine, Marelle, Marmelade, Marron, Melba, Meringue, Mimosa, Minuit, Mirabelle, Mistigri,
  Mitaine, Moka, Mouflette, Moustache, Muscade, Myrtille, Navet, Nèfle, Nénuphar, Ninon, Noisette, Nougat, Nouille,
  Nuage, Ocarina, Octave, Odette, Olive, Ombrelle, Opale, Origan, Oscar, Oseille, Pacotille, Pantoufle, Papillote,
  Paprika, Pastille, Patachon, Pelote, Pépin, Persil, Pimprenelle, Pirouette, Pistache, Plume, Pompon, Potiron,
  Praline, Pruneau, Quenelle, Quenotte, Quetsche, Quiche, Radis, Raisin, Ratafia, Ravioli, Réglisse, Ricochet, Rififi,
  Romarin, Roudoudou, Ruban, Sablé, Safran, Salsifis, Sardine, Sésame, Sidonie, Sirop, Sorbet, Sucrette, Suzette,
  Tambour, Tapioca, Tartine, Théodule, Tilleul, Tisane, Toupie, Tournesol, Trognon, Truffe, Tulipe, Ulysse, Ursule,
  Vadrouille, Valentin, Vanille, Velours, Vermicelle, Verveine, Violette, Virgule, Wasabi, Xavier, Yaourt, Yoyo,
  Zazie, Zéphyr, Zeste, Zigzag, Zinzin,
]
extra_titles: [
  Amiral, Baron, Capitaine, Chef, Cousin, Dame, Docteur, Duchesse, Fermier, Garde, Inspecteur, Juge, Maire, Maître,
  Mémé, Mère, Nounou, Père, Professeur, Sergent, Tata, Tonton, Vieux,
]
extra_names: [
  Bardane, Bougon, Chardon, Chicot, Crampon, Croûte, Gadoue, Grincheux, Grognon, Moisi, Ortie, Pincemi, Poildur,
  Rabougri, Ronchon, Tignasse, Tordu, Vinaigre,
]
