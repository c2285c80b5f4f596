"""The rules: a position and orders in; a position and events out."""
