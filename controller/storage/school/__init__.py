"""Lessons and answers on disk. Start with `classroom.Classroom`."""
