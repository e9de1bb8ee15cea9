"""The local web page: forms whose whole state is their address, over the same API as the commands."""
