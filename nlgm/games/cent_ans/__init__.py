"""The Hundred Years War variant: optional rules for a base game whose results the MJ reports."""
