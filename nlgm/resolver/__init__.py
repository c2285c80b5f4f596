"""From readings of a post to verdicts: orders, questions and rejections. Knows no game."""
