"""What one computer remembers for its players: settings, saves, and what was dealt."""
