"""Words beside an order: those that may change it raise a question, and mere remarks raise none."""

import json

import pytest

from nlgm.referee.evaluation import evaluate
from tests.games.anneau.tables import JO, MJ, PL
from tests.support import ROOT


@pytest.fixture
def read(tmp_path):
    def reading(position, author, text):
        case = {"id": "x", "position": f"anneau-{position}", "author": author, "text": text, "orders": []}
        path = tmp_path / "anneau.jsonl"
        path.write_text(json.dumps(case | {"flag": False, "tags": []}), "utf-8")
        return evaluate(path, ROOT / "corpus" / "positions")[0].reading

    return reading


@pytest.mark.parametrize(
    ("position", "author", "text"),
    [
        ("actions", PL, "pepin et boromir quittent la communauté direction Minas Tirith"),
        ("actions", PL, "Je sépare Boromir et le nabot vers Minas Tirith"),
        ("actions", PL, "Je sépare Boromir vers Minas Tirith avec Pépin"),
        ("actions", PL, "Legolas et son copain partent pour Edoras"),
        ("actions", PL, "Bilbon, ce serait top si Legolas allait à Edoras"),
        ("communaute", PL, "Boromir prend la boussole."),
        ("carte", MJ, "1 nazgul à Minas Morgul"),
        ("carte", MJ, "Ajoutez -1 élite à Orthanc"),
        ("ombre", JO, "Mobilisation : -1 élite à Orthanc"),
    ],
)
def test_an_unaccounted_name_or_sign_is_a_question(read, position, author, text):
    reading = read(position, author, text)
    assert reading.questions
    assert not reading.orders


@pytest.mark.parametrize(
    ("position", "author", "text", "types"),
    [
        ("actions", PL, "Désolée, Legolas part pour Edoras", ["move_characters"]),
        ("actions", PL, "J'ai failli avancer la Communauté. Je passe.", ["pass"]),
        ("ombre", JO, "2 régulières à Morannon marchent sur Dagorlad", ["move"]),
        ("ombre", JO, "Au tour 9 j'attaquerai Osgiliath. Je recrute une élite à Orthanc.", ["recruit"]),
        ("pertes", PL, "Aïe : -1 régulière, mon élite passe régulière", ["losses"]),
    ],
)
def test_a_clear_order_is_played_with_no_question(read, position, author, text, types):
    reading = read(position, author, text)
    assert ([given.order.type for given in reading.orders], list(reading.questions)) == (types, [])


def test_the_sign_of_a_ruling_adds_or_removes_figures(read):
    added, removed = (given.order for given in read("carte", MJ, "Morannon : +1 nazgul, -1 régulière").orders)
    assert (added.to, added.troops[0].nazgul) == ("Morannon", 1)
    assert (removed.origin, removed.troops[0].regular) == ("Morannon", 1)


@pytest.mark.parametrize(
    ("position", "author", "text", "kind"),
    [("carte", MJ, "Corruption\n+1.", "adjust"), ("actions", PL, "passe tour\net Ithilien.", "pass")],
)
def test_an_order_broken_over_two_lines_is_read(read, position, author, text, kind):
    assert [given.order.type for given in read(position, author, text).orders] == [kind]
