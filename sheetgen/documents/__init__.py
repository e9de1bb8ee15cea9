"""What can be printed: sheets, forms, cards and handouts."""
