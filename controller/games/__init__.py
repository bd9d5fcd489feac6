"""One module a game: how it is set up, and its page in the window. See `controller.catalog`."""
