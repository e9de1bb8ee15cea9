"""A folder of parties, events and house rules, and the changes that someone can make to them one at a time."""
