import subprocess
import sys

import pytest

import nlgm
from nlgm import InputError, PendingQuestionsError, Post, adjudicate, limits, parse


def said(*pairs):
    return [{"id": rank, "author": author, "text": text} for rank, (author, text) in enumerate(pairs, 1)]


def sentences(reading):
    return [order["canonical"] for order in reading["orders"]]


def test_the_public_names_are_these_and_cost_nothing_until_used():
    assert (
        " ".join(nlgm.__all__) == "Adjudication Answer InputError PendingQuestionsError Post Reading adjudicate parse"
    )
    assert all(getattr(nlgm, name) for name in nlgm.__all__)
    script = "import sys, nlgm.cli; print(*{'spacy', 'fastapi', 'sqlalchemy', 'nlgm.referee'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b""


def test_a_reading_has_the_contracts_shape(toy):
    reading = parse(toy, [Post("7", "aldric", "Je va à Blois"), Post("8", "Mahaut", "va à Mer")])
    order = {"order": {"type": "go", "to": "Blois"}, "canonical": "va à Blois"}
    assert reading["orders"] == [{"post": "7", "author": "Aldric", "span": [3, 13], **order, "notes": []}]
    (refused,) = reading["rejected"]
    assert (refused["understood"]["canonical"], refused["instead"]["canonical"]) == ("va à Mer", "va à Tours")
    assert parse(toy, reading["posts"]) == reading


def test_a_repeated_id_is_an_edit_unless_the_author_differs(toy):
    first = {"id": 1, "author": "Aldric", "text": "va à Blois"}
    assert sentences(parse(toy, [first, {**first, "id": "1", "text": "va à Tours"}])) == ["va à Tours"]
    with pytest.raises(InputError, match="même id"):
        parse(toy, [first, {**first, "author": "Mahaut"}])


def test_posts_without_ids_are_never_taken_for_edits(toy):
    posts = [{"author": "Aldric", "text": f"va à {place}"} for place in ("Blois", "Tours", "Blois")]
    assert sentences(parse(toy, posts)) == ["va à Blois"]


@pytest.mark.parametrize(
    ("posts", "cause"),
    [
        ("  ", "vide"),
        (said(("Aldric", "a" * (limits.POST_CHARACTERS + 1))), "au plus"),
        ([{"text": "a"}] * (limits.POSTS + 1), "trop d'éléments"),
        ([{"text": "a", "date": "bientôt"}], "bientôt"),
        ([{"text": "a", "chanel": "private"}], "chanel"),
        (None, "Il manque les messages"),
    ],
)
def test_bad_posts_are_refused_with_the_cause(toy, posts, cause):
    with pytest.raises(InputError, match=cause):
        parse(toy, posts)


@pytest.mark.parametrize(
    ("author", "text", "codes"),
    [
        ("Aldrik", "Bonjour", ["similar_author"]),
        ("Limousin", "Bonjour", ["similar_author"]),
        ("Firmin", "va à Blois", ["spectator_order"]),
        ("Firmin", "Belle partie !", []),
    ],
)
def test_a_stranger_raises_nothing_but_may_be_remarked(toy, author, text, codes):
    reading = parse(toy, said(("Mahaut", "Bonjour"), (author, text)))
    assert reading["orders"] == reading["questions"] == reading["rejected"] == []
    assert [remark["code"] for remark in reading["remarks"]] == codes


def test_a_thread_with_no_known_author_names_the_players(toy):
    (remark,) = parse(toy, said(("Firmin", "Bonjour")))["remarks"]
    assert "Aldric (Limousin) et Mahaut (Bourgogne)" in remark["message"]


def test_posts_of_an_earlier_turn_are_listed_and_not_played(toy, monkeypatch):
    from nlgm.forum.turns import Split

    monkeypatch.setattr("nlgm.referee.stateless.split_turn", lambda posts, *_, **__: Split(posts[:1], posts[1:], []))
    reading = parse(toy, "Aldric :\nva à Blois\n\nMahaut :\nva à Tours")
    assert (len(reading["posts"]), sentences(reading)) == (2, ["va à Tours"])
    assert [line["code"] for line in reading["ignored"] + reading["remarks"]] == ["earlier_turn"] * 2


def test_a_question_holds_the_step_until_it_is_answered_or_forced(toy):
    posts = said(("Aldric", "va quelque part"))
    with pytest.raises(PendingQuestionsError) as pending:
        adjudicate(toy, posts)
    (question,) = pending.value.reading["questions"]
    place = {key: question[key] for key in ("post", "author", "span")}
    assert sentences(adjudicate(toy, posts, answers=[{**place, "orders": [question["choices"][1]["order"]]}])) == [
        "va à Blois"
    ]
    assert sentences(adjudicate(toy, posts, answers=[nlgm.Answer(post="1", text="va à Caen")])) == ["va à Caen"]
    assert sentences(adjudicate(toy, posts, answers=[place])) == []
    assert adjudicate(toy, posts, force=True)["position"]["day"] == 2


def test_a_ruling_is_answered_under_the_same_dice(toy):
    posts = said(("Aldric", "va à Tour"))
    with pytest.raises(PendingQuestionsError) as pending:
        adjudicate(toy, posts)
    result = adjudicate(toy, posts, seed=pending.value.reading["seed"], answers=[{"text": "porte ouverte"}])
    assert f"Météo {result['rolls'][0]['faces'][0]} :" in pending.value.message
    assert result["results"][-1]["message"] == "Arbitre porte ouverte"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"post": 9}, "aucun message"),
        ({"post": 1, "span": [0, 999]}, "sort du message"),
        ({"author": "Firmin", "text": "va à Blois"}, "Firmin"),
        ({"post": 1, "text": "euh"}, "Aucun ordre"),
        ({"post": 1, "text": "va quelque part"}, "Où donc"),
        ({}, "il faut"),
    ],
)
def test_an_answer_that_cannot_apply_is_refused(toy, answer, cause):
    with pytest.raises(InputError, match=cause):
        parse(toy, said(("Aldric", "va quelque part")), answers=[answer])


def test_a_seed_fixes_the_dice_and_none_draws_new_ones(toy):
    assert adjudicate(toy, [], seed=0) == adjudicate(toy, [], seed="0")
    assert adjudicate(toy, [])["seed"] != adjudicate(toy, [])["seed"]


def test_private_reports_stay_out_of_the_summary(toy):
    result = adjudicate(toy, [])
    assert "Secret de Mahaut" in result["reports"]["Mahaut"]["text"]
    assert "Secret" not in str(result["summary"])
