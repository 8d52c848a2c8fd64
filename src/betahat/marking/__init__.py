"""Marking: text, to a parsed answer, through ordered rules, to a verdict."""
