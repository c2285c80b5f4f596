"""Orders, events and positions put into French, for each audience."""
