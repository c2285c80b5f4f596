import pytest
from typer.testing import CliRunner

from nlgm.cli.games import games
from nlgm.referee.stored import decisions
from nlgm.referee.stored.access import Access
from nlgm.referee.stored.amending import Answer
from nlgm.referee.stored.halle import whoami
from tests.stored import Table, home, refused  # noqa: F401

pytestmark = pytest.mark.usefixtures("home")


def run(*arguments):
    return CliRunner().invoke(games, list(map(str, arguments)), catch_exceptions=False).output


def test_a_backup_restores_elsewhere_with_everyone_s_links(tmp_path, monkeypatch):
    monkeypatch.setenv("NLGM_HOME", str(tmp_path / "ici"))
    table = Table()
    table.post(("1", "Ana", "Je pille Bea"))
    assert "1 partie sauvegardée" in run("backup", tmp_path / "sauvegarde")
    monkeypatch.setenv("NLGM_HOME", str(tmp_path / "ailleurs"))
    assert "Aucune partie" in run("list")
    run("import", tmp_path / "sauvegarde", "--keep-links")
    assert (table.keys.id in run("list"), table.orders) == (True, [("Ana", "Je pille Bea")])


def test_an_export_imports_with_new_links(tmp_path):
    run("export", Table().keys.id, tmp_path / "partie.json")
    assert run("import", tmp_path / "partie.json").count("/joueur#") == 3


def test_the_host_recovers_a_lost_mj_link():
    table = Table()
    token = run("recover", table.keys.id).strip().partition("#")[2]
    assert whoami(Access(table.keys.id, token)) == ("mj", None)
    refused("unauthorized", whoami, table.mj)


def test_settled_questions_are_written_as_a_corpus(tmp_path):
    table = Table()
    table.post(("1", "Ana", "Je pille Zed"))
    decisions.settle(table.mj, table.line("question"), Answer(dismiss=True))
    assert "1 cas écrit" in run("cases", table.keys.id, tmp_path)
    assert len(list(tmp_path.glob("positions/*.position.json"))) == 1
