from nlgm.referee.stored import decisions, management, orders, resolving
from nlgm.referee.stored.amending import Answer
from nlgm.referee.stored.cases import settled_cases
from nlgm.referee.stored.messages import ready_messages
from nlgm.report.writers import as_text
from tests.stored import POSITION, Table, refused


def settle(table, kind, index=0, **answer):
    decisions.settle(table.mj, table.line(kind, index), Answer(**answer))


def test_a_question_is_settled_by_a_choice_a_typed_order_or_not_an_order(table):
    table.post(("1", "Ana", "Je pille Zed"), ("2", "Bea", "Je pille Zed"), ("3", "Cid", "Je pille Zed"))
    last = table.line("question", 2)
    settle(table, "question", choice=1)
    refused("unclear_order", settle, table, "question", text="bonjour")
    settle(table, "question", text="J'épargne 4")
    decisions.settle(table.mj, last, Answer(dismiss=True))
    assert (table.orders, table.desk.reading.questions) == ([("Ana", "Je pille Cid"), ("Bea", "J'épargne 4")], [])
    refused("stale", decisions.settle, table.mj, last, Answer(dismiss=True))


def test_an_edit_never_inherits_a_decision(table):
    table.post(("1", "Ana", "Je pille Zed"))
    asked = table.line("question")
    settle(table, "question", choice=0)
    table.post(("1", "Ana", "Je pille Zoe"))
    assert (table.orders, [ruling.lapsed for ruling in table.desk.rulings]) == ([], [True])
    refused("stale", decisions.settle, table.mj, asked, Answer(choice=0))


def test_amending_one_order_of_a_sentence_spares_its_other_orders_and_questions(table):
    table.post(("1", "Ana", "J'épargne 1 et 2 et 50 et je pille Zed"))
    settle(table, "order", dismiss=True, reason="Demandé par le joueur")
    reading = table.desk.reading
    assert (table.orders, len(reading.questions), len(reading.rejected)) == ([("Ana", "J'épargne 2")], 1, 1)
    settle(table, "rejected", overrule=True, reason="Exception")
    settle(table, "question", choice=0)
    assert sorted(text for _, text in table.orders) == ["J'épargne 2", "J'épargne 50", "Je pille Bea"]
    assert not table.desk.reading.questions


def test_touching_an_accepted_order_or_overruling_needs_a_reason(table):
    table.post(("1", "Ana", "Je pille Bea. J'épargne 50"))
    refused("reason_needed", settle, table, "order", text="Je pille Cid")
    refused("reason_needed", settle, table, "rejected", overrule=True)
    settle(table, "order", text="Je pille Cid", reason="Coquille")
    settle(table, "rejected", choice=0)
    assert table.orders == [("Ana", "Je pille Cid"), ("Ana", "J'épargne 9")]
    [change, _] = orders.current_orders(table["Ana"]).rulings
    assert change.message == "L'ordre « Je pille Bea » est remplacé par « Je pille Cid »."
    assert orders.current_orders(table["Bea"]).rulings == []
    decisions.retract(table.mj, change.id)
    assert table.orders[0] == ("Ana", "Je pille Bea")


def test_an_ignored_line_or_any_words_can_become_an_order(table):
    table.post(("1", "Ana", "hier je pille Bea. Un sou de côté."))
    settle(table, "ignored", text="Je pille Bea")
    version = table.desk.histories[0].versions[0].id
    decisions.amend_words(table.mj, version, (19, 33), Answer(text="J'épargne 1"))
    assert table.orders == [("Ana", "Je pille Bea"), ("Ana", "J'épargne 1")]
    refused("invalid_input", decisions.amend_words, table.mj, version, (19, 999), Answer(dismiss=True))


def test_an_order_entered_outside_any_post_can_be_cancelled_alone(table):
    decisions.add_order(table.mj, "bea", Answer(text="J'épargne 1 et 2"))
    settle(table, "order", dismiss=True, reason="Erreur")
    assert table.orders == [("Bea", "J'épargne 2")]


def test_an_alias_is_kept_for_the_rest_of_the_game(table):
    table.post(("1", "Ana", "Je pille Zed"))
    settle(table, "question", choice=1, keep_alias=True)
    table.resolve()
    table.post(("2", "Bea", "Je pille Zed"))
    assert table.orders == [("Bea", "Je pille Cid")]
    management.forget_alias(table.mj, "Zed")
    assert table.orders == []


def test_a_forum_name_or_an_unsigned_post_can_be_given_to_a_player(table):
    table.post(("1", "Anna2", "J'épargne 1"), ("2", "", "J'épargne 2"), ("3", "", "J'épargne 3"))
    management.tie_name(table.mj, "Anna2", "Ana")
    refused("unknown_player", settle, table, "question", text="J'épargne 2")
    management.attribute_post(table.mj, "2", "Bea")
    settle(table, "question", dismiss=True)
    assert (table.orders, table.desk.reading.questions) == ([("Ana", "J'épargne 1"), ("Bea", "J'épargne 2")], [])
    management.tie_name(table.mj, "anna2", None)
    assert table.orders == [("Bea", "J'épargne 2")]
    refused("conflict", management.tie_name, table.mj, "bea", "Ana")


def test_a_ruling_that_the_rules_ask_for_is_settled_like_a_question(table):
    table.post(("1", "Ana", "Je pille Bea"), ("2", "Bea", "Je pille Ana"))
    [ruling] = resolving.preview(table.mj).questions
    assert refused("open_questions", table.resolve).lines == [ruling]
    decisions.settle(table.mj, ruling.id, Answer(choice=0))
    assert not table.resolve().resolved.forced


def test_a_resignation_is_confirmed_before_it_is_played(table):
    table.post(("1", "Ana", "J'abandonne"))
    refused("unconfirmed", table.resolve)
    decisions.confirm(table.mj, table.desk.unconfirmed[0])
    assert table.resolve().resolved.after["out"] == ["Ana"]


def test_a_free_roll_goes_through_the_desk_like_any_order(table):
    table.post(("1", "Ana", "Je lance 2d6"))
    settle(table, "order", text="Je lance 3d6", reason="Trois dés")
    assert [len(roll.faces) for roll in table.resolve().published.rolls] == [3]


def test_settled_questions_become_corpus_cases(table):
    table.post(("1", "Ana", "Je pille Zed"), ("2", "Bea", "J'épargne 1"))
    settle(table, "question", choice=0)
    table.resolve()
    found = settled_cases(table.mj)
    [case] = found.cases
    assert (case["author"], case["text"], case["orders"]) == (
        "Ana",
        "Je pille Zed",
        [{"type": "raid", "target": "Bea"}],
    )
    assert found.positions[case["position"]] == POSITION


def test_messages_that_may_tell_a_secret_go_to_their_player_alone(time):
    table = Table(position=POSITION | {"players": dict.fromkeys(["Ana", "Bea", "Cid", "Eve"], 0), "hiding": ["Cid"]})
    orders.submit(table["Bea"], "Je passe mon tour")
    orders.submit(table["Eve"], "J'épargne 1 et 50. Je pille Zed")
    ready = ready_messages(table.mj)
    assert [message.to for message in ready.reminders] == [None, "Bea", "Cid"]
    assert "J'attends encore les ordres d'Ana." in as_text(ready.reminders[0].document)
    assert [message.to for message in ready.questions.values()] == ["Eve"]
    understood = as_text(ready.understood["Eve"].document)
    assert all(words in understood for words in ("J'épargne 1", "Qui est « Zed » ?", "écrire « J'épargne 9 »"))
