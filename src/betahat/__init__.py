"""A terminal tutor for regression exams."""
