"""From a thread to the orders that will be played, in a browser."""

import pytest
from playwright.sync_api import expect

from nlgm.files import DEMOS, read_data
from tests.browsers import PHONE
from tests.web.pages.desk import Desk

POSITION = read_data(DEMOS / "rr" / "position.json")
FORUM = """<!doctype html><html><head><meta charset="{charset}"><title>Halle</title></head><body>
<div class="post" id="p7"><p class="author">par <strong>Aldric</strong> » 03 mars 2008, 14:02</p>
<div class="content">GA Guéret va à Poitiers<br><s>GA Limoges va à Tulle</s></div></div>
<div class="post" id="p8"><p class="author">par <strong>Mahaut</strong> » 03 mars 2008, 15:10</p>
<div class="content">GA Dijon va à Dole</div></div></body></html>"""
FORUM_ORDERS = ["GA Guéret va à Poitiers", "GA Dijon va à Dole"]


@pytest.fixture
def keys(site):
    return site.client().post("/api/v1/games", json={"name": "Essai", "position": POSITION}).json()


@pytest.fixture
def desk(page, keys):
    return Desk(page, keys["links"]["mj"])


@pytest.fixture
def feed(site, keys, desk):
    def send(*posts):
        body = {"posts": [dict(zip(("id", "author", "text"), post, strict=True)) for post in posts]}
        site.client(keys["tokens"]["feed"]).post(f"/api/v1/games/{keys['id']}/posts", json=body).raise_for_status()
        desk.page.reload()

    return send


def copy_page(desk, html):
    forum = desk.page.context.new_page()
    forum.set_content(html)
    forum.keyboard.press("Control+a")
    forum.keyboard.press("Control+c")
    forum.close()


def paste_page(desk, html):
    copy_page(desk, html)
    desk.page.get_by_label("Le fil du forum").press("Control+v")
    expect(desk.page.get_by_text("La mise en forme est gardée")).to_be_visible()


def test_a_pasted_page_is_read_from_its_html_so_struck_words_are_no_order(desk):
    paste_page(desk, FORUM.format(charset="utf-8"))
    desk.press("Lire les messages")
    assert desk.orders() == FORUM_ORDERS
    expect(desk.page.locator(".deliveries")).to_contain_text("Aldric, Mahaut — Message enregistré")


def test_a_paste_that_was_touched_up_is_read_as_it_stands_in_the_box(desk):
    paste_page(desk, "<p>Aldric :</p><p>GA Guéret va à Poitiers</p>")
    desk.page.keyboard.type("\nGA Limoges va à Tulle")
    desk.press("Lire les messages")
    assert desk.orders() == ["GA Guéret va à Poitiers", "GA Limoges va à Tulle"]


@pytest.mark.parametrize(
    ("copied", "typed", "expected"),
    [
        ("<p>GA Guéret va à Poitiers<br><s>GA Limoges va à Tulle</s></p>", "", ["GA Guéret va à Poitiers"]),
        (
            "<p>GA Guéret va à Poitiers</p>",
            "\nGA Limoges tient",
            ["GA Guéret va à Poitiers", "GA Limoges reste sur place"],
        ),
    ],
)
def test_a_private_message_is_read_from_its_html_unless_it_was_touched_up(desk, copied, typed, expected):
    copy_page(desk, copied)
    desk.page.get_by_label("Ou un message privé").select_option("Aldric")
    desk.page.get_by_label("Texte du message privé").press("Control+v")
    desk.page.keyboard.type(typed)
    desk.press("Enregistrer et passer au suivant")
    desk.take_private_message("Mahaut", "GA Dijon va à Dole")
    assert desk.orders() == [*expected, "GA Dijon va à Dole"]


def test_the_desk_tells_of_posts_that_came_in_meanwhile_and_keeps_what_was_typed(site, keys, desk):
    desk.page.get_by_label("Le fil du forum").fill("Mahaut :")
    expect(desk.page.locator("#news")).to_be_hidden()
    body = {"posts": [{"author": "Aldric", "text": "GA Guéret va à Poitiers"}]}
    site.client(keys["tokens"]["feed"]).post(f"/api/v1/games/{keys['id']}/posts", json=body).raise_for_status()
    desk.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    desk.press("Afficher")
    assert desk.orders() == ["GA Guéret va à Poitiers"]
    expect(desk.page.locator("#news")).to_be_hidden()
    expect(desk.page.get_by_label("Le fil du forum")).to_have_value("Mahaut :")


def test_punctuation_stays_by_its_word_except_in_what_players_wrote_or_is_copied(desk):
    words = "GA Aurillac va à Tulle ou à Rodez !"
    desk.paste(f"Aldric :\n{words}")
    shown = desk.matter("Rodez").inner_text()
    assert "«\xa0GA Aurillac" in shown
    assert "jouer\xa0?" in shown
    assert words in shown
    desk.unfold("Demander au joueur")
    assert "« GA Aurillac" in desk.copy("À envoyer en privé à Aldric")


