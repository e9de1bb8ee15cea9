spot: "#2d5f38"
tint: "#dfeadb"
display: Grenze
body: AlegreyaSans
