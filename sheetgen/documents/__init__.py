"""What can be printed: sheets, cards, handouts, foes, adventures, logs and stat blocks."""
