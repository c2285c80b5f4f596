"""Damaged exports: each is refused in French, or gives a game whose every page and route still answers."""

import json

import pytest

from tests.fuzz.mutations import Trials, altered, chances, is_french
from tests.releases.games import RELEASES, read
from tests.stored import home  # noqa: F401
from tests.web.roles import bearing, client


def damaged(chance, export):
    """Each kind of entry is as likely to be hit as the state, however rare it is in the log."""
    kind = chance.choice(["state", *sorted({entry["kind"] for entry in export["log"]})])
    if kind == "state":
        return export | {"state": altered(chance, export["state"])}
    log = list(export["log"])
    index = chance.choice([index for index, entry in enumerate(log) if entry["kind"] == kind][-3:])
    log[index : index + 1] = [altered(chance, log[index])] * chance.choice((0, 1, 1, 1, 1, 1, 1, 2))
    return export | {"log": log}


def replies(web, export):
    yield (imported := web.post("/api/v1/games/import", content=json.dumps(export)))
    if imported.is_success:
        keys = imported.json()
        game, mj = f"/api/v1/games/{keys['id']}", bearing(keys["tokens"]["mj"])
        turn = web.get(game).json().get("turn", 1)
        past = f"/turns/{turn - 1}"
        for path in ("/log", "/turns", "/messages", "/cases", f"{past}/resolution", f"{past}/map.svg"):
            yield web.get(game + path, headers=mj)
        for page in ("/mj", f"/mj/tours/{turn - 1}"):
            web.get(f"/parties/{keys['id']}{page}", headers={"Cookie": f"nlgm_mj={keys['tokens']['mj']}"})
        yield web.post(f"{game}{past}/undo", json={"reopen": False}, headers=mj)
        yield web.post(f"{game}{past}/resolve", json={"force": True}, headers=mj)


@pytest.mark.usefixtures("home")
@pytest.mark.parametrize("key", ["rr", "anneau"])
def test_imports(key):
    trials, export = Trials(), json.loads(read(max(RELEASES.glob(f"*/{key}.nlgm.json.gz"))))
    with client() as web:
        for number, chance in enumerate(chances(key, 3)):
            with trials.of(f"round {number}"):
                for reply in replies(web, damaged(chance, export)):
                    assert reply.is_success or (reply.is_client_error and is_french(reply.json()["message"])), (
                        reply.text
                    )
    trials.check()
