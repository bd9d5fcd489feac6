"""What surrounds every screen: the menu bar, the scrolling area and the key hints."""
