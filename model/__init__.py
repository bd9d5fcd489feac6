"""The rules: plain Python with no window, files, clock or global randomness."""
