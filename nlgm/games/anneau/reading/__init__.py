"""From French posts to the orders of La Guerre de l'Anneau."""
