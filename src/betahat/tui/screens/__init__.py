"""One screen a file. Only home and practice load before the first paint."""
