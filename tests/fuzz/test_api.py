"""Schemathesis on every route, in process, with real tokens and real ids: no 5xx, and every refusal in French."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from nlgm.referee.stored.creation import create_demo
from tests.fuzz.mutations import SCALE, SEED, is_french
from tests.stored import Table, home  # noqa: F401
from tests.support import position_data
from tests.web.roles import APP, bearing, client

SCHEMA = schemathesis.openapi.from_dict(APP.openapi())
OPERATIONS = [result.ok() for result in SCHEMA.get_all_operations()]
UPHEAVALS = ("/tokens", "/replacements", "/eliminations", "/position", "/resolve", "/undo")
DICE = st.randoms(use_true_random=True)


@pytest.fixture(scope="module")
def tables():
    """The game that the last route left fit for the next."""
    return []


def real_values(table):
    """What chance would never hit upon, by the name of the parameter or the field that takes it."""
    desk = table.desk
    players = list(table.keys.players)
    return {
        "game_id": [table.keys.id],
        "number": [desk.turn - 1, desk.turn],
        "turn": [None],
        "line": [line.id for line in desk.lines],
        "version": [version.id for history in desk.histories for version in history.versions],
        "post": [post.id for post in desk.reading.posts],
        "ruling": [ruling.id for ruling in desk.rulings],
        "player": players,
        "author": players,
        "position": [position_data("rr-1452")],
        "game": ["rr", "monarque", "tournoi"],
        "who": [None],
    }


def made_real(values, real, chance):
    if not isinstance(values, dict):
        return values
    return {
        name: chance.choice(real[name]) if real.get(name) and (name == "game_id" or chance.random() < 0.8) else value
        for name, value in values.items()
    }


@pytest.mark.usefixtures("home")
@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label.replace("/api/v1", ""))
def test_no_request_crashes_the_service(operation, tables):
    table, web = tables.pop() if tables else Table(create_demo("rr", 1)), client()
    real = real_values(table)
    player = next(iter(table.keys.players.values()))
    token = player if operation.path.endswith(("/check", "/submit")) else table.keys.mj
    modes = [GenerationMode.POSITIVE, *([GenerationMode.NEGATIVE] if operation.body else [])]

    @seed(SEED)
    @settings(max_examples=2 * SCALE, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(st.one_of(operation.as_strategy(generation_mode=mode) for mode in modes), DICE)
    def send(case, chance):
        case.path_parameters = made_real(case.path_parameters, real, chance)
        case.body = made_real(case.body, real, chance)
        request = case.as_transport_kwargs(base_url=str(web.base_url))
        content = {"json": request["json"]} if "json" in request else {"content": request.get("data") or None}
        reply = web.request(case.method, request["url"], params=request["params"], headers=bearing(token), **content)
        assert reply.status_code < 500
        if reply.is_client_error:
            assert reply.json()["code"]
            assert is_french(reply.json()["message"])

    send()
    if not operation.path.endswith(UPHEAVALS):
        tables.append(table)
