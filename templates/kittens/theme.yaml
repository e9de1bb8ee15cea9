spot: "#d9531e"
tint: "#fde6d4"
display: Grandstander
body: Nunito
