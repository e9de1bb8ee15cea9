display: Grenze
body: AlegreyaSans
