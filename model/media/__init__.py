"""A word's recording and picture: read from users' files, and kept in one small form each."""
