"""The short cut for the rules' own format must give just what the full reader gives."""

import random
from collections import Counter

import pytest

from nlgm.games.diplomacy.reading.formal import read_formal
from nlgm.referee.reading import read_thread
from tests.support import load, thread


def random_line(position, unit, rng):
    board = position.board
    near = rng.choice(board.territories[unit.at].borders)
    other = rng.choice([position.standing[at] for at in board.territories[near].borders if at in position.standing])
    name, kind = board.name_of, lambda who: who.kind if position.naval else "GA"
    hold, go, support, going = ("tient", "-", "S", "-") if position.naval else FRENCH
    far = rng.choice([near] * 8 + [rng.choice(board.territories[near].borders)])
    deeds = [hold, f"{go} {name(far)}", f"{support} {kind(other)} {name(other.at)}"]
    deeds += [f"{deeds[2]} {going} {name(near)}", f"C A {name(other.at)} - {name(near)}"][: 1 + position.naval]
    deeds.append(f"{deeds[2]} {'tient' if position.naval else 'qui reste sur place'}")
    return f"{kind(unit)} {name(unit.at)} {rng.choice([*deeds, *deeds[1:3]])}"


FRENCH = ("reste sur place", "va à", "soutient", "qui va à")


@pytest.mark.parametrize("name", ["rr-1452", "diplomacy-1903"])
def test_the_short_cut_agrees_with_the_full_reader(name):
    game, position = load(name)
    rng, taken = random.Random(1452), Counter()
    for _ in range(400):
        author, power = rng.choice(sorted(position.players.items()))
        units = position.units_of(power)
        lines = [random_line(position, unit, rng) for unit in rng.sample(units, min(len(units), rng.randint(2, 4)))]
        text = "".join(line + rng.choice(["\n", "\n", ".\n", "\r\n", " \n\n"]) for line in lines)
        if read_formal(position, author, text):
            posts = thread((author, text))
            reading = read_thread(game, position, posts)
            assert reading == read_thread(game, position, posts, trace=[]), text
            taken.update(orders=len(reading.orders), questions=len(reading.questions), rejected=len(reading.rejected))
    assert taken["orders"] > 200
    assert taken["questions"] and taken["rejected"]


@pytest.mark.parametrize("still", ["qui reste sur place", "en défense"])
@pytest.mark.parametrize("greeting", ["", "Bonsoir !\n"])
def test_a_support_said_to_be_for_a_hold_stands_with_a_warning_when_the_unit_moves(still, greeting):
    game, position = load("rr-1452")
    text = f"{greeting}GA Guéret va à Poitiers\nGA Limoges soutient GA Guéret {still}"
    reading = read_thread(game, position, thread(("Aldric", text)))
    assert not reading.questions
    assert (reading.orders[1].order.to, reading.orders[1].notes[0].code) == (None, "support_unmatched")
