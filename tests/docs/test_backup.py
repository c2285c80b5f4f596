"""The commands of the hosting page's table run as they are written, in their order."""

import re

import pytest

from nlgm.cli import main
from tests.docs.manual import table
from tests.stored import Table, home  # noqa: F401


@pytest.mark.usefixtures("home")
def test_each_command_of_backup_and_recovery(tmp_path, monkeypatch, capsys):
    here, elsewhere = str(tmp_path / "ici"), str(tmp_path / "ailleurs")
    monkeypatch.setenv("NLGM_HOME", here)
    game = Table().keys.id
    values = {"ID": game, "FOLDER": str(tmp_path / "dossier"), "FILE": str(tmp_path / "partie.json")}
    printed = ""
    for command, _ in table("docs/hosting.md", "Command", "Does"):
        monkeypatch.setenv("NLGM_HOME", elsewhere if "--keep-links" in command else here)
        assert main([values.get(word, word) for word in command.strip("`").split()[1:]]) == 0, command
        printed += capsys.readouterr().out
    assert game in printed
    assert len(set(re.findall(r"/mj#\S+", printed))) == 2, "one link from the import, one from the recovery"
