display: Shrikhand
body: Jost
