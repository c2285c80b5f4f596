import pytest

from nlgm.referee.stored import orders
from nlgm.referee.stored.rewording import offers, reword
from nlgm.referee.stored.seat import seat, sketch
from tests.stored import Table, refused
from tests.support import position_data

FREE, SHADOW = "Éowyn77", "Grishnakh"
MOVE, REPLY = "Je défausse un dé Personnage", "Je défausse un dé Armée"


@pytest.fixture
def war(time):
    """The Peuples Libres are to play a die, and then the Ombre."""
    return Table(position=position_data("anneau-actions"))


def kinds(tried):
    return [line.kind for line in tried.orders.lines]


def test_a_player_answers_a_move_that_was_posted_on_the_forum(war):
    assert kinds(orders.check(war[SHADOW], REPLY)) == ["rejected"]
    war.post(("envoi-1-1", FREE, MOVE))
    checked = orders.check(war[SHADOW], REPLY)
    assert kinds(checked) == ["order"]
    assert [(post.id, post.author) for post in checked.orders.reading.posts] == [("envoi-1-1", SHADOW)]
    assert (seat(war[FREE]).floor.others, seat(war[SHADOW]).floor.others) == ([SHADOW], [])
    assert "dé d'action" in seat(war[SHADOW]).floor.expected[0].expected
    assert sketch(war[SHADOW], REPLY).then.others == [FREE]


def test_a_move_sent_in_private_is_not_heard_until_the_step_is_resolved(war):
    before = seat(war[SHADOW])
    orders.submit(war[FREE], MOVE)
    assert seat(war[SHADOW]) == before
    assert kinds(orders.check(war[SHADOW], REPLY)) == ["rejected"]


def test_a_player_is_not_asked_again_for_the_roll_that_they_have_just_ordered(time):
    tried = sketch(Table(position=position_data("cent-ans-jet"))["Aliénor"], "Je lance l'activation.")
    assert (kinds(tried), tried.then) == (["order"], None)


def test_an_empty_box_is_read_as_no_order_and_cannot_be_sent(table):
    orders.submit(table["Ana"], "J'épargne 3")
    assert kinds(sketch(table["Ana"], "")) == []
    refused("no_posts", orders.submit, table["Ana"], " ")


def test_a_draft_for_a_turn_that_is_over_is_refused(table):
    table.resolve()
    refused("wrong_turn", sketch, table["Ana"], "J'épargne 3", 1)


def mended(access, text, sentence):
    for line in sketch(access, text).orders.lines:
        if sentence in (sentences := [offer.canonical for offer in offers(line.verdict)]):
            return reword(access, text, line.id, sentences.index(sentence))
    pytest.fail(f"{sentence} is not on offer")


@pytest.mark.parametrize(
    ("text", "sentence", "expected"),
    [
        (
            "Salut 😀 ! Limoges va à Tours. Merci",
            "GA Limoges va à Poitiers",
            "Salut 😀 ! GA Limoges va à Poitiers. Merci",
        ),
        ("J'envoie Guéret à Poitiers ou Châteauroux.", "GA Guéret va à Poitiers", "GA Guéret va à Poitiers."),
        ("Bon. Si Berry bouge, Guéret va à Poitiers", "GA Guéret va à Poitiers", "Bon. GA Guéret va à Poitiers"),
        ("Limoges va à Tulle. Limoges va à Poitiers.", "GA Limoges va à Poitiers", "GA Limoges va à Poitiers"),
    ],
)
def test_an_offer_takes_the_place_of_the_faulty_words(time, text, sentence, expected):
    assert mended(Table(position=position_data("rr-1452"))["Aldric"], text, sentence) == expected


def test_an_order_that_shares_the_faulty_words_is_kept(table):
    assert mended(table["Ana"], "J'épargne 7 et 50", "J'épargne 9") == "J'épargne 7\nJ'épargne 9"
    assert table.desk.histories == []


def test_an_offer_made_for_other_words_is_refused(table):
    [line] = sketch(table["Ana"], "Je pille Zed").orders.lines
    refused("stale", reword, table["Ana"], "Je pille Zoé", line.id, 0)
    refused("stale", reword, table["Ana"], "Je pille Zed", line.id, -1)
