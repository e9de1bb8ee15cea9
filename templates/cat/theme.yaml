spot: "#34428c"
tint: "#dfe3f4"
display: YoungSerif
body: AlegreyaSans
