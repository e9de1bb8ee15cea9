game: odd-cats
name: Ours
notes: [No biting.]
