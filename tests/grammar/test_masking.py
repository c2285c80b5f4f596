import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlgm.grammar.masking import mask, unmark

MARKUP = [
    "[quote]",
    "[/quote]",
    '[quote="a]b"]',
    "[s]",
    "[/s]",
    "~~",
    "[*]",
    "[td]",
    "[/td]",
    "\r\n",
    "\n> ",
    "é",
    "mot ",
]


@pytest.mark.parametrize(
    "text",
    [
        "[quote]caché[/quote] vu",
        '[quote="Aldric":1a2b]caché [quote]caché[/quote] caché[/quote:1a2b] vu',
        "[QUOTE=Aldric;1234]caché[/QUOTE]vu",
        "[s]caché\ncaché[/s] vu",
        "~~caché~~ vu",
        "<del>caché</del> vu",
        "> caché\nvu",
        "vu\n-- \ncaché",
        "vu\n_________________\ncaché",
        "[b:3x9]vu[/b:3x9] https://example.org/caché",
        "[spoiler=caché][code]vu[/code][/spoiler]",
        "**vu**\nEnvoyé de mon iPhone",
    ],
)
def test_only_the_authors_live_words_are_left(text):
    assert mask(text).split() == ["vu"]
    assert mask(text).index("vu") == text.index("vu")


def test_a_rule_with_much_under_it_is_no_signature():
    text = "Bonjour\n__________\n" + "un ordre\n" * 6
    assert mask(text).count("un ordre") == 6


def test_brackets_that_are_no_tag_keep_their_words():
    assert "Tours" in mask("[Tours] va à Blois")


@pytest.mark.parametrize("text", ["[quote]sans fin", "Aldric a écrit :\nsans fin"])
def test_a_quote_with_no_end_is_unsure(text):
    ((start, end),) = unmark(text).unsure
    assert "sans fin" in text[start:end]


@given(st.lists(st.sampled_from(MARKUP), max_size=30).map("".join))
def test_the_length_never_changes(text):
    assert len(mask(text)) == len(text)
