"""Studying, with no screen: tutoring, lessons, drills, exams and the record of progress."""
