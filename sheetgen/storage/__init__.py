"""Characters in files: load, save, record. One safe way to change a file."""
