"""The French sentences: orders, events, refusals, prompts and ledgers."""
