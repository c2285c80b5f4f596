import re
import tomllib
from datetime import datetime
from pathlib import Path

import pytest

from nlgm.forum.entries import sure_text
from nlgm.forum.thread import read_posts

LAYOUTS = tomllib.loads(Path(__file__).with_name("layouts.toml").read_text("utf-8"))
NAMES = ["MJ", "Aldric", "Dame Ysabeau", "Rollon"]
POSTS = [
    ("MJ", "Le tour est ouvert, à vos plumes."),
    ("Aldric", "GA Guéret va à Poitiers\nGA Tulle reste sur place"),
    ("Oncle Firmin", "Belle partie, je regarde."),
    ("Dame Ysabeau", "Bonsoir\n- Tours -> Blois\n- Bourges tient"),
]


def page(layout):
    posts = (layout["post"].format(a=a, i=a[0], n=n, t=text) for n, (a, text) in enumerate(POSTS, 1))
    return layout.get("head", "") + "".join(posts) + layout.get("foot", "")


def read(text, left=""):
    posts = read_posts(text, NAMES, now=datetime(2024, 3, 20, 18))
    return [(post.author, sure_text(post).replace(left, "").strip()) for post in posts]


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_gives_each_author_their_own_words(name):
    assert read(page(LAYOUTS[name]), LAYOUTS[name].get("left", "")) == POSTS


# Without its date, a name glued to it is no name, and "X a écrit :" opens a quote.
@pytest.mark.parametrize("name", sorted(LAYOUTS.keys() - {"discord-old", "wrote", "said"}))
def test_a_post_whose_date_cannot_be_read_is_neither_lost_nor_lent(name):
    layout = LAYOUTS[name]
    odd = re.sub(r"(?i)12[ /-]\w+|mars|hier|aujourd.hui|(14|2)(:|h| h )0|1 j", "Vendémiaire", layout["post"])
    posts = [
        (odd if author == "Dame Ysabeau" else layout["post"]).format(a=author, i=author[0], n=n, t=text)
        for n, (author, text) in enumerate([*POSTS[:2], POSTS[3], ("Rollon", "GA Rouen va à Caen")], 1)
    ]
    found = read(layout.get("head", "") + "".join(posts) + layout.get("foot", ""))
    assert [author for author, text in found if "Tours -> Blois" in text] in (["Dame Ysabeau"], [""])
    assert [author for author, text in found if "Rouen va" in text] == ["Rollon"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Aldric :\n- A - B\n- C : tient\nRollon :\n- D", [("Aldric", "- A - B\n- C : tient"), ("Rollon", "- D")]),
        ("Aldric : un\n- Tours - Blois\nRollon : deux", [("Aldric", "un\n- Tours - Blois"), ("Rollon", "deux")]),
        ("- Aldric : un\n- Rollon : deux", [("Aldric", "un"), ("Rollon", "deux")]),
        (
            "Aldric :\nun\n\nEt voici ceux de Rollon :\ndeux",
            [("Aldric", "un"), ("", "Et voici ceux de Rollon :\ndeux")],
        ),
        ("Aldric :\nun\n\nPour Rollon :\ndeux", [("Aldric", "un"), ("", "Pour Rollon :\ndeux")]),
        ("Aldric :\nun\n\nContre Rollon :\ndeux", [("Aldric", "un\n\nContre Rollon :\ndeux")]),
        (
            "Rollon\n2 j\nun\n\nAldric\n2 j\nRollon:\nun\ndeux",
            [("Rollon", "un"), ("Aldric", "[quote]Rollon:\nun[/quote]\ndeux")],
        ),
        ("MJ — Hier à 9:00\nOnt joué :\nAldric\nRollon", [("MJ", "Ont joué :\nAldric\nRollon")]),
        (
            "Aldric — Hier à 9:00\nun\nAldric — Hier à 9:01\ndeux\n@Aldric\nun\nRollon — Hier à 9:02\nvu",
            [("Aldric", "un"), ("Aldric", "deux"), ("Rollon", "vu")],
        ),
        (
            "par Aldric » hier, 9:00\nun\nPage 1 sur 2\ndeux\nHaut\npar Rollon » hier, 9:05\nvu\nHaut",
            [("Aldric", "un\nPage 1 sur 2\ndeux"), ("Rollon", "vu")],
        ),
        ("Aldric — Hier à 9:00\nPoints : 1450 à 780", [("Aldric", "Points : 1450 à 780")]),
        (
            "Aldric — Hier à 9:00\nun\n---------------\nGA Tulle tient",
            [("Aldric", "un\n---------------\nGA Tulle tient")],
        ),
    ],
)
def test_a_line_stays_with_its_author_or_with_nobody(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize("name", ["[CR] Bea", "[b]Bea[/b]", "Ana<i>1</i>", "-=Zed=-"])
def test_a_name_in_a_digest_is_taken_as_the_game_spells_it(name):
    posts = read_posts(f"Aldric :\nun\n{name} :\ndeux", ["Aldric", name])
    assert [(post.author, post.text) for post in posts] == [("Aldric", "un"), (name, "deux")]
