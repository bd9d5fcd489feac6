"""The screens of The odds."""
