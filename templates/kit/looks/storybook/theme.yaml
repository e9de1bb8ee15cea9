display: YoungSerif
body: AlegreyaSans
