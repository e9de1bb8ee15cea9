# German names for Kittens, and the titles and names of extras.
names: [
  Ahorn, Alma, Ambra, Amsel, Anis, Anton, Apfel, Aprikose, Aster, August, Balduin, Bambus, Basilikum, Beere, Berta,
  Bienchen, Bimmel, Birke, Blinki, Blümchen, Bohne, Bommel, Bonbon, Borste, Brause, Brezel, Brösel, Bruno, Butterkeks,
  Carlo, Chili, Clementine, Cosima, Curry, Dattel, Däumling, Dill, Distel, Docht, Domino, Dörte, Dotter, Drops,
  Dussel, Echo, Eclair, Edda, Efeu, Eichel, Elfi, Elmar, Emil, Enzian, Erbse, Erna, Espe, Faden, Feder, Feige,
  Fenchel, Fiete, Fips, Flause, Flieder, Flitzer, Flocke, Floh, Flummi, Frieda, Fritzi, Funke, Fussel, Gerste, Gimpel,
  Ginster, Glöckchen, Graupe, Greta, Grieß, Grille, Gurke, Gustav, Hafer, Hagebutte, Hasel, Hedwig, Heidi, Hering,
  Hicks, Himbeere, Hirse, Holunder, Honig, Hopsa, Hugo, Hummel, Ida, Igor, Ilse, Indigo, Ingwer, Iris, Isidor, Jasmin,
  Jette, Joghurt, Jojo, Jolante, Jule, Juniper, Kakao, Kamille, Karamell, Kasimir, Kastanie, Keks, Kiesel, Kirsche,
  Klecks, Klette, Knöpfchen, Knödel, Kobold, Komet, Krapfen, Kresse, Kringel, Krümel, Kümmel, Lakritz, Lametta,
  Lavendel, Lebkuchen, Lenz, Limo, Linse, Lotte, Lumpi, Lupine, Makrone, Malve, Mandel, Marille, Marzipan, Maunz,
  Mieze, Minka, Minze, Mirabelle, Mohn, Molli, Moritz, Motte, Mucki, Murmel, Muskat, Napf, Nebel, Nelke, Nepomuk,
  Nickel, Nougat, Nudel, Nuss, Oblate, Olive, Opal, Orgel, Oskar, Ottilie, Paprika, Pauline, Pelle, Perle, Pfeffer,
  Pfiffikus, Pflaume, Pinsel, Plätzchen, Praline, Pudding, Pünktchen, Purzel, Quark, Quaste, Quendel, Quirl, Quitte,
  Radieschen, Rasmus, Rauke, Rhabarber, Rosine, Rübe, Rumpel, Safran, Salbei, Schnuppe, Schnurri, Schoko, Semmel,
  Senf, Sesam, Socke, Spätzle, Sprotte, Stöpsel, Streusel, Strudel, Tapsi, Thymian, Tiffi, Tinte, Toffee, Trödel,
  Trüffel, Tulpe, Tupfen, Ulla, Ulme, Unke, Urmel, Valentin, Vanille, Veilchen, Viktor, Vroni, Waffel, Walnuss, Wanda,
  Wichtel, Wirbel, Wölkchen, Wuschel, Xaver, Ylva, Zausel, Zimt, Zipfel, Zora, Zottel, Zucker, Zwieback, Zwirn,
]
extra_titles: [
  Admiral, Baron, Bauer, Boss, Doktor, Förster, Frau, Gevatter, Gräfin, Herr, Inspektor, Käpt’n, Meister, Muhme, Oma,
  Onkel, Opa, Professor, Richterin, Tante, Vetter, Wächter, Wachtmeister,
]
extra_names: [
  Borstig, Brummel, Filzlaus, Griesgram, Grantel, Holzapfel, Klettich, Knorz, Kneifer, Matsch, Miesepeter, Muffel,
  Nessel, Raffzahn, Sauertopf, Schimmel, Struppig, Zottelbart,
]
