"""The public functions, which `sheetgen.__all__` lists, and the other names that the front ends need."""
