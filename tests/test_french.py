import pytest

from nlgm.french import agree, capitalised, count, de, elides, fold, listed, name_key, number, quoted, à


@pytest.mark.parametrize(
    ("text", "folded"),
    [("GUÉRET", "gueret"), ("Gue\u0301ret", "gueret"), ("Cœur", "coeur"), ("l’Aÿ", "l'ay"), ("To\u200burs", "tours")],
)
def test_words_are_compared_without_case_accents_or_unseen_marks(text, folded):
    assert fold(text) == folded


def test_a_name_is_known_by_its_letters_and_digits():
    assert name_key("Ch'ti_Baudouin 2") == name_key("chti baudouin2") == "chtibaudouin2"


def test_names_without_a_letter_stay_distinct():
    assert (name_key(" *** "), name_key("???")) == ("***", "???")


@pytest.mark.parametrize(
    ("name", "to", "of"),
    [
        ("Tours", "à Tours", "de Tours"),
        ("Le Mans", "au Mans", "du Mans"),
        ("Les Landes Grises", "aux Landes Grises", "des Landes Grises"),
        ("La Rochelle", "à La Rochelle", "de La Rochelle"),
        ("Lens", "à Lens", "de Lens"),
        ("Évreux", "à Évreux", "d'Évreux"),
    ],
)
def test_prepositions_contract_and_elide(name, to, of):
    assert (à(name), de(name)) == (to, of)


def test_elision_follows_the_sound():
    assert all(map(elides, ["Arras", "Hélène", "Yves", "Œil"]))
    assert not any(map(elides, ["Hollande", "Yolande", "Berry", ""]))


@pytest.mark.parametrize(
    ("value", "written"),
    [(0, "0"), (100, "100"), (1500, "1\xa0500"), (6.5, "6,5"), (-2, "-2"), (1 / 3, "0,333"), (-0.0001, "0")],
)
def test_numbers(value, written):
    assert number(value) == written


def test_a_whole_number_is_exact_whatever_its_size():
    assert number(10**400 + 1).replace("\xa0", "") == str(10**400 + 1)


def test_the_plural_starts_at_two():
    assert [agree(amount, "point") for amount in (0, 1, 1.5, 2, -3)] == ["point"] * 3 + ["points"] * 2
    assert count(2, "ville clé", "villes clés") == "2 villes clés"


def test_lists():
    assert [listed(items) for items in ("", "A", "AB", "ABC")] == ["", "A", "A et B", "A, B et C"]
    assert listed(iter("AB"), "ou") == "A ou B"


def test_only_the_first_letter_is_capitalised():
    assert (capitalised("été à Tours"), capitalised("")) == ("Été à Tours", "")


def test_a_quote_takes_one_short_line():
    assert quoted(" va\n à\tTours ") == "« va à Tours »"
    assert quoted("va à Tours", 10) == "« va à Tours »"
    assert quoted("va à Tours", 6) == "« va à… »"
