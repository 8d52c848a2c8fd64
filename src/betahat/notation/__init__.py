"""Typed mathematics: reading it, evaluating it, rounding it and writing it back."""
