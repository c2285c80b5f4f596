"""La Guerre des Royaumes Renaissants and the board game that it comes from, on one set of rules."""
