from nlgm.grammar.frames import Effort, cover
from nlgm.grammar.parser import Parser
from nlgm.grammar.tokens import FREE, NAME, Gap, Token

GRAMMAR = """
start: give | guess
give: GIVE amount+ taker | GIVE taker amount
guess.-2: GIVE taker amount
amount: NUMBER
taker: NUMBER | PLAYER
%declare GIVE NUMBER PLAYER ALSO
"""


def token(*classes, weight=NAME, gap=Gap.NONE):
    return Token(0, 0, "", "", {name: (name,) for name in classes}, weight=weight, gap=gap)


def test_every_parse_is_kept_with_its_cost():
    shapes = Parser(GRAMMAR).shapes(("give", "number", "number"))
    assert [(shape.kind, "amount" in shape.roles[1], shape.cost) for shape in shapes] == [
        ("give", True, 0),
        ("give", False, 0),
        ("guess", False, 2),
    ]


def test_an_optional_token_is_skipped_and_a_weighty_one_is_left_unread():
    stray = token("player", gap=Gap.PAUSE)
    tokens = [token("give"), token("also", weight=FREE), token("number"), token("player"), stray]
    (frame,), unread = cover(tokens, Parser(GRAMMAR), lambda frame: 0, Effort(0))
    assert [part.kind for part in frame.parts] == ["give", "number", "player"]
    assert unread is stray


def test_a_game_can_rule_a_frame_out():
    tokens = [token("give"), token("player"), token("number")]
    ((frame,),) = cover(tokens, Parser(GRAMMAR), lambda frame: None if frame.kind == "give" else 0, Effort(0))
    assert frame.kind == "guess"
