"""A player at their page, and a visitor at the halle, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browsers import PHONE
from tests.web.pages.player import Served


@pytest.fixture
def game(site):
    return Served(site)


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_orders_are_read_mended_copied_sent_changed_and_withdrawn(page, game):
    box, log = game.seat(page), game.get("/export")["log"]
    box.fill("😀 <i>Guéret</i> ! Guéret attaque Poitiers.\nLimoges va à Tours.")
    expect(page.locator("#mirror .rejected")).to_have_text("Limoges va à Tours")
    expect(page.locator("#drawn [data-arrows]")).to_have_attribute("data-arrows", "1")
    expect(page.locator("#reading .notice")).to_contain_text("Sans ordre, GA Limoges")
    page.locator(".line.rejected [data-start]").click()
    assert box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == "Limoges va à Tours"
    box.fill("Guéret attaque Poitiers.\nLimoges va à Tours.")
    expect(page.locator("#editor:not(.behind)")).to_be_visible()
    click(page, "GA Limoges va à Poitiers")
    expect(page.locator("#tally")).to_have_text("2 ordres compris")
    page.get_by_text("Copier mes ordres au propre").click()
    page.locator("#wording [data-copy]").click()
    assert page.evaluate("navigator.clipboard.readText()") == "GA Guéret va à Poitiers\nGA Limoges va à Poitiers"
    click(page, "Annuler ce changement")
    expect(box).to_have_value("Guéret attaque Poitiers.\nLimoges va à Tours.")
    assert game.get("/export")["log"] == log

    click(page, "Envoyer au MJ")
    expect(page.locator("#receipt .success").first).to_contain_text("Reçu n°")
    assert game.orders == [("Aldric", "GA Guéret va à Poitiers")]
    box.fill("Limoges reste sur place")
    box.press("Control+Enter")
    expect(page.locator("#receipt .line.order")).to_contain_text("GA Limoges reste sur place")
    assert game.orders == [("Aldric", "GA Limoges reste sur place")]
    page.once("dialog", lambda dialog: dialog.accept())
    click(page, "Retirer mon envoi")
    expect(page.locator("#unsent")).to_be_visible()
    assert game.orders == []


def test_a_slow_answer_never_overwrites_a_newer_one(page, game):
    box, held = game.seat(page), []
    page.route("**/lecture?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/lecture?*"):
        box.fill("GA Guéret va à Poitiers")
    box.fill("GA Limoges va à Tulle")
    expect(page.locator("#reading .line")).to_contain_text("GA Limoges va à Tulle")
    with page.expect_event("requestfinished"):
        held[0].continue_()
    page.wait_for_timeout(200)
    assert page.locator("#mirror").text_content() == page.locator("#reading .canonical").text_content()
    assert page.locator("#mirror").text_content() == "GA Limoges va à Tulle"


def test_a_draft_outlives_a_reload_a_breakdown_and_the_end_of_its_turn(page, game):
    box, draft = game.seat(page), "GA Guéret va à Poitiers"
    page.expect_refusal(409, "net::ERR_FAILED")
    box.fill(draft)
    page.reload()
    expect(box).to_have_value(draft)
    page.route("**/submit?*", lambda route: route.abort(), times=1)
    click(page, "Envoyer au MJ")
    expect(page.locator("#editor > [role=alert]")).to_contain_text("ne répond pas")
    game.post("/turns/1/resolve")
    click(page, "Envoyer au MJ")
    page.get_by_role("link", name="Actualisez-la").click()
    expect(page.locator("#former")).to_contain_text(draft)
    expect(box).to_have_value("")
    click(page, "Le reprendre")
    expect(box).to_have_value(draft)
    assert game.orders == []


def test_a_page_left_open_says_that_the_deadline_has_moved(page, game):
    game.seat(page)
    game.mj.put(f"{game.api}/deadline", json={"deadline": "2020-01-01T21:00"}).raise_for_status()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_role("link", name="Actualisez-la").click()
    expect(page.locator("[data-countdown]")).to_have_text("dépassée")
    expect(page.locator("#reading")).to_contain_text("après la date limite")
    with page.expect_response(f"**{game.api}"):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#moved-on")).to_be_hidden()


def test_a_tab_never_sends_orders_in_the_name_of_a_link_opened_since(page, game):
    page.expect_refusal(403)
    box = game.seat(page)
    game.seat(page.context.new_page(), "Rollon")
    box.fill("J'abandonne la partie")
    click(page, "Envoyer au MJ")
    expect(page.locator("#editor > [role=alert]")).to_contain_text("rouvrez le vôtre")
    assert game.orders == []


def test_a_player_changes_their_link_and_leaves_nothing_in_the_browser(page, game):
    game.seat(page).fill("GA Guéret va à Poitiers")
    expect(page.locator("#editor:not(.behind) #reading")).to_contain_text("GA Guéret va à Poitiers")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_text("Mon lien personnel").click()
    click(page, "Changer de lien")
    expect(page.locator("#link")).to_be_visible()
    assert page.locator("#link input").input_value().partition("#")[2] not in game.links["Aldric"]
    click(page, "Me déconnecter de ce navigateur")
    page.wait_for_url(game.halle)
    assert page.context.cookies() == [] and "Poitiers" not in page.evaluate("JSON.stringify(localStorage)")


def test_on_a_phone_a_player_answers_in_turn_with_one_tap(visitor, site):
    page, game = visitor(**PHONE), Served(site, "anneau-actions")
    game.seat(page, "Grishnakh")
    expect(page.locator("#editor")).to_contain_text("La parole est à : Éowyn77")
    game.post("/posts", posts=[{"id": "1", "author": "Éowyn77", "text": "Je défausse un dé Personnage"}])
    page.reload()
    page.get_by_role("button", name="Je défausse").tap()
    expect(page.locator("#reading")).to_contain_text("Ensuite, la parole est à : Éowyn77")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_monarque_day_tells_its_cost_and_brings_a_private_report(page, site):
    game = Served(site, "monarque-j6")
    game.seat(page, "Isaure").fill("Je recrute 100 troupes")
    expect(page.locator("#reading")).to_contain_text("Ces ordres coûtent 200 PO. Il vous reste")
    click(page, "Envoyer au MJ")
    expect(page.locator("#receipt")).to_be_visible()
    game.post("/turns/1/resolve", force=True)
    page.reload()
    page.get_by_text("Votre rapport privé").click()
    expect(page.locator("#last-report-1")).to_contain_text("100 troupes")


def test_a_visitor_verifies_the_dice_and_notices_a_false_one(page, game):
    page.goto(game.halle)
    announced = page.get_by_role("textbox", name="Empreinte des dés à venir").input_value()
    game.post("/private-messages", player="Aldric", text="Je lance 3d20")
    game.post("/turns/1/resolve")
    page.reload()
    page.locator("#tours a").click()
    verdict, pasted = page.locator("#verification [role=status]"), page.get_by_label("Empreinte annoncée")
    for text, told in (("0" * 64, "Ce n'est pas l'empreinte"), (f"Empreinte : {announced}", "est bien celle")):
        pasted.fill(text)
        pasted.press("Enter")
        expect(verdict).to_contain_text(told)
    page.locator(".die").first.evaluate("die => die.textContent = die.textContent % 20 + 1")
    click(page, "Vérifier les dés")
    expect(verdict).to_contain_text("Un jet ne correspond pas")
    picture = page.get_by_role("textbox", name="La carte, en BBCode").input_value()
    assert page.request.get(picture[len("[img]") : -len("[/img]")]).body().startswith(b"\x89PNG")
