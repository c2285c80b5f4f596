import pytest

from nlgm.posts import Post
from nlgm.referee.intake import PostsBody
from nlgm.referee.stored import feeding, signups
from nlgm.referee.stored.halle import halle
from nlgm.referee.stored.wishes import read_wishes
from nlgm.report.writers import as_text
from tests.stored import Table, refused

SEATS = {"berry": "Berry", "bretagne": "Bretagne", "artois": "Artois", "bleu": "Berry", "rouge": "Bretagne"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bonjour ! Je prends le Berry.", [("join", "Berry")]),
        ("jprend la [b]bretagn[/b] stp", [("join", "Bretagne")]),
        ("Le bleu pour moi, si possible", [("join", "Berry")]),
        ("L'Artois, merci !", [("join", "Artois")]),
        ("Je prends : Berry", [("join", "Berry")]),
        ("Je m'inscris, je voudrais le rouge, sinon l'Artois", [("join", "Bretagne", "Artois")]),
        ("Je ne prends pas le Berry, je prends l'Artois", [("join", "Artois")]),
        ("Le Berry est pris, donc je prends l'Artois", [("join", "Artois")]),
        ("J'en suis !", [("join",)]),
        ("Je prends ce qui reste", [("join",)]),
        ("Désolé, je me désinscris", [("leave",)]),
        ("Je ne prends pas le Berry", []),
        ("Je ne m'inscris pas cette fois", []),
        ("[quote=Ana]Je prends le Berry[/quote] Bon choix !", []),
        ("[s]Je prends le Berry[/s]", []),
        ("Belle carte, bonne partie à tous", []),
        ("Ana a écrit :\nJe prends le Berry", [("doubt", "Berry")]),
        ("Je prends le Berry ou la Bretagne", [("doubt", "Berry", "Bretagne")]),
        ("Je prends peut-être l'Artois", [("doubt", "Artois")]),
        ("Le Berry est-il libre ?", [("doubt", "Berry")]),
        ("Mon frère prend le Berry", [("doubt", "Berry")]),
        ("Je prends la Picardie", [("doubt",)]),
        ("Je ne joue plus", [("doubt",)]),
    ],
)
def test_what_a_post_says_about_signing_up(text, expected):
    assert [(wish.kind, *wish.seats) for wish in read_wishes(Post("1", "Bea", text), SEATS)] == expected


@pytest.fixture
def hall(time):
    return Table(game="rr", signups=True, mj="Maître")


def test_first_come_first_served_by_name_or_colour_with_a_waiting_list(hall):
    colour = signups.roster(hall.public).colours["Artois"]
    posts = [("Maître", "Écrivez : je prends le Berry"), ("Ana", "Je prends le Berry"), ("Bea", "Le Berry pour moi")]
    hall.post(*((str(n), *post) for n, post in enumerate([*posts, ("Cid", f"Je prends le {colour}")])))
    roster = signups.roster(hall.public)
    assert (roster.players, roster.waiting) == ({"Ana": "Berry", "Cid": "Artois"}, {"Bea": ("Berry",)})
    assert "Bea (demande : Berry)" in as_text(roster.announcement)
    hall.post(("9", "ana", "Je me désiste"))
    assert set(signups.start(hall.mj)) == {"Bea", "Cid"}
    assert (halle(hall.public).turn, halle(hall.public).players) == (1, {"Cid": "Artois", "Bea": "Berry"})
    assert hall.post(("9", "ana", "Je me désiste")) == ["earlier_turn"]


def test_a_digest_of_sign_ups_gives_its_authors_though_none_is_known_yet(hall):
    digest = "Maître :\nÉcrivez : je prends le Berry\nAna :\nJe prends le Berry\nDame Bea :\nL'Artois pour moi"
    feeding.feed(hall.mj, PostsBody(thread=digest))
    assert signups.roster(hall.public).players == {"Ana": "Berry", "Dame Bea": "Artois"}


@pytest.mark.parametrize(
    ("game", "words", "seat"),
    [
        ("rr", "Je prends les Bretons", "Bretagne"),
        ("diplomacy", "Les Anglais pour moi !", "Angleterre"),
        ("monarque", "Je prends Gontran", "Gontran de Ferrecime"),
    ],
)
def test_a_seat_answers_to_its_other_names(time, game, words, seat):
    hall = Table(game=game, signups=True)
    hall.post(("1", "Ana", words))
    assert signups.roster(hall.public).players == {"Ana": seat}


def test_an_edit_cannot_jump_the_queue(hall):
    hall.post(("1", "Ana", "Bonjour"), ("2", "Bea", "Je prends le Berry"))
    hall.post(("1", "Ana", "Je prends le Berry"))
    assert signups.roster(hall.public).players == {"Bea": "Berry"}


def test_a_doubt_holds_the_start_until_the_mj_settles_it(hall):
    hall.post(("1", "Ana", "Le Berry ou l'Artois"), ("2", "Bea", "Je m'inscris"))
    assert (len(signups.roster(hall.mj).doubts), signups.roster(hall.public).doubts) == (1, [])
    refused("conflict", signups.start, hall.mj)
    signups.enrol(hall.mj, "Ana", "Artois")
    assert set(signups.start(hall.mj)) == {"Ana", "Bea"}
    refused("conflict", signups.start, hall.mj)


def test_places_are_limited_in_a_game_with_no_seats(time):
    table = Table(game="raid", signups=True, places=2)
    table.post(
        ("1", "Ana", "Je m'inscris sous le nom de Dame Anne"), ("2", "Bea", "Partante !"), ("3", "Cid", "J'en suis")
    )
    roster = signups.roster(table.public)
    assert (roster.players, list(roster.waiting)) == ({"Ana": "Dame Anne", "Bea": ""}, ["Cid"])
