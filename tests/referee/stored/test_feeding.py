from datetime import timedelta

from nlgm.referee.intake import PostsBody
from nlgm.referee.stored import feeding, management, orders
from nlgm.referee.stored.seat import seat
from nlgm.referee.stored.state import Settings
from tests.stored import START, Table, refused

DEADLINE = START + timedelta(days=1)


def paste(table, text):
    return [delivery.status for delivery in feeding.feed(table.mj, PostsBody(thread=text))]


def texts(history):
    return [(version.text, version.status) for version in history.versions]


def test_each_post_gets_its_status_and_counts_once(table):
    posts = [("1", "ana", "J'épargne 2"), ("2", "Badaud", "Je pille Ana"), ("3", "", "bravo")]
    assert table.post(*posts) == ["new", "spectator", "unsigned"]
    assert table.post(*posts) == ["known"] * 3
    assert table.orders == [("Ana", "J'épargne 2")]
    assert table.desk.strangers == ["Badaud"]


def test_overlapping_pastes_count_each_post_once(table):
    first = "Ana :\nJ'épargne 1\n\nBea :\nJ'épargne 2\n\n"
    assert paste(table, first) == ["new", "new"]
    assert paste(table, first + "Cid :\nJ'épargne 3") == ["known", "known", "new"]
    assert len(table.orders) == 3


def test_a_silent_edit_keeps_both_versions_and_may_be_edited_back(table):
    for target, status in (("Bea", "new"), ("Cid", "edited"), ("Bea", "edited")):
        assert table.post(("1", "Ana", f"Je pille {target}")) == [status]
        assert table.orders == [("Ana", f"Je pille {target}")]
    assert [status for _, status in texts(table.desk.histories[0])] == ["replaced", "replaced", "standing"]


def test_pages_fed_out_of_order_are_read_in_the_order_of_their_dates(table):
    table.post(("9", "Ana", "Je pille Cid", "2030-03-04T10:00"))
    table.post(("2", "Ana", "Je pille Bea", "2030-03-04T09:00"))
    assert table.orders == [("Ana", "Je pille Cid")]


def test_a_post_of_a_resolved_turn_is_not_replayed_however_old(table):
    table.post(("1", "Ana", "J'épargne 2"))
    for _ in range(3):
        table.resolve()
        assert table.post(("1", "Ana", "J'épargne 2")) == ["earlier_turn"]
        assert table.orders == []


def test_an_edit_of_an_old_post_waits_for_the_mj_with_both_versions(table):
    table.post(("1", "Ana", "J'épargne 2"))
    table.resolve()
    assert table.post(("1", "Ana", "J'épargne 5")) == table.post(("1", "Ana", "J'épargne 6")) == ["set_apart"]
    [waiting] = table.desk.set_apart
    assert texts(waiting) == [("J'épargne 2", "earlier"), ("J'épargne 5", "replaced"), ("J'épargne 6", "waiting")]
    assert table.orders == []
    feeding.admit(table.mj, waiting.versions[-1].id)
    assert table.orders == [("Ana", "J'épargne 6")]


def test_a_post_first_met_after_its_turn_was_resolved_is_not_played_in_the_next(table, time):
    time.wait(hours=2)
    table.resolve()
    time.wait(hours=2)
    posts = ("1", "Ana", "J'épargne 1", "2030-03-04T14:00"), ("2", "Bea", "J'épargne 2", "2030-03-04T15:30")
    assert table.post(*posts) == ["earlier_turn", "new"]


def test_an_old_thread_can_be_caught_up_turn_by_turn(table):
    table.post(("5", "Ana", "J'épargne 1", "2008-03-03T14:00"))
    table.resolve()
    posts = ("4", "Cid", "J'épargne 3", "2008-03-02T14:00"), ("6", "Bea", "J'épargne 2", "2008-03-04T14:00")
    assert table.post(*posts) == ["earlier_turn", "new"]


def test_late_posts_and_edits_are_set_apart_until_admitted(time):
    table = Table(deadline=DEADLINE)
    table.post(("1", "Ana", "Je pille Bea"))
    time.wait(days=2)
    late = [("1", "Ana", "Je pille Cid"), ("2", "Bea", "J'épargne 1", "2030-03-05T12:30"), ("3", "Cid", "J'épargne 3")]
    assert table.post(*late) == ["late", "new", "late"]
    assert table.orders == [("Ana", "Je pille Bea"), ("Bea", "J'épargne 1")]
    assert table.desk.attendance["Cid"] == "set_apart"
    edit, post = table.desk.set_apart
    feeding.admit(table.mj, edit.versions[-1].id)
    feeding.admit(table.mj, post.versions[-1].id, False)
    assert (table.orders, table.desk.set_apart) == ([("Ana", "Je pille Cid"), ("Bea", "J'épargne 1")], [])


