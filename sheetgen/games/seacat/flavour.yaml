# All of this is sheetgen's own writing, and none of it changes a rule.

# How often, in a hundred picks, a pregen takes a skill again to become an expert.
expert_percent: 18

names: [
  Abelone, Adzuki, Aigerim, Alkanet, Almaz, Amaranth, Anatol, Anzhela, Arpad, Astrolabe, Auberon, Ayaulym, Azimuth,
  Babur, Baltazar, Banksia, Barnabe, Batbayar, Belisar, Benedikta, Bergamot, Bibigul, Bogumil, Borlotti, Bozena, Brindisi,
  Cadmium, Calendula, Caraway, Casimira, Celeriac, Cerise, Chicory, Chinara, Cinnabar, Clovis, Cobalt, Cosmina, Csilla,
  Dagomar, Dalibor, Damaris, Damson, Dariga, Delphin, Demetria, Dilnoza, Diode, Dobrava, Dorotej, Drazen, Dynamo,
  Ebrima, Eclipse, Edelmira, Efrosina, Eglantine, Elektra, Elzbieta, Emeric, Enkhtuya, Epifanio, Erdene, Esfir, Evaristo,
  Fabiola, Fahrenheit, Farrukh, Faustina, Fava, Fenugreek, Ferenc, Filament, Fiorenza, Firuza, Florizel, Fresnel, Fuchsia,
  Galangal, Gamboge, Ganbold, Garbanzo, Gaspara, Gavril, Gazala, Gimbal, Giocondo, Gorazd, Grenadine, Gulnara, Gyula,
  Hadiza, Hajnal, Halcyon, Halogen, Haricot, Hasdrubal, Hedvika, Heliotrope, Hesper, Hilarion, Honorata, Hrvoje, Hyssop,
  Ibolya, Idris, Ifeoma, Ignac, Ikat, Ildiko, Ilario, Imre, Indigo, Iolanthe, Iridia, Isidora, Iztok,
  Jacaranda, Jadranka, Jalil, Jargal, Jaromir, Jasna, Jerboa, Jericho, Jicama, Joaquina, Jolanta, Jujube, Juvenal,
  Kaimana, Kalinka, Kamaria, Kapok, Karakul, Kazbek, Kelvin, Keturah, Khulan, Kilim, Kohlrabi, Ksenija, Kumquat,
  Ladislava, Lapis, Laszlo, Lavanda, Leocadia, Lentil, Leopoldo, Liboria, Ljubo, Loquat, Lovro, Ludmila, Lumen,
  Madder, Magenta, Mahsati, Malachite, Manoush, Marzipan, Mauveine, Melchiora, Meridian, Milivoj, Mirabel, Mojca, Mungo,
  Nadir, Naran, Nasrin, Natron, Nazaire, Nebula, Nectarine, Neon, Nevenka, Nicanor, Nilufar, Nkechi, Nurlan,
  Obadiah, Ochre, Octavie, Odalys, Odgerel, Ohm, Okra, Olimpia, Onufry, Orpiment, Orsolya, Ottokar, Ozren,
  Paprika, Parallax, Parvaneh, Pascoal, Pelagia, Perpetua, Persimmon, Pinto, Piroska, Plamen, Pomelo, Primoz, Prism,
  Qadir, Qamar, Qiana, Quarto, Quasar, Quenby, Querida, Quillon, Quince, Quinoa, Quirino, Quixote,
  Radomila, Rahima, Rambutan, Rasmus, Raushan, Realgar, Remedios, Rheostat, Rhubarb, Rocio, Roksana, Rustam, Ruzica,
  Saffron, Saiga, Salome, Samphire, Sarnai, Saule, Sextant, Shirin, Solenoid, Sorghum, Spomenka, Sumac, Svetozar,
  Tahmina, Tamarind, Tancredi, Tarragon, Temir, Teodosia, Tiborc, Tjasa, Topaz, Tsetseg, Tungsten, Turmeric, Tycho,
  Ubaldo, Udoka, Ulan, Ulpiana, Ultramarine, Umber, Umida, Undine, Upsilon, Urania, Uros, Ursina, Uzma,
  Valdemar, Valve, Vanadia, Varvara, Vasko, Velimir, Verbena, Verdigris, Vermilion, Vesna, Vetch, Viridian, Voltaire,
  Wanjiru, Wasabi, Watt, Wenceslas, Weronika, Wilhelmina, Wisteria, Witold, Woad, Wojtek, Wolfram, Wystan,
  Xanthe, Xaver, Xenon, Xerxes, Ximena, Xiomara, Xochitl, Xylia,
  Yadira, Yalda, Yarrow, Yasaman, Yelizar, Yerlan, Yevgenia, Yildiz, Yolanda, Yttria, Yusuf, Yuzu,
  Zaatar, Zafira, Zarina, Zdenko, Zebulon, Zenith, Zenobia, Zhanar, Zinnia, Zircon, Zlata, Zoltan, Zuleika,
]

