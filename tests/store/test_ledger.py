import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import exc, text

from nlgm.store.database import UnavailableError
from nlgm.store.ledger import Row, Store
from nlgm.store.tables import metadata


@pytest.fixture
def store(tmp_path):
    store = Store(f"sqlite:///{tmp_path / 'games.db'}")
    store.create("g", {"n": 0}, [Row(1, "note", {"text": "\0\ud800é"})])
    return store


def add(ledger, once=None):
    ledger.state = {"n": ledger.state["n"] + 1}
    ledger.added.append(Row(1, "note", ledger.state, once=once))


def test_the_migrations_give_the_declared_tables(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_reader_keeps_seeing_the_game_as_it_found_it(store):
    ledger = store.read("g")
    store.change("g", add)
    assert (ledger.state, [row.data for row in ledger.rows()]) == ({"n": 0}, [{"text": "\0\ud800é"}])


def test_work_that_loses_a_race_is_done_again_on_the_new_state(store):
    seen = []

    def work(ledger):
        seen.append(ledger.state["n"])
        if len(seen) == 1:
            store.change("g", add)
        add(ledger)

    store.change("g", work)
    assert (seen, store.read("g").state) == ([0, 1], {"n": 2})


def test_the_database_refuses_to_do_twice_what_happens_once(store):
    store.change("g", lambda ledger: add(ledger, "turn 1"))
    with pytest.raises(exc.IntegrityError):
        store.change("g", lambda ledger: add(ledger, "turn 1"))
    assert store.read("g").state == {"n": 1}


def test_a_database_of_a_later_release_is_left_alone(store):
    with store.engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(UnavailableError, match="plus récente"):
        Store(str(store.engine.url))


@pytest.mark.parametrize("address", ["n'importe quoi", "mysql://x/y", "sqlite:///{}"])
def test_a_database_that_cannot_be_used_is_named_as_such(tmp_path, address):
    (tmp_path / "texte").write_text("pas une base " * 99)
    with pytest.raises(UnavailableError):
        Store(address.format(tmp_path / "texte"))


def test_a_ledger_that_lost_a_race_can_still_be_read_afterwards(store):
    def work(ledger):
        if ledger.length == 1:
            store.change("g", add)
        add(ledger)
        return ledger

    assert len(store.change("g", work).rows()) == 2
