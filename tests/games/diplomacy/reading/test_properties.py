"""What must never change a reading, and what must never be played."""

import json
import random
import unicodedata

import pytest

from nlgm.french import fold
from tests.support import ROOT, load, read

CASES = [json.loads(line) for line in (ROOT / "corpus" / "rr.jsonl").read_text("utf-8").splitlines()]
PLAIN = [case for case in CASES if case["tags"][0] == "format" and not case["flag"]]
ORDERS = [
    "GA Guéret va à Poitiers",
    "Limoges soutient Guéret qui va à Poitiers",
    "Aurillac reste sur place",
    "Montluçon attaque Châteauroux",
    "j'envoie Angoulême à Saintes",
]


def played(case, text):
    reading = read(*load(case["position"]), (case["author"], text))
    return [given.order.to_json() for given in reading.orders], len(reading.questions) + len(reading.rejected)


def aldric(text):
    return played({"position": "rr-1452", "author": "Aldric"}, text)


def without_accents(text):
    return "".join(letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))


@pytest.mark.parametrize(
    "change",
    [
        str.upper,
        str.lower,
        without_accents,
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: f"[color=red][b]{text}[/b][/color]",
        lambda text: text.replace("\n", " 😀\n") + " ⚔️",
        lambda text: f"Bonjour à tous !\n{text}",
        lambda text: text.replace("\n", "\r\n").replace(" ", "\xa0"),
    ],
    ids=["upper", "lower", "no accents", "decomposed", "bbcode", "emoji", "greeting", "windows"],
)
def test_looks_leave_a_reading_unchanged(change):
    assert len(PLAIN) > 20
    changed = [case["id"] for case in PLAIN if played(case, change(case["text"])) != played(case, case["text"])]
    assert changed == []


def typos(text, rng):
    letters = [index for index, letter in enumerate(text[:-1]) if letter.isalpha()]
    for index in letters:
        other = rng.choice("abcdefghijklmnopqrstuvwxyz")
        yield text[:index] + text[index + 1 :]
        yield text[:index] + other + text[index + 1 :]
        yield text[:index] + text[index + 1] + text[index] + text[index + 2 :]


@pytest.mark.parametrize("order", ORDERS)
def test_one_typo_gives_the_same_order_or_a_question(order):
    meant, _ = aldric(order)
    readings = {text: aldric(text) for text in typos(order, random.Random(1450))}
    assert len(meant) == 1
    assert [text for text, (orders, raised) in readings.items() if orders != meant and (orders or not raised)] == []


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize(
    "frame",
    [
        "[quote]{}[/quote]",
        "> {}",
        "[s]{}[/s]",
        "Si Ysabeau bouge, {}",
        "{} si Ysabeau bouge",
        "{}, à moins que Ysabeau ne cède",
        "{}, sauf si on me trahit",
        "Hors de question que {}",
        "Je ne veux pas que {}",
        "Il est faux que {}",
        "Au prochain tour, {}",
        "Est-ce que {} ?",
        "Ysabeau croit que {}",
    ],
)
def test_a_negated_quoted_or_conditional_order_is_never_played(order, frame):
    assert aldric(frame.format(order))[0] == []


@pytest.mark.parametrize(
    "text", ["Guéret ne va pas à Poitiers", "gueret va pas a poitiers", "Limoges ne soutient plus Guéret"]
)
def test_a_negated_verb_gives_no_order(text):
    assert aldric(text)[0] == []


@pytest.mark.parametrize(
    "wording",
    ["GA de {unit} à {to}, {helper} en soutien", "je prends {to} avec {unit}, soutenu par {helper}"],
)
def test_no_town_is_mistaken_for_another_word(wording):
    lands = load("rr-1452")[1].board.territories
    misread = []
    for unit in lands.keys() - {"Paris"}:
        to = min(set(lands[unit].borders) - {"Paris"})
        helper = min(set(lands[to].borders) - {"Paris", unit})
        board = {"game": "rr", "map": "royaumes", "year": 1452, "season": "spring", "players": {"A": "Berry"}}
        text = fold(wording.format(unit=unit, to=to, helper=helper))
        reading = read(*load(board | {"units": {"Berry": [unit, helper]}}), ("A", text))
        if [(given.order.unit, given.order.to) for given in reading.orders] != [(unit, to), (helper, to)]:
            misread.append(text)
    assert misread == []
