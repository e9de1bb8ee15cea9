"""Building one character by hand. An edit changes what it names, and of the rest only what the rules then demand."""
