"""What a teacher learns of the class."""