def test_saved_pages_are_read_in_any_encoding_and_a_bad_file_stops_no_other(desk):
    desk.page.expect_refusal(422)
    files = {"a.png": b"\x89PNG\0\0\x01", "b.html": FORUM.format(charset="windows-1252").encode("cp1252")}
    desk.page.get_by_label("Ouvrir une page").set_input_files(
        [{"name": name, "mimeType": "text/html", "buffer": data} for name, data in files.items()]
    )
    expect(desk.page.get_by_role("alert")).to_have_text("« a.png » n'est pas un fichier de texte.")
    assert desk.orders() == FORUM_ORDERS


def test_a_page_can_be_dropped_anywhere_on_the_desk(desk):
    dragged = desk.page.evaluate_handle(
        "html => { const held = new DataTransfer(); held.items.add(new File([html], 'fil.html')); return held; }",
        FORUM.format(charset="utf-8"),
    )
    desk.page.locator("h1").dispatch_event("drop", {"dataTransfer": dragged})
    expect(desk.page.locator("#orders .canonical")).to_have_text(FORUM_ORDERS)


def test_a_question_is_settled_by_a_click_by_typing_or_as_no_order_and_can_be_taken_back(desk):
    desk.paste("Aldric :\nGA Guéret va à Châtox\nGA Limoges va à Zorg\nGA Aurillac va à Tulle ou à Rodez")
    desk.unfold("Demander au joueur", desk.matter("Zorg"))
    assert "J'ai un doute" in desk.copy("À envoyer en privé à Aldric")
    typed = desk.unfold("Écrire l'ordre", desk.matter("Zorg"))
    typed.get_by_label("L'ordre à jouer").fill("Limoges -> Tulle")
    desk.matter("Châtox").get_by_label("Retenir").check()
    desk.press("GA Guéret va à Châteauroux")
    desk.press("Valider", typed)
    desk.press("Ce n'est pas un ordre")
    assert desk.orders() == ["GA Guéret va à Châteauroux", "GA Limoges va à Tulle"]
    desk.press("Revenir dessus", desk.unfold("Vos décisions").locator("li").last)
    expect(desk.matter("Rodez")).to_be_visible()
    desk.take_private_message("Aldric", "GA Montluçon va à Châtox")
    assert "GA Montluçon va à Châteauroux" in desk.orders()
    desk.go("Joueurs et liens")
    desk.press("Oublier")
    expect(desk.page.locator("#names")).not_to_contain_text("Châtox")


def test_a_refusal_or_an_outage_loses_nothing_that_was_typed(desk):
    page = desk.page
    page.expect_refusal(422, "net::ERR_INTERNET_DISCONNECTED")
    desk.paste("Aldric :\nGA Guéret va à Zorg")
    field = desk.unfold("Écrire l'ordre").get_by_label("L'ordre à jouer")
    field.fill("bonjour")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Aucun ordre n'a été reconnu")
    page.get_by_label("Ou un message privé").select_option("Rollon")
    page.get_by_label("Le fil du forum").fill("Mahaut :\nGA Dijon va à Dole")
    page.context.set_offline(True)
    page.get_by_role("button", name="Lire les messages").click()
    expect(page.locator("#intake").get_by_role("alert")).to_contain_text("Le serveur ne répond pas")
    page.context.set_offline(False)
    desk.press("Lire les messages")
    assert desk.orders() == ["GA Dijon va à Dole"]
    expect(field).to_have_value("bonjour")
    expect(page.get_by_label("Ou un message privé")).to_have_value("Rollon")


def test_orders_are_changed_cancelled_overruled_and_entered(desk):
    desk.paste("Aldric :\nGA Guéret va à Poitiers\nGA Limoges va à Tulle\nGA Aurillac va à Nantes")
    changed = desk.unfold("GA Guéret va à Poitiers", desk.page.locator("#orders"))
    changed.get_by_label("L'ordre à jouer").fill("GA Guéret va à Châteauroux")
    changed.get_by_label("Motif, que").fill("Demandé par message")
    desk.press("Modifier l'ordre")
    desk.unfold("GA Limoges va à Tulle").get_by_label("Ou l'annuler").fill("Pénalité")
    desk.press("Annuler l'ordre")
    desk.unfold("Corriger ou passer outre").get_by_label("Pourquoi jouer").fill("Tempête")
    desk.press("Passer outre")
    entered = desk.unfold("Saisir un ordre")
    entered.get_by_label("Au nom de").select_option("Mahaut")
    entered.get_by_label("L'ordre ou la décision").fill("Dijon -> Dole")
    desk.press("Enregistrer")
    assert desk.orders() == ["GA Guéret va à Châteauroux", "GA Aurillac va à Nantes", "GA Dijon va à Dole"]
    expect(desk.unfold("Vos décisions")).to_contain_text("est annulé. Motif : Pénalité")


def test_an_order_that_the_mj_enters_against_the_rules_is_not_passed_off_as_played(desk):
    entered = desk.unfold("Saisir un ordre")
    entered.get_by_label("Au nom de").select_option("Mahaut")
    entered.get_by_label("L'ordre ou la décision").fill("GA Dijon va à Nantes")
    desk.press("Enregistrer")
    expect(desk.matter("Refusé")).to_be_focused()
    expect(desk.page.locator("#toast")).to_contain_text("les règles refusent")