# A personality is a manner and a quirk: "Serenely lost; haggles with echoes."
manners: [
  Serenely lost, Grandly polite, Cheerfully doomed, Dry as the steppe, Easily amazed, Brave after coffee,
  Warm but loud, Softly stubborn, Twice retired, Recklessly kind, Gloomy and loyal, Fond of a wager,
  Never in a hurry, Always early, Shy until sundown, Proud of nothing much, Suspiciously calm, Quick to forgive,
  Homesick already, A born worrier, All elbows and ideas, Solemn as a mule, Dusty but dignified, Thrifty to a fault,
  Wildly generous, Nosy and charming, Blunt but fair, Half asleep, Fiercely tidy, A hopeless romantic,
  Modest at great length, Bold on paper, Hungry for marvels, Unshockable, Gentle but clumsy, Sly but bad at it,
  Patient as a fossil, Giddy at dawn, Faintly regal, Sure of everything,
]
quirks:
  - haggles with echoes
  - owes money to a mirage
  - names every wheel on the wagon
  - apologises to ruins
  - is writing a rude guidebook
  - collects the last words of machines
  - claims descent from a lighthouse
  - salutes all cats, just in case
  - rates each sunset out of ten
  - keeps a diary of tomorrow
  - distrusts the colour purple
  - was raised by a vending machine
  - takes minutes at every campfire
  - is on the run from a choir
  - reads fortunes in axle grease
  - won't be seen without a hat
  - has a cousin at every oasis
  - hums in tune with old pylons
  - is delivering a very late letter
  - bets on the weather and loses
  - quotes a prophet nobody knows
  - counts the moons twice nightly
  - thinks the horizon is following
  - seeks the perfect dumpling
  - sleeps only while moving
  - lends books to monsters
  - asks golems about their feelings
  - maps places by their smell
  - swears by a broken compass
  - was briefly a minor god
  - presses every button once
  - knits socks for the mules
  - tips ghosts handsomely
  - is feuding with the west wind
  - plants a bean at every camp
  - remembers someone else's childhood
  - wants a receipt for everything
  - mistakes omens for compliments
  - rehearses speeches on cattle
  - carries soil from home in one boot
  - trades only in riddles on rest days
  - believes the stars are a typo
  - has been to the edge and didn't like it
  - polishes other people's statues
  - is engaged to a radio voice
  - never takes the same way back
  - translates for the thunder
  - licks relics to date them
  - waves at passing satellites
  - left a shadow at the pawnshop
  - holds birthdays for the luggage
  - insists this is a short cut
  - is saving up for a small volcano
  - argues with maps and wins
  - paints portraits of dust storms
  - joined the wrong caravan years ago
  - keeps a spare name for emergencies
  - whistles in a lost language
  - expects to inherit a comet
  - gives pep talks to bridges
  - fears nothing except geese
  - files complaints with the sky
  - tells time by the state of the cheese
  - hopes to be in a footnote one day

# Each pregen carries one, beside the kit of its skills.
keepsakes: [
  Bottled echo, Key to a sunken city, Map of next year, Self-stirring spoon, Porcelain finger, Jar of violet dusk,
  Ticket for a lost train, Clockwork cricket, Deed to a mirage, Everlasting biscuit, Left boot of a saint,
  Seed that ticks, Pocket rainbow (faded), Umbrella for meteors, Tooth of a machine, Letter from a cat,
  Unmelting icicle, Coin with three sides, Glass feather, Tin of spare stars, Flute for one note, Fossil telephone,
  Sock full of moon dust, Postcard from yourself, Inflatable shrine, Compass that points home, Warm black pebble,
  Crown of a tiny kingdom, Candle that burns cold, Snow globe of a desert, Recipe for fog, Portable doorstep,
  Badge of a lost guild, Mirror a minute slow, Egg of unknown make, Knot nobody can untie,
]
