import random

import pytest

from nlgm.errors import InputError
from nlgm.games.base import MJ, PUBLIC, Setup
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.game import GAME
from nlgm.resolver.verdicts import Reading
from tests.games.tournoi.field import drafting, finished, match, playing, refusal, registered, step, tournament


def opening(*captains):
    return GAME.opening(Setup(dict.fromkeys(captains, ""), mj="Orga"))


def team(name, *players, bravoure=None):
    entrants = [o.Entrant(name=player, army="Nains", bravoure=bravoure) for player in players]
    return o.Register(team=name, players=entrants, captain=players[0])


SNOTS, LOUPS = team("Snots", "Léa", "Max", "Tom", "Zoé"), team("Loups", "Bob", "Ana", "Éric", "Fred")


def test_registration_adds_team_mates_and_the_last_captain_opens_round_one():
    first = step(opening("Léa", "Bob"), ("Léa", SNOTS)).after
    assert (list(first.players), first.round) == (["Bob", "Léa", "Max", "Tom", "Zoé"], 0)
    assert [each.author for each in GAME.step(first).awaited] == ["Bob"]
    assert step(first, ("Bob", LOUPS)).after.round == 1


def test_the_mj_registers_teams_then_starts():
    entered = step(opening(), ("Orga", SNOTS, LOUPS)).after
    assert (len(entered.teams), entered.round) == (2, 0)
    started = step(entered, ("Orga", o.Start())).after
    assert refusal(started, "Orga", team("Retard", "a", "b", "c", "d")) == "registration_closed"


def test_a_captain_corrects_a_registration():
    first = step(opening("Léa", "Bob"), ("Léa", SNOTS)).after
    again = step(first, ("Léa", team("Furieux", "Léa", "Max", "Tom", "Luc"))).after
    assert (list(again.teams), "Zoé" in again.players) == (["Furieux"], False)


@pytest.mark.parametrize(
    ("author", "order", "code"),
    [
        ("Bob", team("SNOTS", "Bob", "Ana", "Éric", "Fred"), "duplicate_team"),
        ("Bob", team("Loups", "Bob", "Ana", "Éric", "zoe"), "duplicate_player"),
        ("Bob", team("Loups", "Bob", "Ana", "Éric", "Eric"), "duplicate_player"),
        ("Bob", team("Loups", "Bob", "Ana", "Éric"), "team_size"),
        ("Bob", team("Loups", "Robert", "Ana", "Éric", "Fred"), "not_in_team"),
        ("Max", team("Snots", "Max", "Ana", "Éric", "Fred"), "captain_only"),
    ],
)
def test_what_registration_refuses(author, order, code):
    assert refusal(step(opening("Léa", "Bob"), ("Léa", SNOTS)).after, author, order) == code


def test_two_entrants_with_one_name_in_one_step_leave_the_second_out_with_a_reason():
    outcome = step(opening("Léa", "Bob"), ("Léa", SNOTS), ("Bob", LOUPS.model_copy(update={"team": "snots"})))
    assert [line.get("reason") for line in GAME.results(outcome, PUBLIC)] == [None, "duplicate_team"]


def test_tg10_an_army_that_starts_broken_gets_a_warning():
    order = team("Snots", "Léa", "Max", "Tom", "Zoé", bravoure=3)
    assert {note.code for note in GAME.notes(opening("Léa"), "Léa", [order], order)} == {"starts_broken"}


def test_a_renamed_player_keeps_their_place_everywhere():
    position = step(playing("snots"), ("A1", o.Level(player="A1", outcome="draw"))).after
    renamed = GAME.rename(position, "A1", "Alice")
    assert "A1" not in str(GAME.dump(renamed))
    assert GAME.rename(renamed, "Alice", "A1") == position
    with pytest.raises(InputError, match="s'appelle déjà"):
        GAME.rename(position, "A1", "b1")


