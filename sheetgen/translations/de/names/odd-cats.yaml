# A name is a start joined to an end.
name_starts: [Ampfer, Asch, Beeren, Binsen, Birken, Borken, Distel, Dohlen, Dorn, Dunst, Efeu, Eiben, Eichel, Erlen,
  Farn, Fenchel, Finken, Flechten, Frost, Funken, Ginster, Graupel, Hasel, Heide, Holler, Käfer, Kiesel, Kletten, Klee,
  Knorz, Krähen, Kröten, Lehm, Molch, Mond, Moor, Moos, Morchel, Motten, Mücken, Nebel, Nessel, Niesel, Ocker, Pfützen,
  Pilz, Raben, Reif, Ruß, Schilf, Schlehen, Schnecken, Tau, Torf, Unken, Weiden, Wicken, Wurzel, Zapfen, Zunder]
name_ends: [bart, bauch, blick, fell, flaum, fleck, glanz, herz, husch, kinn, kralle, maunz, nase, lauscher, pelz,
  pfote, schleich, schnurr, schopf, schweif, socke, sprung, tatze, traum, tritt, tupf, zahn, zottel, zunge]
