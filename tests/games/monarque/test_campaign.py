from nlgm.files import DEMOS, read_data
from nlgm.games.monarque.game import GAME
from tests.games.monarque import campaign
from tests.games.monarque.support import Played, step


def test_the_campaign_ends_on_day_20_with_every_order_carried_out():
    position, played = campaign.opening(), Played([])
    for number, posts in enumerate(campaign.STEPS, 1):
        assert not GAME.step(position).over
        entries = [(author, *orders) for author, _, orders in posts]
        played.steps += step(position, *entries, dice=campaign.dice(number)).steps
        position = played.after
    assert (position.day, position.winners) == (20, [campaign.A, campaign.Y])
    assert GAME.step(position).over
    assert played.failures == []
    assert played[campaign.R].dead
    assert "Mahaut d'Aubeterre et Ysabeau de Montclair remportent la partie, avec 26 territoires !" in played.summary


def test_the_demo_starts_from_the_opening_position():
    assert GAME.load(read_data(DEMOS / "monarque" / "position.json")) == campaign.opening()
