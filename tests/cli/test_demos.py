import pytest

from nlgm.cli import main
from nlgm.games.registry import GAMES, game_named
from nlgm.referee.demos import default_opening, play_demo


@pytest.mark.parametrize("key", list(GAMES))
def test_every_game_has_a_demo_that_plays_orders_and_an_opening(key):
    game = game_named(key)
    assert any(step.resolution.reading.orders for step in play_demo(game))
    assert not game.step(default_opening(game)).over


def test_the_default_demo_shows_a_doubt_and_a_refusal_and_draws_its_map(tmp_path, capsys):
    assert main(["demo", "--out", str(tmp_path)]) == 0
    out = capsys.readouterr().out
    assert "\nQuestions\n" in out
    assert "\nRefus\n" in out
    assert (tmp_path / "rr-01.png").read_bytes().startswith(b"\x89PNG")
