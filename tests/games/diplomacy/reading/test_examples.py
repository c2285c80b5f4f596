"""One example or two for each mechanism that the labelled posts seldom call on. Posts are separated by " >>> "."""

import pytest

from tests.support import load, read


def verdicts(text, position="rr-1452", author="Mahaut"):
    reading = read(*load(position), *((author, post) for post in text.split(" >>> ")))
    orders = [order.canonical.replace("GA ", "") for order in reading.orders]
    return orders + [f"?{raised.code}" for raised in (*reading.questions, *reading.rejected)]


@pytest.mark.parametrize(
    "text",
    [
        "Dijon va à Dole. Remplacez Dole par Langres",
        "Dijon va à Dole >>> remplacez Dole par Langres",
        "Dijon va à Dole >>> finalement pas Dole mais Langres",
        "Dijon va à Dole >>> Erreur de ma part : c'est Langres, pas Dole",
    ],
)
def test_a_correction_that_names_the_old_place_and_the_new_is_played(text):
    assert verdicts(text) == ["Dijon va à Langres"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Auxerre va à Sens\n*Sancerre", ["?not_understood"]),
        ("Dijon va à Dole. Enfin, seulement si Thibaut reste à Troyes.", ["?condition"]),
        ("Dijon va à Dole puis Besançon", ["?several_steps"]),
        ("Mêmes ordres que la dernière fois", ["?same_as_before"]),
        ("Tous sur Sancerre !", ["?which_unit"]),
        ("Dijon va à Dole >>> oubliez ce que j'ai dit", ["Dijon va à Dole", "?which_order"]),
        ("Auxerre va à Sancerre et Nevers lui tiendra la chandelle", ["Auxerre va à Sancerre", "?not_understood"]),
    ],
)
def test_what_cannot_be_played_as_it_stands_is_asked(text, expected):
    assert verdicts(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Lyon n'ira nulle part. Dijon non plus.", ["Lyon reste sur place", "Dijon reste sur place"]),
        ("Dijon et Lyon vont l'un à Dole, l'autre à Thiers", ["Dijon va à Dole", "Lyon va à Thiers"]),
        ("Dijon, à Dole ! Lyon, à Thiers !", ["Dijon va à Dole", "Lyon va à Thiers"]),
        ("Dole pour Dijon, Thiers pour Lyon", ["Dijon va à Dole", "Lyon va à Thiers"]),
        ("Les Nivernais partent camper à Sancerre", ["Nevers va à Sancerre"]),
        ("Objectif Sancerre. Auxerre attaque.", ["Auxerre va à Sancerre"]),
        ("Nevers (S) Auxerre (-> Sancerre)", ["Nevers soutient Auxerre qui va à Sancerre"]),
        ("Soutien de Nevers à l'attaque d'Auxerre sur Sancerre", ["Nevers soutient Auxerre qui va à Sancerre"]),
        ("Nevers soutient Moulins en défense contre Montluçon", ["Nevers soutient Moulins"]),
        ("Lyon à Thiers >>> je garde tout sauf Dijon qui reste", ["Lyon va à Thiers", "Dijon reste sur place"]),
        ("Thibaut veut que Auxerre aille à Sancerre", []),
    ],
)
def test_free_wordings(text, expected):
    assert verdicts(text) == expected


def test_a_country_keeps_its_article_in_lower_case():
    assert verdicts("la manche reste la", "diplomacy-1903", "Camille") == ["La flotte de la Manche reste sur place"]
