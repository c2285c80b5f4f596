"""Monarque - Au Nom du Roi: a conquest game played one day at a time, by private message."""
