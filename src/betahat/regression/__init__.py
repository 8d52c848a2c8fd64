"""The quantities of a least-squares fit, and the one solver that works them out."""
