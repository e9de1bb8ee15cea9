"""The release, and the newest file format that it reads."""

VERSION = "1.1.0"
FORMAT = 1
