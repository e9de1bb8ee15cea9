"""One class for each page: what it shows, the edits that it takes, and what it prints."""
