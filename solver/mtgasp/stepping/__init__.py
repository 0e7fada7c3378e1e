"""Going through a game one decision at a time."""
