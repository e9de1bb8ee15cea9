"""The local web page. It shows what is kept in a folder, and sends each edit to the same code as the commands."""
