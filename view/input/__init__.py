"""Keys and the focus: what was pressed, and which control it is for."""
