"""What a seed makes: characters, fair parties and adventures."""
