import json
from datetime import UTC, datetime, timedelta
from datetime import time as hour

import pytest
from sqlalchemy import event

from nlgm.files import DEMOS
from nlgm.games.dice import commitment, face
from nlgm.games.registry import GAMES
from nlgm.referee.stored import archive, clock, feeding, history, management, orders, resolving
from nlgm.referee.stored.access import Access, store
from nlgm.referee.stored.creation import create_demo
from nlgm.referee.stored.halle import halle
from nlgm.referee.stored.state import Settings
from nlgm.referee.stored.undoing import undo
from nlgm.report.writers import as_text
from tests import raid
from tests.stored import POSITION, START, Table, refused


def test_a_preview_shows_the_very_turn_that_is_played_and_changes_nothing(table):
    table.post(("1", "Ana", "Je pille Bea"))
    seen = resolving.preview(table.mj)
    assert resolving.preview(table.mj) == seen
    assert list(table.resolve(mark=seen.mark).resolved.rolls) == seen.resolution.rolls


def test_resolving_is_refused_when_the_orders_changed_since_the_preview(table):
    mark = resolving.preview(table.mj).mark
    orders.submit(table["Ana"], "Je pille Bea")
    refused("stale", table.resolve, mark=mark)


def test_the_past_is_neither_read_nor_judged_again(table, monkeypatch):
    table.post(("1", "Ana", "Je pille Bea"))
    first, drawn = table.resolve(), history.past_scene(table["Ana"], 1)
    for method in ("read", "resolve", "summary", "results", "scene"):
        monkeypatch.delattr(raid.RaidGame, method)
    assert resolving.resolve(table.mj, 1) == first
    assert history.past_scene(table["Ana"], 1) == drawn != history.past_scene(table.public, 1)
    assert [line.text for line in history.record(table["Ana"], 1).lines] == ["Je pille Bea"]
    refused("wrong_turn", resolving.resolve, table.mj, 3)


def test_anyone_can_check_the_dice_and_the_hidden_ones_at_the_end(table):
    promised = halle(table.public)
    table.post(("1", "Ana", "Je pille Bea"))
    table.resolve()
    dice = history.past_turn(table.public, 1).dice
    assert (commitment(dice.secret), dice.hidden_secret) == (promised.commitment, None)
    assert [roll.faces for roll in dice.rolls] == [(face(dice.secret, "Pillage Ana", 1, 1, 1000),)]
    for player in ("Ana", "Bea"):
        management.eliminate_player(table.mj, player)
    dice = history.past_turn(table.public, 1).dice
    assert (commitment(dice.hidden_secret), len(dice.rolls)) == (promised.hidden_commitment, 4)
    refused("game_over", table.post, ("2", "Cid", "Je pille Ana"))


def test_an_undo_that_corrects_a_reading_keeps_the_orders_frozen_and_the_dice(table):
    table.post(("1", "Ana", "Je pille Bea"))
    first, following = table.resolve(), halle(table.public).commitment
    table.post(("2", "Bea", "J'épargne 2"))
    assert "les dés ne changent pas" in as_text(undo(table.mj, 1, reopen=False, reason="Mal lu"))
    refused("wrong_turn", undo, table.mj, 1, reopen=False)
    assert (history.past_turns(table.public), table.post(("3", "Cid", "Je pille Ana"))) == ([], ["late"])
    again = table.resolve()
    assert (again.resolved.rolls, len(again.resolved.left_out)) == (first.resolved.rolls, 1)
    assert (halle(table.public).commitment, table.orders) == (following, [("Bea", "J'épargne 2")])


def test_an_undo_that_reopens_draws_new_dice_says_so_and_sets_the_next_turn_s_posts_apart(table):
    table.post(("1", "Ana", "Je pille Bea"))
    first = table.resolve()
    table.post(("2", "Bea", "J'épargne 2"))
    erratum = as_text(undo(table.mj, 1, reopen=True))
    now = halle(table.public)
    assert now.commitment in erratum and now.commitment != commitment(first.published.secret)
    assert now.notices[-1].code == "turn_reopened"
    assert table.post(("3", "Cid", "J'épargne 9 et 9")) == ["new"]
    table.resolve()
    [waiting] = table.desk.set_apart
    assert (table.orders, waiting.versions[0].apart) == ([], "undone")
    feeding.admit(table.mj, waiting.versions[0].id)
    assert table.orders == [("Bea", "J'épargne 2")]


def test_a_replacement_inherits_the_seat_and_the_former_player_loses_it(table):
    table.post(("1", "Ana", "J'épargne 1"))
    table.resolve()
    table.post(("2", "Ana", "J'épargne 2"))
    zoe = Access(table.keys.id, management.replace_player(table.mj, "Ana", "Zoé"))
    assert (table.post(("3", "Ana", "J'épargne 3")), table.orders) == (["spectator"], [("Zoé", "J'épargne 2")])
    assert history.record(zoe, 1).player == "Ana"
    refused("unauthorized", halle, table["Ana"])
    undo(table.mj, 1, reopen=False)
    assert (list(halle(zoe).players), table.orders) == (["Zoé", "Bea", "Cid"], [("Zoé", "J'épargne 1")])


