spot: "#a8237c"
tint: "#f7e0ee"
display: Shrikhand
body: Jost
