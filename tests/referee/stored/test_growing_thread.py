"""Games played in turn, as an MJ keeps them: the whole thread is pasted again before each step, with its summaries."""

from functools import cache

import pytest

from nlgm.files import DEMOS, read_data
from nlgm.games.tournoi.game import GAME
from nlgm.referee.demos import play_demo
from nlgm.referee.intake import PostsBody
from nlgm.referee.stored import feeding
from nlgm.referee.stored.halle import halle
from nlgm.report.writers.text import as_text
from tests.games.anneau.test_whole_game import JO, MJ, PL, POSTS
from tests.stored import Table


def keep(table, steps, dated):
    thread = []

    def write(author, text):
        hour, minute = divmod(len(thread), 60)
        header = f"Message par {author} » 04 mars 2030, {13 + hour}:{minute:02}" if dated else f"\n{author} :"
        thread.append(f"{header}\n{text}\n" + "Haut\n" * dated)

    mj = halle(table.mj).mj
    write(mj, "Bienvenue !")
    for posts in steps:
        for post in posts:
            write(*post)
        feeding.feed(table.mj, PostsBody(thread="".join(thread)))
        reading = table.desk.reading
        assert [each.message for each in (*reading.questions, *reading.rejected)] == []
        assert {given.author for given in reading.orders} == {author for author, _ in posts}, posts
        summary = as_text(table.resolve(confirming=True).summary)
        write(mj, summary if dated else "C'est noté.")
    return halle(table.public)


@pytest.mark.parametrize("dated", [True, False], ids=["forum", "digest"])
def test_a_war_of_the_ring_is_kept_to_its_end(time, dated):
    table = Table(game="anneau", players={PL: "Peuples Libres", JO: "Ombre"}, mj=MJ, options={"reported_dice": True})
    steps = []
    for post in POSTS:
        if post[0] == MJ:
            steps[-1].append(post)
        else:
            steps.append([post])
    assert keep(table, steps, dated).over


@cache
def tournament_steps():
    return [[(post.author, post.text) for post in step.resolution.reading.posts] for step in play_demo(GAME)]


@pytest.mark.parametrize("dated", [True, False], ids=["forum", "digest"])
def test_a_tournament_is_kept_to_its_end(time, dated):
    assert keep(Table(position=read_data(DEMOS / "tournoi" / "position.json")), tournament_steps(), dated).over
