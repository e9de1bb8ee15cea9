"""Games that arrive as bytes. Apart from `games`, so that the built-in ones need not import what reads these."""

from sheetgen.games.game_file.files import game_as_file, is_game_upload, read_game_upload

__all__ = ["game_as_file", "is_game_upload", "read_game_upload"]
