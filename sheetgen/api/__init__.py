"""Where games meet files and pages. The package's own `__init__` names what is public."""
