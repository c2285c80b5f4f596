"""Words, numbers, verbs and names."""

from fractions import Fraction

import pytest

from nlgm.files import GAZETTEER
from nlgm.grammar.conjugation import conjugate
from nlgm.grammar.names import Likeness, Name, Names
from nlgm.grammar.numbers import number_at
from nlgm.grammar.tagging import Tagger
from nlgm.grammar.vocabulary import Vocabulary
from nlgm.grammar.words import split

TOWNS = ["Guéret", "Auxerre", "Reims", "Saint-Malo", "Châteauroux", "Mont-de-Marsan", "Bordeaux", "Le Mans", "Lille"]


@pytest.fixture(scope="module")
def tagger():
    names = Names(Name("place", town, (town,)) for town in TOWNS)
    return Tagger(Vocabulary("armies"), [names], lambda name: True)


def test_signs_and_elisions_are_cut_from_words():
    assert [word.key for word in split("Guéret-->Poitiers,j'attaque")] == [
        "gueret",
        "->",
        "poitiers",
        ",",
        "j",
        "attaque",
    ]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 500", 1500),
        ("1.500", 1500),
        ("1,5k", 1500),
        ("2 mille", 2000),
        ("deux cent cinquante", 250),
        ("quatre-vingt-dix", 90),
        ("une centaine", 100),
        ("0,6", Fraction(3, 5)),
    ],
)
def test_numbers_are_read_whole(text, value):
    assert number_at(split(text), 0) == (len(split(text)), value)


def test_un_alone_is_an_article():
    assert number_at(split("un espion"), 0) is None


@pytest.mark.parametrize(
    ("verb", "form", "feature"),
    [
        ("soutenir", "soutiendront", "future"),
        ("aller", "aille", "present"),
        ("envoyer", "enverrais", "conditional"),
        ("prendre", "pris", "participle"),
        ("rejoindre", "rejoignait", "imperfect"),
        ("partir", "partie", "moved"),
    ],
)
def test_verbs_are_conjugated(verb, form, feature):
    assert feature in conjugate(verb)[form]


@pytest.mark.parametrize("path", sorted((GAZETTEER / "vocabulary").glob("*.toml")), ids=lambda path: path.stem)
def test_every_vocabulary_file_loads(path):
    assert Vocabulary(*{path.stem} - {"conjugation"}).knows("avec")


@pytest.mark.parametrize(
    ("written", "town", "likeness"),
    [
        ("GUERET", "Guéret", Likeness.EXACT),
        ("St Malo", "Saint-Malo", Likeness.EXACT),
        ("château roux", "Châteauroux", Likeness.EXACT),
        ("Mans", "Le Mans", Likeness.EXACT),
        ("Marsan", "Mont-de-Marsan", Likeness.PART),
        ("ausserre", "Auxerre", Likeness.SOUND),
        ("Bodreaux", "Bordeaux", Likeness.SLIP),
        ("bdx", "Bordeaux", Likeness.SHORT),
        ("mdm", "Mont-de-Marsan", Likeness.SHORT),
    ],
)
def test_a_name_is_found_as_players_write_it(tagger, written, town, likeness):
    (token,) = tagger.tag(written, 0)
    assert (token.senses["place"], token.likeness) == ((town,), likeness)


@pytest.mark.parametrize("word", ["guerre", "ville", "mille", "bord", "dans"])
def test_an_ordinary_word_is_no_town(tagger, word):
    assert not any("place" in token for token in tagger.tag(word, 0))


@pytest.mark.parametrize("written", ["attaquera", "atake", "attaqeu", "jattaque", "jatak", "monte pas à l'assaut"])
def test_a_verb_is_found_as_players_write_it(tagger, written):
    assert any("attack" in token for token in tagger.tag(written, 0))