def test_a_player_cannot_backdate_and_a_later_deadline_lets_them_in(time):
    table = Table(deadline=DEADLINE)
    time.wait(days=2)
    assert table.post(("1", "Ana", "J'épargne 1", "2030-03-04T13:00"), by=table["Ana"]) == ["late"]
    assert table.post(("1", "Bea", "J'épargne 2"), by=table.mj) == ["new"]
    management.move_deadline(table.mj, START + timedelta(days=5))
    assert len(table.orders) == 2


def test_a_private_only_game_leaves_public_posts_out(time):
    table = Table(settings=Settings(private_only=True))
    assert table.post(("1", "Ana", "Je pille Bea")) == ["set_apart"]
    feeding.take_private_message(table.mj, "ana", "Je pille Cid")
    assert table.orders == [("Ana", "Je pille Cid")]


def test_a_public_post_does_not_silently_replace_private_orders(table):
    orders.submit(table["Ana"], "Je pille Cid")
    table.post(("1", "Ana", "Je pille Bea"))
    assert table.orders == [("Ana", "Je pille Cid")]
    assert [question.code for question in table.desk.reading.questions] == ["public_over_private"]


def test_a_private_message_counts_once_but_a_player_may_go_back_to_it(table):
    sent = [feeding.take_private_message(table.mj, "Ana", f"Je pille {n}").status for n in ("Bea", "Bea", "Cid", "Bea")]
    assert (sent, table.orders) == (["new", "known", "new", "new"], [("Ana", "Je pille Bea")])


def test_a_deleted_post_is_withdrawn_and_only_the_mj_s_withdrawal_lasts(table):
    post = ("1", "Ana", "J'épargne 1")
    table.post(post)
    assert (feeding.withdraw(table.feed, "1").status, table.orders) == ("withdrawn", [])
    assert table.post(post) == ["edited"]
    feeding.withdraw(table.mj, "1")
    assert (table.post(post), table.orders) == (["withdrawn"], [])


def test_nobody_can_overwrite_withdraw_or_probe_the_private_post_of_another(table):
    table.post(("1", "Ana", "J'épargne 7"), by=table["Ana"])
    refused("forbidden", table.post, ("1", "Ana", "J'épargne 1"), by=table["Bea"])
    for intruder in (table["Bea"], table.feed):
        refused("not_found", feeding.withdraw, intruder, "1")
    assert table.post(("1", "Bea", "J'épargne 7"), by=table["Bea"]) == ["new"]
    assert [post.id for post in orders.current_orders(table["Bea"]).reading.posts] == ["1"]
    assert table.post(("1", "Cid", "J'épargne 7")) == ["new"]
    assert [author for author, _ in table.orders] == ["Ana", "Bea", "Cid"]


def test_a_player_may_use_an_id_again_next_turn_but_a_retry_plays_nothing(table):
    table.post(("1", "Ana", "J'épargne 1"), by=table["Ana"])
    table.resolve()
    assert table.post(("1", "Ana", "J'épargne 1"), by=table["Ana"]) == ["earlier_turn"]
    assert table.post(("1", "Ana", "J'épargne 2"), by=table["Ana"]) == ["new"]


def test_a_check_follows_the_player_s_other_posts_and_stores_nothing(table):
    table.post(("1", "Ana", "Je pille Bea. J'épargne 1"))
    before = table.mj.read().ledger.length
    checked = orders.check(table["Ana"], "Je pille Cid")
    assert [given.canonical for given in checked.orders.reading.orders] == ["J'épargne 1", "Je pille Cid"]
    assert (checked.orders.reading.orders[1].post, table.mj.read().ledger.length) == (checked.post, before)


def test_a_submission_replaces_the_last_one_unless_it_is_added(table):
    first = orders.submit(table["Ana"], "J'épargne 1")
    assert orders.submit(table["Ana"], "J'épargne 1").number == first.number
    orders.submit(table["Ana"], "J'épargne 2")
    receipt = orders.submit(table["Ana"], "J'épargne 3", add=True)
    assert table.orders == [("Ana", "J'épargne 2"), ("Ana", "J'épargne 3")]
    assert receipt.orders.lines == table.desk.lines
    assert seat(table["Ana"]).text == "J'épargne 3"
    refused("wrong_turn", orders.submit, table["Ana"], "J'épargne 4", turn=2)


def test_submitting_the_same_words_again_makes_them_the_last_word(table):
    orders.submit(table["Ana"], "Je pille Bea")
    feeding.take_private_message(table.mj, "Ana", "Je pille Cid")
    orders.submit(table["Ana"], "Je pille Bea")
    assert table.orders == [("Ana", "Je pille Bea")]


def test_a_player_cannot_bury_the_desk(table):
    flood = [(str(n), "Ana", "bla") for n in range(feeding.MAX_PLAYER_VERSIONS + 1)]
    refused("too_large", table.post, *flood, by=table["Ana"])
    assert table.desk.histories == []
