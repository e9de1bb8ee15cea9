credit: Moths, an unofficial game made up for these tests
stats: {wing: Wing, dust: Dust}
stat_dice: d6
knacks: [Hovering, Hiding, Humming, Moon Reading]
knack_count: 2
rulings:
  knacks: {origin: ruling, text: "A moth has {knack_count} knacks."}
