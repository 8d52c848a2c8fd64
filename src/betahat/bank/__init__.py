"""Problems and proofs: their files, and new ones made from a seed."""
