# Python, Pango and sheetgen together, with no system library: conda env create -f environment.yml
name: sheetgen
channels: [conda-forge, nodefaults]
dependencies:
  - python>=3.11
  - pango
  - pip
  - pip: ["."]
