"""Remakes the pictures of the players' guide: `python -m docs.screenshots_joueur`."""

from tempfile import TemporaryDirectory

from docs.screenshots_mj import WINDOW, save
from tests.browsers import PHONE, Visitor, chromium
from tests.servers import Server
from tests.web.pages.player import Served

ORDERS = """Guéret attaque Poitiers et Limoges le soutient.
Aurillac va à Cahors ou à Murat.
Montluçon fonce sur Tours !"""


def write(page, game, player, text):
    game.seat(page, player).fill(text)
    page.locator("#editor:not(.behind)").wait_for()


def main():
    with TemporaryDirectory() as home, Server(home) as server, chromium() as browser:
        page = Visitor(browser, server.url, viewport=WINDOW | {"height": 2400}).page
        write(page, Served(server), "Aldric", ORDERS)
        page.get_by_label("Agrandir la carte").check()
        save(page, "ordres", "#editor", guide="joueur")

        page, war = Visitor(browser, server.url, **PHONE).page, Served(server, "anneau-actions")
        write(page, war, "Éowyn77", "La Communauté avance.")
        save(page, "telephone", "#editor", "#tally", guide="joueur")
        war.post("/private-messages", player="Éowyn77", text="La Communauté avance.")
        war.post("/turns/1/resolve", force=True)
        page.goto(f"{war.halle}/tours/1")
        page.get_by_role("button", name="Vérifier les dés").click()
        page.locator("#verification .success").wait_for()
        save(page, "des", "#des", guide="joueur")


if __name__ == "__main__":
    main()
