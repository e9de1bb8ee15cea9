display: Grandstander
body: Nunito
