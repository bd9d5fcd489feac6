"""What the teacher reads: the report on a lesson, and the mark book."""
