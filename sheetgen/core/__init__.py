"""What every game shares: the ruleset interface, dice, characters and problems."""
