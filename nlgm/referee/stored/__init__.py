"""Stored games. Each use case takes an `Access` and checks for itself who is calling."""
