"""Where games are kept: one row for a game's present state, and an append-only log. It knows no rule."""
