"""Games that a user describes in one YAML file. docs/game-files.md has the format."""
