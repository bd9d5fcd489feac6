"""The program's own voice: what is said, how it is worded for the ear, and what says it."""
