"""One module a screen, each with a `build(box, page)`. See `view.screen`."""
