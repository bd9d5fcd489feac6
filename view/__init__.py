"""What the player sees and hears. It shows state and reports intent, and holds no rule."""
