import json
import random
import unicodedata
from contextlib import suppress
from datetime import datetime

import pytest

from nlgm.errors import InputError
from nlgm.forum.dates import Clock
from nlgm.forum.entries import sure_text
from nlgm.forum.thread import read_posts
from nlgm.referee.reading import read_thread
from tests.support import ROOT, load, position_data

THREADS = sorted((ROOT / "corpus" / "threads").glob("*.txt"))
NAMES = list(position_data("rr-1452")["players"])
NOW = datetime(2026, 6, 20, 12)
ONE, TWO = "GA Guéret va à Poitiers", "GA Rouen va à Dieppe"


def read(text):
    return read_posts(text, NAMES, now=NOW)


@pytest.mark.parametrize("path", THREADS, ids=lambda path: path.stem)
def test_an_example_thread_gives_its_expected_reading(path):
    expected = json.loads(path.with_suffix(".expected.json").read_text("utf-8"))
    posts = read(path.read_text("utf-8"))
    assert [post.author for post in posts] == expected["authors"]
    reading = read_thread(*load(expected["position"]), posts)
    given = [{"author": order.author, "order": order.order.to_json()} for order in reading.orders]
    assert sorted(given, key=str) == sorted(expected["orders"], key=str)
    assert not reading.questions


@pytest.mark.parametrize("path", THREADS, ids=lambda path: path.stem)
def test_a_thread_reads_the_same_however_it_was_saved(path):
    text = path.read_text("utf-8")
    saved = [text.replace("\n", "\r\n"), unicodedata.normalize("NFD", text), "\ufeff" + text.replace(" :", "\xa0:")]
    for variant in (*saved, text.encode().decode("latin-1")):
        assert read(variant) == read(text)


@pytest.mark.parametrize(
    "layout",
    [
        "{a} · 12 mars 2024 14:0{n}\n{t}\n",
        "[12/03/2024 14:0{n}] {a} :\n{t}\n",
        "[12/03/2024 14:0{n}] {a} : {t}\n",
        "Posté par {a} le 12 mars 2024 à 14h0{n}\n{t}\nCiter\n",
        "{a}\nBaron\nMessages : 12\nPosté(e) 12 mars 2024 à 14:0{n}\n{t}\n",
        "{a}\n12 mars 2024\n{t}\n",
        "#{n} 12-03-2024 14:0{n}:11\n{a}\nMembre\nMessages : 4\nRe : Ordres\n{t}\nHors ligne\n",
        "{a}\nHéros\nMessages: 4\nRe : Ordres\n« Réponse #{n} le: 12 mars 2024 à 14:0{n}:00 »\n{t}\nIP archivée\n",
        "{a} : {t}\n",
        "**{a}**\n{t}\n\n",
        "== {a} ==\n{t}\n",
        "{a}\n{t}\n\n",
        "Ordres de {a} (par MP) :\n{t}\n",
        '{{"author": "{a}", "text": "{t}"}}\n',
        "<div><b>{a}</b> - <i>12/03/2024 14:0{n}</i><p>{t}</p></div>",
    ],
)
def test_other_layouts_are_read_by_the_players_names(layout):
    text = layout.format(a="Aldric", t=ONE, n=1) + layout.format(a="Rollon", t=TWO, n=2)
    assert [(post.author, post.text) for post in read(text)] == [("Aldric", ONE), ("Rollon", TWO)]


def test_text_whose_author_cannot_be_told_is_nobodys():
    posts = read(f"{TWO}\n\nAldric :\nCorrection :\n{ONE}\n\nRolon :\n{TWO}")
    assert [post.author for post in posts] == ["", "Aldric", ""]


def test_a_quote_that_matches_no_post_is_doubtful():
    (post,) = read(f"Aldric — Hier à 12:00\nBonjour\nRollon a écrit :\n{TWO}\n{ONE}")
    assert sure_text(post).strip() == "Bonjour"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Mar 12 Juin - 18:04", "2018-06-12T18:04"),
        ("Dim 28 Sep 2014 - 0:02", "2014-09-28T00:02"),
        ("Lun 21 Juil 2014, 00:19", "2014-07-21T00:19"),
        ("Mer 17 Oct - 15:22 (2007)", "2007-10-17T15:22"),
        ("Mar Mar 04, 2008 2:02 pm", "2008-03-04T14:02"),
        ("ven. déc. 25, 2026 5:42 pm", "2026-12-25T17:42"),
        ("01 janv. 2007, 13:37", "2007-01-01T13:37"),
        ("29/07/2004, 19h46", "2004-07-29T19:46"),
        ("Aujourd’hui, 13:37", "2026-06-20T13:37"),
        ("Hier à 18:07", "2026-06-19T18:07"),
        ("il y a 5 minutes", "2026-06-20T11:55"),
        ("EmptyVen 12 Nov 2021 - 9:05", "2021-11-12T09:05"),
        ("14:02, 12/03/2024", "2024-03-12T14:02"),
        ("2024/03/12 14:02", "2024-03-12T14:02"),
        ("12 mars 2024 à 14 h 02 min", "2024-03-12T14:02"),
        ("Mar 12 Mar 24 - 14:02", "2024-03-12T14:02"),
        ("12/Mars/2024 | 14:02", "2024-03-12T14:02"),
        ("le 1er août 2024 à 9 heures 05", "2024-08-01T09:05"),
        ("Posté le:12.03.24 14:02", "2024-03-12T14:02"),
        ("Lundi dernier à 14h02", "2026-06-15T14:02"),
        ("il y a 2 heures et 5 minutes", "2026-06-20T10:00"),
        ("3 h", "2026-06-20T09:00"),
        ("[9:05] Aldric", "2026-06-20T09:05"),
        ("2020-04-23T09:24:07Z", "2020-04-23T11:24"),
    ],
)
def test_forum_dates(written, meant):
    assert Clock(NOW).find(written).iso[:16] == meant


def test_shuffled_pastes_and_dates_give_posts_or_an_input_error():
    chance = random.Random(1)
    lines = [line for path in THREADS for line in path.read_text("utf-8").split("\n")]
    lines += ["31/02/2024 25:61", "Lun 30 Fév - 9:00", "12 AOÛT 2024 1:00+99:99", "[quote]", "</div>", '{"a": 1}']
    for _ in range(150):
        start = chance.randrange(len(lines))
        picked = lines[start : start + 25] + chance.sample(lines, 8) + chance.sample(lines[-6:], 2)
        with suppress(InputError):
            posts = read("\n".join(line[chance.choice((0, 0, 0, 3)) :] for line in picked))
            assert len({post.id for post in posts}) == len(posts) > 0
