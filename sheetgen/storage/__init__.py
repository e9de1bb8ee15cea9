"""Characters in files: load, save, record, update. One safe way to change a file."""