def test_a_corrected_position_is_logged_in_public_and_its_reason_in_private(table):
    management.correct_position(table.mj, POSITION | {"players": {"Ana": 40, "Bea": 0, "Cid": 0}}, "Ana a 40 écus")
    assert halle(table["Ana"]).position["gold"] == 40
    told = {who: " ".join(notice.message for notice in history.notices(who)) for who in (table.public, table.mj)}
    assert "corrigé" in told[table.public] and "40" not in told[table.public] and "40" in told[table.mj]


def test_an_open_turn_costs_the_same_however_many_are_behind_it(table):
    def work():
        steps = []

        def count(connection, *_):
            connection.set_progress_handler(lambda: steps.append(1) and 0, 1)

        event.listen(store().engine, "checkout", count)
        table.post((f"p{halle(table.mj).turn}", "Ana", "J'épargne 1"))
        table.resolve()
        event.remove(store().engine, "checkout", count)
        return len(steps)

    costs = [work() for _ in range(20)]
    store().engine.dispose()
    assert costs[-1] <= costs[2] * 1.1


@pytest.mark.parametrize(
    ("rhythm", "previous", "expected"),
    [
        ({"days": 2}, None, "2030-03-06T20:00"),
        ({"days": 1}, START - timedelta(hours=16), "2030-03-04T20:00"),
        ({"weekdays": [3, 6], "at": hour(23, 30)}, None, "2030-03-07T22:30"),
        ({"days": 28}, None, "2030-04-01T19:00"),
    ],
)
def test_deadlines_follow_the_rhythm_in_local_time(rhythm, previous, expected):
    found = clock.next_deadline(clock.Rhythm(**rhythm), "Europe/Paris", START, previous)
    assert found == datetime.fromisoformat(expected).replace(tzinfo=UTC)


def test_each_turn_gets_its_deadline(time):
    table = Table(settings=Settings(rhythm=clock.Rhythm(days=28), zone="America/Montreal"))
    told = clock.in_french(halle(table.public).deadline, "America/Montreal")
    assert told == "lundi 1er avril 2030 à 21 h 00 (heure de l'Est)"
    time.wait(days=29)
    table.resolve()
    assert halle(table.public).deadline == datetime(2030, 4, 30, 1, tzinfo=UTC)


@pytest.fixture
def exported(table):
    table.post(("1", "Ana", "Je pille Bea\N{NO-BREAK SPACE}! e\N{COMBINING ACUTE ACCENT}"))
    table.resolve()
    undo(table.mj, 1, reopen=False)
    table.resolve()
    orders.submit(table["Bea"], "J'épargne 2")
    return archive.parse_archive(archive.export_game(table.mj), "partie.json")


def test_a_game_imports_whole_with_new_tokens(table, exported):
    copy = Table(archive.import_game(exported))
    again = json.loads(archive.export_game(copy.mj))
    assert (again["log"], copy.desk.lines) == (json.loads(archive.export_game(table.mj))["log"], table.desk.lines)
    assert copy.resolve().resolved.after == table.resolve().resolved.after
    refused("unauthorized", halle, Access(copy.keys.id, table.keys.mj))
    assert table.keys.mj not in json.dumps(exported)


@pytest.mark.parametrize("kind", ["board", "resolved", "published", "undone"])
def test_an_export_with_a_part_missing_is_refused(exported, kind):
    exported["log"].remove(next(item for item in exported["log"] if item["kind"] == kind))
    assert "il en manque" in refused("invalid_input", archive.import_game, exported).message


def test_an_export_of_a_later_release_or_a_damaged_one_is_refused(exported):
    assert "plus récente" in refused("invalid_input", archive.import_game, exported | {"version": 2}).message
    next(item for item in exported["log"] if item["kind"] == "published")["data"]["summary"] = {"title": 3}
    refused("invalid_input", archive.import_game, exported)


@pytest.mark.parametrize("key", [key for key in GAMES if (DEMOS / key / "01.txt").exists()])
def test_every_game_s_demo_plays_exports_and_imports(home, key):
    copy = Table(archive.import_game(json.loads(archive.export_game(Table(create_demo(key, 1)).mj))))
    [turn] = history.past_turns(copy.public)
    assert turn.has_map == (halle(copy.public).scene is not None)
    assert not turn.has_map or history.past_scene(copy.public, 1).title


@pytest.mark.parametrize(
    ("zone", "name"),
    [
        ("Europe/Paris", "heure de Paris"),
        ("Europe/Brussels", "heure de Bruxelles"),
        ("Africa/Abidjan", "heure d'Abidjan"),
        ("America/New_York", "heure de New York"),
        ("UTC", "UTC"),
    ],
)
def test_a_time_zone_is_named_in_words(zone, name):
    assert clock.in_french(START, zone).endswith(f" ({name})")
