"""All the French that the game writes."""
