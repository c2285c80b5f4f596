"""From a post's text to tagged tokens, judged sentences and parsed frames. Knows French, and no game."""
