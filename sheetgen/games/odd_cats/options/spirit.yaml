format: 1
game: odd-cats
name: spirit
about: The third attribute is Spirit (SPI), as the injury text has it.
rules:
  stats:
    wrd: {label: SPI, name: Spirit}
