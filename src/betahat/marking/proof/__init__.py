"""Deciding the lines of a derivation, and which checkpoints they reach."""
