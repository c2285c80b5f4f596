"""Maps: their common shape, their loading from the gazetteer, and their checks."""
