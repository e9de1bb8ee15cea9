first_names: [Ash, Bright, Cinder, Dusk, Ember, Fern, Gloam, Haze, Ivy, Juniper, Lamp, Moon, Night, Opal, Pale]
last_names: [wing, dust, fur, flit, whisk, glow, drift, spot, feeler, flutter, hum, silk, shade, spark]
