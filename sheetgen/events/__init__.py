"""Events: reading one, seating its players, and assembling its pack."""