def test_leaving_with_an_unread_paste_asks_first(desk):
    desk.page.get_by_label("Le fil du forum").click()
    desk.page.keyboard.type("Mahaut :")
    with desk.page.expect_event("dialog") as asked:
        desk.go("Voir l'aperçu du tour")
    assert asked.value.type == "beforeunload"


def test_any_ignored_or_unread_words_can_become_an_order(desk):
    desk.paste("Aldric :\n🐉 Hier le GA de Guéret est allé à Poitiers.\n🐉 Pour le reste, comme convenu.")
    desk.unfold("En faire un ordre").get_by_label("L'ordre à jouer").fill("GA Guéret va à Poitiers")
    desk.press("Valider")
    unread = desk.unfold("Corriger la lecture")
    unread.get_by_label("Un passage").select_option(label="Pour le reste, comme convenu")
    unread.get_by_label("L'ordre qu'il faut y lire").fill("GA Limoges va à Tulle")
    desk.press("En faire un ordre")
    assert desk.orders() == ["GA Guéret va à Poitiers", "GA Limoges va à Tulle"]
    expect(desk.page.locator(".post mark.order").last).to_have_text("Pour le reste, comme convenu")


def test_unknown_names_and_unsigned_posts_are_tied_to_players(desk, feed):
    feed(("1", "Aldrik", "GA Guéret va à Poitiers"), ("2", "", "GA Dijon va à Dole"))
    desk.matter("Aldrik").get_by_role("combobox").select_option("Aldric")
    desk.press("Rattacher ce pseudo")
    desk.matter("Auteur inconnu").get_by_role("combobox").select_option("Mahaut")
    desk.press("Attribuer ce message")
    assert desk.orders() == FORUM_ORDERS


def test_an_edit_after_the_deadline_shows_both_versions_and_waits_to_be_admitted(desk, feed):
    feed(("1", "Aldric", "GA Guéret va à Poitiers"))
    desk.go("Sans date limite")
    desk.page.get_by_label("Date et heure").fill("2020-01-01T21:00")
    desk.press("Fixer la date limite")
    desk.go("Tour en cours")
    feed(("1", "Aldric", "GA Guéret va à Châteauroux"))
    late = desk.matter("après la date limite")
    expect(late.locator("del, ins")).to_have_text(["Poitiers", "Châteauroux"])
    assert desk.orders() == ["GA Guéret va à Poitiers"]
    desk.press("Admettre")
    assert desk.orders() == ["GA Guéret va à Châteauroux"]
    desk.unfold("Corriger la lecture")
    desk.press("Écarter cette version")
    assert desk.orders() == ["GA Guéret va à Poitiers"]


def test_a_public_post_does_not_silently_replace_a_private_order(desk):
    desk.take_private_message("Aldric", "GA Guéret va à Poitiers")
    expect(desk.page.get_by_label("Ou un message privé")).to_be_focused()
    expect(desk.page.get_by_label("Ou un message privé")).to_have_value("")
    desk.paste("Aldric :\nGA Guéret va à Châteauroux")
    expect(desk.matter("privé")).to_be_visible()
    assert "GA Guéret va à Châteauroux" not in desk.orders()


def test_a_resignation_must_be_confirmed_and_a_stale_preview_plays_nothing(desk, site, keys):
    desk.page.expect_refusal(409)
    desk.paste("Rollon :\nJ'abandonne la partie")
    desk.go("Voir l'aperçu du tour")
    expect(desk.page.get_by_role("button", name="Résoudre")).to_have_count(0)
    desk.go("Aller trancher")
    desk.press("Confirmer l'abandon")
    desk.go("Voir l'aperçu du tour")
    mahaut = site.client(keys["tokens"]["players"]["Mahaut"])
    mahaut.post(f"/api/v1/games/{keys['id']}/submit", json={"text": "GA Dijon va à Dole"})
    desk.page.get_by_role("button", name="Résoudre le tour").click()
    expect(desk.page.get_by_role("alert")).to_contain_text("ont changé depuis l'aperçu")
    desk.go("Revenir aux ordres")
    assert "GA Dijon va à Dole" in desk.resolve()


def test_the_routine_fits_a_phone_and_needs_only_a_keyboard(visitor, keys):
    desk = Desk(visitor(**PHONE), keys["links"]["mj"])
    page = desk.page

    def reach(words):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.id + document.activeElement.textContent").startswith(words):
                return
        pytest.fail(f"The Tab key never reached {words}")

    reach("thread")
    page.keyboard.insert_text(f"Aldric :\nGA Guéret va à Poitiers ou à Limoges\n{'long' * 60}")
    reach("Lire les messages")
    page.keyboard.press("Enter")
    expect(desk.matter("Question")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    reach("GA Guéret va à Poitiers")
    page.keyboard.press("Enter")
    expect(page.locator("#settle")).to_be_focused()
    reach("Voir l'aperçu")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    reach("Résoudre le tour")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="C'est résolu")).to_be_visible()
