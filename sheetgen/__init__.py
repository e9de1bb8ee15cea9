"""Characters, sheets, cards and handouts for tabletop games."""
