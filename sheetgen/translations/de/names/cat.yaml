# What the humans call it.
names: [
  Admiral, Agathe, Albert, Alfons, Alma, Amadeus, Anis, Anton, Apfel, Aprikose, August, Baldrian, Balduin, Bärbel,
  Baron, Berta, Biskuit, Blümchen, Bommel, Bonbon, Brezel, Brösel, Bruno, Butterkeks, Carlo, Cäsar, Charlotte, Chili,
  Clara, Cleo, Clown, Cosima, Dackel, Dattel, Detlef, Diva, Doktor, Domino, Dora, Dörte, Drops, Dussel, Eberhard,
  Eddi, Edeltraut, Egon, Elfriede, Elsa, Emil, Erbse, Erna, Eule, Felix, Fenchel, Ferdinand, Fiete, Findling, Flocke,
  Floh, Frieda, Fridolin, Fritz, Fussel, Gerda, Gisela, Glöckchen, Gnocchi, Gräfin, Grete, Grieß, Günther, Gurke,
  Gustav, Hannelore, Hasel, Hedwig, Heinz, Helga, Hering, Hermine, Hilde, Holunder, Honig, Hugo, Hummel, Ida, Igel,
  Igor, Ilse, Ingeborg, Ingwer, Inspektor, Irma, Isolde, Jakob, Jasmin, Jette, Johann, Jolante, Josefine, Jule, Juppi,
  Kakao, Kapitän, Karamell, Karlchen, Kasimir, Keks, Klecks, Knödel, Knopf, Krapfen, Krümel, Kümmel, Kunibert,
  Lakritz, Lametta, Lebkuchen, Leopold, Liesel, Linse, Lotte, Ludwig, Lumpi, Luna, Makrone, Marzipan, Mathilde, Maunz,
  Mieze, Mikesch, Minka, Minze, Mohn, Moritz, Motte, Mucki, Murmel, Muskat, Napoleon, Nelke, Nepomuk, Nero, Nickel,
  Nougat, Nudel, Olga, Olive, Opal, Orgel, Oskar, Ottilie, Otto, Pantoffel, Paprika, Paulchen, Petersilie, Pfeffer,
  Pinsel, Plätzchen, Praline, Professor, Pudding, Pünktchen, Purzel, Quark, Quaste, Quirin, Quirl, Quitte, Rabauke,
  Radieschen, Rettich, Rhabarber, Rosine, Rübe, Rudi, Rumpel, Salbei, Schnuffel, Schnurri, Semmel, Senf, Socke,
  Spätzle, Sprotte, Streusel, Strudel, Tapsi, Thea, Theodor, Tiger, Tinte, Toffee, Trude, Trüffel, Tulpe, Udo, Ulla,
  Ulrich, Urmel, Ursel, Uwe, Valentin, Vanille, Veilchen, Vera, Viktor, Vroni, Waffel, Waldemar, Walnuss, Wanda,
  Wilma, Wolke, Wuschel, Xaver, Xenia, Xerxes, Yoga, Yuki, Yvonne, Zausel, Zenzi, Zimt, Zipfel, Zora, Zottel, Zucker,
  Zwieback, Zwiebel]
