"""What is stored about play: results, lessons and answers. Most runs start without any of it."""

from controller.storage.results import Results
from controller.storage.school.classroom import Classroom
from controller.storage.school.lesson_files import LessonFile, Shelf, open_lesson
from controller.storage.school.work import Work

__all__ = ["Classroom", "LessonFile", "Results", "Shelf", "Work", "open_lesson"]
