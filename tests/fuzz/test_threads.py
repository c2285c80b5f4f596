"""Damaged pastes, pages, exports, dates and BBCode: posts or a French refusal, never a crash."""

import json
import re

import pytest

from nlgm.grammar.masking import mask
from nlgm.referee.intake import thread_posts
from tests.fuzz.mutations import SCRAPS, Trials, altered, chances, garbled
from tests.support import ROOT

NAMES = ("Aldric", "Mahaut", "Rollon", "MJ")
LINES = re.compile(r".+|\n")
TAGS = re.compile(r"<[^<>]*>|[^<]+")
PASTES = [path.read_text("utf-8") for path in sorted((ROOT / "corpus" / "threads").glob("*.txt"))]
DATES = (
    *("Lun 3 Mar 2008 14:02", "Hier à 18:07", "Aujourd'hui à 9h05", "il y a 3 jours", "14/03/2026, 18h07"),
    *("sam. 29 févr. 2020, 23:59", "2026-03-14T18:07:00+01:00", "1er janvier 0001 à 00:00", "31 déc. 9999 23:59"),
)
BODY = "<blockquote><cite>MJ a écrit :</cite>À vous</blockquote><ol start=2><li><s>Tours</s> Blois<br></li></ol>"
PAGE = "<!DOCTYPE html><html><head><title>Sujet</title></head><body>{}</body></html>".format(
    "".join(
        f'<div id="p{n}" class="post"><div class="postbody"><p class="author">par <strong><a class="username">{name}'
        f'</a></strong> » <time datetime="{DATES[6]}">{DATES[n]}</time></p><div class="content">{BODY}'
        f'<table><tr><td colspan="2">GA Limoges</td></tr></table></div></div></div>'
        for n, name in enumerate(NAMES)
    )
)
EXPORTS = (
    [{"id": 1, "author": "Aldric", "text": "Limoges tient", "date": DATES[6], "channel": "private"}],
    {"post_stream": {"posts": [{"id": 1, "username": "Aldric", "cooked": BODY, "created_at": DATES[6]}]}},
    {"messages": [{"id": "1", "author": {"name": "Aldric"}, "content": "Tours", "timestamp": DATES[6]}]},
)


def dated(chance):
    date = re.sub(r"\d+", lambda n: chance.choice([n[0]] * 4 + ["0", "31", "99", "9999"]), chance.choice(DATES))
    return f"Message par Aldric » {chance.choice([date, garbled(chance, date, DATES)])}\nLimoges tient\n"


@pytest.mark.parametrize(
    ("make", "rounds"),
    [
        pytest.param(lambda c: garbled(c, garbled(c, c.choice(PASTES), PASTES, LINES)), 20, id="pastes"),
        pytest.param(lambda c: garbled(c, garbled(c, PAGE, pieces=TAGS)), 40, id="pages"),
        pytest.param(lambda c: json.dumps(altered(c, c.choice(EXPORTS))), 100, id="exports"),
        pytest.param(dated, 100, id="dates"),
    ],
)
def test_threads(make, rounds):
    trials = Trials()
    for chance in chances("threads", rounds):
        with trials.of(text := make(chance)):
            posts = thread_posts(text, NAMES)
            assert posts
            assert all(0 <= start <= end <= len(post.text) for post in posts for start, end in post.doubtful)
            json.dumps([(post.id, post.author, post.text) for post in posts], ensure_ascii=False).encode()
    trials.check()


def test_masking_keeps_every_offset():
    trials = Trials()
    for chance in chances("bbcode", 200):
        with trials.of(text := "".join(chance.choices([*SCRAPS, "Tours", " "], k=chance.randint(1, 25)))):
            assert len(mask(text)) == len(text)
    trials.check()
