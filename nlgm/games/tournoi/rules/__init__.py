"""The rules: a position, orders and dice in; a position and events out."""
