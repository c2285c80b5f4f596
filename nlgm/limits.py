"""How much input is taken. Every figure is well above real use, and docs/api.md lists them."""

BODY_BYTES = 20_000_000
"""A request's body, or a file given on the command line."""
THREAD_CHARACTERS = 12_000_000
"""A paste or a saved page, or all the posts of one call together."""
THREAD_LINES = 300_000
"""In a paste, or in the text of a page whose theme is unknown."""
POSTS = 20_000
POST_CHARACTERS = 200_000
NAME_CHARACTERS = 200
"""An author, a post's id, a date or a seed."""
NESTING = 32
ANSWERS = 2_000
EXCHANGES = 150
"""How often the word may change hands in one step of a game played in turn, and be read on a fresh position."""
MISHAPS = 20
"""Posts by one author that the reader fails on, in one step. That author's later posts are asked about unread."""
DICE = 100
"""In one free roll."""
SIDES = 1_000
ROLLS = 20
"""Free rolls by one author in one step."""
DICE_MENTIONS = 500
"""Dice written in one post, whether they are asked for or only named."""
REQUEST_RATE = "600/minute"
"""For each remote client, unless NLGM_RATE_LIMIT says otherwise."""
