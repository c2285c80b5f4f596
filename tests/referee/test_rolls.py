import pytest

from nlgm import limits
from nlgm.errors import InputError
from nlgm.posts import Post
from nlgm.referee.orders import load_order, read_order
from nlgm.referee.roll_requests import split_rolls
from nlgm.referee.rolls import FreeRoll
from nlgm.report.writers import as_text
from nlgm.resolver.findings import Breach, Chatter, Doubt, Proposal
from tests.support import LoadedDice, load, play, read


def found(text):
    return split_rolls(Post("1", "Aldric", text))[1]


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("je lance 2d6", "2d6"),
        ("2dé6", "2d6"),
        ("1 dé 6", "1d6"),
        ("2D6+1", "2d6+1"),
        ("Je jette 3d10 - 2 pour la tempête.", "3d10-2"),
        ("jlance un d20 stp", "1d20"),
        ("Je lance deux dés à six faces !", "2d6"),
        ("je lance 2 d 6", "2d6"),
        ("Peux-tu me lancer 1d100 s'il te plaît ?", "1d100"),
        ("Je fais un jet de 2d6", "2d6"),
        ("Pour l'évasion : 2d6", "2d6"),
        ("/roll 4d6", "4d6"),
        ("[b]Je lance 2d6[/b]", "2d6"),
        ("Je lance 2d6 et 1d20", "2d6 1d20"),
        ("2d6+1d4", "2d6 1d4"),
        ("Bonjour à tous.\n- 2d6\n- 1d8", "2d6 1d8"),
        ("Je n'ai pas peur, je lance 2d6", "2d6"),
    ],
)
def test_a_request_is_a_roll(text, rolls):
    assert all(isinstance(finding, Proposal) for finding in found(text))
    assert " ".join(finding.order.notation for finding in found(text)) == rolls


@pytest.mark.parametrize(
    "text",
    [
        "[quote]je lance 2d6[/quote] Bravo",
        "[s]je lance 2d6[/s]",
        "Écrivez « je lance 2d6 » pour un jet.",
        "Je ne lance pas 2d6",
        "J'ai lancé 2d6 hier",
        "Je lance 2d6 : 3 et 5",
        "2d6 = 7",
        "J'ai fait 7 sur 2d6",
        "On lance 2d6 pour une évasion ?",
        "Au prochain tour je lance 2d6",
        "Je déplace 200 de 9 vers 10",
        "Je lance 200 de 9 vers 10",
        "je lance 5 de 9 vers 10",
        "2 de 6",
        "Dé 1 : armée",
        "dıx",
        "Je lance 3 dés pour la chasse",
        "https://forum.example/2d6",
    ],
)
def test_other_talk_of_dice_rolls_nothing_and_is_left_to_the_game(text):
    post, findings = split_rolls(Post("1", "Aldric", text))
    assert all(isinstance(finding, Chatter) for finding in findings)
    assert post.text == text


@pytest.mark.parametrize("text", ["S'il attaque, je lance 2d6", "Mahaut lance 2d6", "2d6 contre Orléans"])
def test_a_request_that_is_not_plain_is_asked(text):
    (doubt,) = found(text)
    assert isinstance(doubt, Doubt)
    assert doubt.choices == [FreeRoll(dice=2, sides=6)]


@pytest.mark.parametrize("text", ["je lance 5000d6", "je lance 0d6", "je lance 2d1", "je lance 2d6+99999"])
def test_a_roll_out_of_bounds_is_refused(text):
    assert [type(finding) for finding in found(text)] == [Breach]


def test_the_request_is_blanked_and_the_rest_keeps_its_place():
    post, (roll,) = split_rolls(Post("1", "Aldric", "Là, je lance 2d6. va à Tours"))
    assert post.text == "Là,             . va à Tours"
    assert roll.span == (4, 16)


def test_rolls_are_listed_rolled_and_published_but_never_shown_to_the_game(toy):
    posts = [("Aldric", "je lance 2d6+1. va à Tours"), ("Arbitre", "1 dé 6")]
    resolution = play(*load(toy), *posts, dice=LoadedDice(500, 3, 5, 4))
    assert {"type": "roll", "dice": 2, "sides": 6, "modifier": 1} in [
        o.order.to_json() for o in resolution.reading.orders
    ]
    assert resolution.outcome.events == ["Aldric va à Tours"]
    assert "Jet libre d'Aldric (2d6+1) : 3, 5 (total : 9)" in as_text(resolution.summary)
    assert "Jet libre d'Arbitre (1d6) : 4" in as_text(resolution.summary)


def test_rolls_past_the_allowance_are_refused(toy):
    reading = read(*load(toy), ("Aldric", "1d6\n" * (limits.ROLLS + 1)))
    assert (len(reading.orders), [each.code for each in reading.rejected]) == (limits.ROLLS, ["too_many_rolls"])


def test_a_roll_comes_back_from_its_json_and_from_its_sentence(toy):
    game, position = load(toy)
    roll = FreeRoll(dice=3, sides=8, modifier=-2)
    assert load_order(game, roll.to_json()) == roll
    assert read_order(game, position, "Aldric", roll.canonical) == (roll,)
    with pytest.raises(InputError, match="au plus 100"):
        load_order(game, {"type": "roll", "dice": 10**6, "sides": 6})


def test_a_look_alike_letter_makes_no_number():
    assert not any(isinstance(finding, Proposal) for finding in found("je lance dıx d6"))
