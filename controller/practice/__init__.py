"""Be the cashier: its pages in the window, and its worksheet."""
