"""Games played from their creation through the pages alone, by people whose names and posts are full of markup."""

import re
from html import escape

from playwright.sync_api import expect

from tests.browsers import PHONE
from tests.web.pages.desk import Desk
from tests.web.pages.home import begin, fits, seat_players

SCRIPT = "<script>alert(document.cookie)</script>"
ANA, BEA = f"Ana{SCRIPT}", '[url=x]Bea"><img src=x onerror=alert(2)>'
NOISE = f"[color=red]Bonsoir ![/color] </textarea></div>{SCRIPT}"
NAME = f"[b]Jeudi[/b] </title>{SCRIPT}"
FORUM_POST = '<div class="post"><p class="author"><strong>{author}</strong></p><div class="content">{words}</div></div>'


def create(page, key, players):
    """Gives the desk, each player's link, and the halle's."""
    begin(page, key, NAME)
    seat_players(page, players)
    page.get_by_role("button", name="Créer la partie").click()
    expect(page.get_by_role("heading", name="Votre partie est prête")).to_be_visible()

    def link(words):
        return page.get_by_role("textbox", name=words).input_value()

    links, halle = {name: link(f"{name} (") for name in players}, link("Lien de la halle")
    return Desk(page, link("Lien du MJ")), links, halle


def submit(page, link, text):
    page.goto(link.partition("#")[0] if page.url.startswith("http") else link)
    page.get_by_label("Vos ordres en français").fill(text)
    expect(page.locator("#reading .line.order").first).to_be_visible()
    page.get_by_role("button", name="Envoyer au MJ").click()
    expect(page.locator("#receipt")).to_contain_text("Reçu n°")
    assert_inert(page)


def assert_inert(page):
    expect(page.locator("main script, main img[src=x]")).to_have_count(0)
    assert NAME in page.title()
    assert fits(page)


def close_turn(desk, following):
    assert_inert(desk.page)
    summary = desk.resolve()
    assert_inert(desk.page)
    assert "[url=x]" not in summary
    desk.go("Passer au tour suivant")
    expect(desk.page.locator(".step-title")).to_have_text(re.compile(following))
    return summary


def test_a_year_of_rr(page, visitor):
    desk, links, halle = create(page, "rr", [ANA, BEA, "Cid"])
    ana, stranger = visitor(**PHONE), visitor()

    submit(ana, links[ANA], f"{NOISE}\nGuéret marche sur Poitiers.\nLimoges va à Périgueux.")
    words = f"{escape(NOISE)}<br>[b]GA Châteauroux va à Tours ou à Poitiers[/b]<br>[quote]Bourges -> Nevers[/quote]"
    desk.paste(FORUM_POST.format(author=escape(BEA), words=words))
    expect(desk.post("Châteauroux")).to_contain_text(NOISE)
    desk.press("GA Châteauroux va à Tours")
    assert desk.orders() == ["GA Guéret va à Poitiers", "GA Limoges va à Périgueux", "GA Châteauroux va à Tours"]
    desk.go("Copier un rappel")
    assert "J'attends encore les ordres de Cid." in desk.copy("Rappel aux absents")
    assert "GA Guéret va à Poitiers" in desk.copy(f"Réponse à {ANA}")
    assert_inert(page)
    stranger.goto(halle)
    assert "va à" not in stranger.content()
    desk.go("Tour en cours")
    assert re.search(r"GA Guéret va à Poitiers : \S+réussi", close_turn(desk, "Été 1450"))

    submit(ana, links[ANA], "Poitiers attaque Châteauroux. Tulle va à Aurillac.")
    desk.take_private_message(BEA, f"{NOISE}\nTours reste sur place")
    close_turn(desk, "Automne 1450")

    submit(ana, links[ANA], "Je lève un GA à Limoges et un GA à Guéret.")
    page.reload()
    close_turn(desk, "Printemps 1451")

    stranger.reload()
    assert_inert(stranger)
    expect(stranger.locator("#classement tbody tr").first).to_contain_text(ANA)
    stranger.get_by_role("link", name="Printemps 1450").click()
    expect(stranger.locator("main")).to_contain_text("GA Châteauroux va à Tours : réussi")
    assert_inert(stranger)
    ana.goto(f"{halle}/joueur/tours/1")
    expect(ana.locator(".words")).to_contain_text(NOISE)
    assert_inert(ana)


def test_two_days_of_monarque(page, visitor):
    desk, links, halle = create(page, "monarque", [ANA, BEA, "Cid", "Dan"])
    ana, bea, stranger = visitor(**PHONE), visitor(), visitor()

    submit(ana, links[ANA], f"{NOISE}\nEnguerrand et 200 hommes vont du 1 au 6, puis au 12.\nJe recrute 250 troupes.")
    desk.take_private_message(BEA, f"{NOISE}\nBrunehilde et 150 troupes vont du 37 au 32, puis du 32 au 26.")
    desk.take_private_message("Cid", "[i]Je lève un impôt exceptionnel.[/i]")
    assert len(desk.orders()) == 6
    assert "250 troupes" not in close_turn(desk, "Journée 2")
    desk.go("Tours joués")
    desk.go("Journée 1")
    assert "250 troupes" in desk.copy(f"Rapport d'{ANA}")
    desk.go("Passer au tour suivant")

    submit(ana, links[ANA], "Enguerrand et 200 hommes vont du 12 au 19.")
    expect(ana.locator("main")).to_contain_text("250 troupes")
    submit(bea, links[BEA], "Brunehilde et 150 troupes vont du 26 au 19.")
    assert "250 troupes" not in bea.content()
    page.reload()
    close_turn(desk, "Journée 2.*bataille")
    close_turn(desk, "Journée 3")

    stranger.goto(halle)
    assert_inert(stranger)
    for number in (1, 2, 3):
        stranger.goto(f"{halle}/tours/{number}")
        assert "250 troupes" not in stranger.content()
    expect(stranger.locator("main")).to_contain_text("Couronnelle")
    ana.goto(f"{halle}/joueur/tours/3")
    expect(ana.locator("main")).to_contain_text("Votre rapport privé")
    assert_inert(ana)
