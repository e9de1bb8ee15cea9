# For pages that belong to no game, such as the cover of a pack, and for whatever a game does not set.
spot: "#22303c"
tint: "#eef0f2"
display: YoungSerif
body: AlegreyaSans
