"""The games, one folder each, behind the protocol of `base`."""
