"""What each screen offers and says. A page knows nothing of how it is drawn."""
