"""La Guerre de l'Anneau, second edition. Rule numbers (A1 to A40) are those of docs/games/anneau.md."""
