spot: "#6b4a12"
tint: "#f3ead6"
display: YoungSerif
body: AlegreyaSans
