from datetime import datetime

import pytest

from nlgm.forum.thread import read_posts
from nlgm.forum.turns import compare, split_turn
from tests.support import thread

NAMES = ["Aldric", "Rollon"]


@pytest.mark.parametrize(
    ("title", "notice", "earlier"),
    [
        ("Printemps 1452", "Le printemps 1452 est ouvert !", 2),
        ("Printemps 1452", "[b]Automne 1451 : résultats[/b]", 2),
        ("Printemps 1452, replis", "Printemps 1452 : résultats", 2),
        ("Journée 6", "Chronique de la journée 5", 2),
        ("Printemps 1452", "Rappel : le printemps 1452 est ouvert jusqu'à dimanche.", 0),
        ("Journée 6", "Les résultats de la journée 5 arrivent demain.", 0),
    ],
)
def test_a_turn_starts_at_its_announcement_or_at_the_last_summary(title, notice, earlier):
    posts = thread(("MJ", "Bienvenue"), ("Aldric", "avant"), ("MJ", notice), ("Aldric", "après"))
    split = split_turn(posts, title, players=NAMES)
    assert (split.earlier, split.current) == (posts[:earlier], posts[earlier:])


def test_a_player_cannot_start_a_turn():
    posts = thread(("Aldric", "ordre"), ("Rollon", "Le printemps 1452 est ouvert"))
    assert not split_turn(posts, "Printemps 1452", players=NAMES).earlier


def test_overlapping_pastes_count_once_and_show_an_edit():
    first = read_posts(
        "Aldric — Aujourd'hui à 10:00\nun\nRollon — Aujourd'hui à 11:00\ndeux", NAMES, now=datetime(2026, 1, 1)
    )
    later = "Aldric — Hier à 10:00\nun\nRollon — Hier à 11:00\ntrois\nAldric — Aujourd'hui à 9:00\nun"
    arrivals = compare(read_posts(later, NAMES, now=datetime(2026, 1, 2)), first)
    assert arrivals.same == first[:1]
    assert [(edit.before.text, edit.after.text) for edit in arrivals.edits] == [("deux", "trois")]
    assert [post.text for post in arrivals.new] == ["un"]


def test_an_undated_repeat_of_last_turn_is_asked_about():
    posts = read_posts("Aldric :\nordre", NAMES)
    (again,) = compare(posts, posts, closed={posts[0].id}).new
    assert again.doubtful == ((0, 5),)
    assert compare(posts, [*posts, again], closed={posts[0].id}).same == [again]


def test_a_post_made_a_hundred_times_is_known_by_its_place():
    text = "".join(f"Aldric :\nordre {number}\n\nRollon :\nvu\n\n" for number in range(100))
    known = read_posts(text, NAMES)
    arrivals = compare(read_posts(text + "Aldric :\nfin", NAMES), known, closed={post.id for post in known})
    assert (arrivals.same, [post.text for post in arrivals.new]) == (known, ["fin"])