def test_an_eliminated_captain_forfeits_and_hands_over():
    position = GAME.eliminate(playing(), "A1")
    assert (position.duel_of("A1").score, position.teams["A"].captain) == ((5, 20), "A2")
    for name in ("A2", "A3", "A4"):
        position = GAME.eliminate(position, name)
    assert (position.active, position.phase) == (["B"], "marks")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"teams": {"A": {"captain": "B1"}, "B": {"captain": "B1"}}}, "n'en fait pas partie"),
        ({"teams": {"A": {"captain": "A1"}}}, "ne figure pas dans"),
        ({"rounds": [{"matches": [{"teams": ["A", "Z"]}]}]}, "n'est pas inscrite"),
        ({"rounds": [{"matches": [match("AB")], "bye": "A"}]}, "appariée deux fois"),
        ({"rounds": [{"matches": [], "bye": "A"}]}, "n'a pas d'adversaire"),
        ({"rounds": [{"matches": [match("AB")]}] * 2}, "n'est pas finie"),
        ({"rounds": [{"matches": [match("AB") | {"teams": ["B", "A"]}]}]}, "doit avoir une partie"),
        ({"rounds": [{"matches": [{"teams": ["A", "B"], "choices": {"A": {"pick": "B1"}}}]}]}, "pas été proposé"),
        ({"imposed": [{"round": 1, "team": "A", "opponent": "A"}]}, "appariée deux fois"),
        ({"options": {"bye_points": 30}}, "au plus 20"),
    ],
)
def test_an_inconsistent_position_is_refused_in_french(fields, cause):
    with pytest.raises(InputError, match=cause):
        GAME.load(registered() | fields)


def test_t1_the_status_gives_the_schedule_and_the_rules_of_the_table():
    shown = repr(GAME.status(playing("snots", first_day="Samedi 6 octobre"), PUBLIC))
    assert "['Samedi 6 octobre', '12 h 30', 'Ronde 2 : Trois objectifs']" in shown
    assert "test de Commandement" in shown


def test_the_standings_are_a_table():
    table = GAME.standings(tournament("AB", [finished("AB", (8.5, 13))]))
    assert table.rows == [["1", "B", "13", "13", "52", "9"], ["2", "A", "9", "9", "34", "13"]]


def any_order(chance, position):
    player, mate = (chance.choice([*position.players, "Nobody"]) for _ in range(2))
    one, two = (chance.choice([*position.teams, "Z"]) for _ in range(2))
    number, table = chance.randint(1, 6), {"player": player, "round": chance.choice([None] * 5 + [1, 2])}
    return chance.choice(
        [
            *[o.DrawLots(team=one)] * 6,
            *[o.GameScore(**table, points=(20, 5))] * 6,
            *results(chance, table),
            o.FirstArmy(team=one, player=player),
            o.Offer(team=one, players=(player, mate)),
            o.Pick(team=one, player=player),
            o.Pair(team=one, opponent=chance.choice([two, None]), round=chance.choice([number, position.round or 1])),
            o.Penalty(team=one, points=number),
            o.Withdraw(team=one) if chance.random() < 0.1 else o.Start(),
            team(one, player, mate, f"x{number}", f"y{number}"),
        ]
    )


def results(chance, table):
    number = chance.randint(0, 7)
    objective = chance.choice(["control", "rout", "massacre", "primary"])
    return [
        o.Result(**table, objective=objective, outcome=chance.choice(["win", "draw"])),
        o.ObjectiveRoll(**table, die=chance.choice([None, number])),
        o.EndRoll(**table, turn=chance.randint(4, 6)),
        o.Bravoure(**table, points=(number, 3)),
        o.Snots(**table, held=(number, 0), killed=(0, 1)),
        o.Confirm(**table),
        o.Dispute(**table),
        o.Forfeit(**table),
    ]


@pytest.mark.parametrize("seed", range(8))
def test_any_orders_at_all_leave_a_valid_position_that_can_be_shown(seed):
    chance = random.Random(seed)
    position = tournament("ABCDE"[: 3 + seed % 3]) if seed else drafting()
    for _ in range(40):
        said = [(chance.choice(["Orga", *position.players][::2]), any_order(chance, position)) for _ in range(12)]
        for author, order in said:
            assert GAME.canonical(position, order)
            assert GAME.load_order(order.to_json()) == order
            GAME.admit(position, author, [], order)
            GAME.notes(position, author, [order], order)
        outcome = step(position, *said, force=True)
        position = outcome.after
        assert GAME.summary(outcome, Reading()).blocks
        assert all(line["message"] for line in GAME.results(outcome, MJ))
        assert GAME.status(position, PUBLIC).blocks
        assert GAME.step(position).awaited or position.closed
        GAME.load(GAME.view(position, PUBLIC))
