"""Reading the posts of rr and Diplomacy, which share one grammar."""
