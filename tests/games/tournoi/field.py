"""Small tournaments for the tests. Team "A" has players A1 (its captain) to A4; the MJ is "Orga"."""

from nlgm.games.dice import Dice
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.game import GAME
from tests.support import given

ARMIES = ("Nains", "Skavens", "Empire", "Bretonnie")


def registered(teams="AB", **fields):
    players = {f"{t}{n}": {"team": t, "army": army} for t in teams for n, army in enumerate(ARMIES, 1)}
    return {
        "game": "tournoi",
        "mj": "Orga",
        "players": players,
        "teams": {t: {"captain": f"{t}1"} for t in teams},
    } | fields


def match(teams, *scores):
    """A match whose draft is over: A1 meets B1, and so on. The first games have these scores."""
    scores = [*scores, *[None] * (4 - len(scores))]
    games = [{"players": [f"{t}{n}" for t in teams], "score": score} for n, score in enumerate(scores, 1)]
    return {"teams": list(teams), "games": games}


def finished(teams, score=(10, 10)):
    return match(teams, *[score] * 4)


def tournament(teams, *rounds, **fields):
    """Each round is a list of matches; a lone team name among them is its bye."""
    played = [
        {
            "matches": [m for m in each if isinstance(m, dict)],
            "bye": next((m for m in each if isinstance(m, str)), None),
        }
        for each in rounds
    ]
    return GAME.load(registered(teams, rounds=played, **fields))


def drafting(**fields):
    return tournament("AB", [{"teams": ["A", "B"]}], **fields)


def playing(scenario="objectives", **options):
    return tournament("AB", [match("AB")], options={"scenarios": [scenario, "objectives"], **options})


def step(position, *said, dice=None, force=False):
    """Resolve (author, order, order…) tuples, and check that the next position is a valid one."""
    orders = [each for author, *orders in said for each in given(author, *orders)]
    outcome = GAME.resolve(position, orders, dice or Dice("test"), force=force)
    assert GAME.load(GAME.dump(outcome.after)) == outcome.after
    return outcome


def refusal(position, author, order, earlier=()):
    found = GAME.admit(position, author, earlier, order)
    return found and found.code


def results(player, **endings):
    return [o.Result(player=player, objective=key, outcome=ending) for key, ending in endings.items()]


def scored(position, *claims):
    """The score of A1's game once B1 has confirmed these orders of A1's."""
    for claim in claims:
        assert refusal(position, "A1", claim) is None
    return step(position, ("A1", *claims), ("B1", o.Confirm(player="B1"))).after.duel_of("A1").score


def pairs(position):
    return {"".join(sorted(each.teams)) for each in position.matches}
