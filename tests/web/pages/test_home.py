"""In a browser: trying a sentence, opening a demo, creating and importing a game."""

import re

import pytest
from playwright.sync_api import expect

from nlgm.games.registry import GAMES, game_named
from nlgm.referee.demos import default_opening
from tests.browsers import PHONE
from tests.servers import Server
from tests.web.pages.home import MARKUP, begin, created, fits, paste, seat_players
from tests.web.pages.test_home_routes import KEY, MAP


def test_a_sentence_is_read_and_drawn_as_it_is_typed(page):
    page.goto("/")
    before = page.locator("#board").inner_html()
    page.get_by_label("Vous jouez").select_option("Dame Ysabeau")
    page.get_by_label("Votre message").fill(f"Tours marche sur Blois. Bourges va à Marseille.\n{MARKUP}")
    expect(page.locator(".line.order")).to_contain_text("GA Tours va à Blois")
    expect(page.locator(".line.rejected")).to_contain_text("Marseille")
    expect(page.locator(".words")).to_contain_text(MARKUP)
    expect(page.locator("#cue")).to_contain_text("GA Poitiers")
    assert page.locator("#board").inner_html() != before


def test_a_demo_opens_at_the_desk_and_is_found_again_from_home(page):
    page.goto("/")
    page.get_by_role("form", name="Diplomacy").get_by_role("button", name="Ouvrir la démonstration").click()
    page.wait_for_url(re.compile(r"/parties/\w+/mj$"))
    page.goto("/")
    page.get_by_role("link", name="Démonstration : Diplomacy").click()
    expect(page.locator("main")).to_contain_text("Printemps 1903")


@pytest.mark.parametrize("key", GAMES)
def test_every_game_is_created_on_a_phone_with_its_usual_rules(visitor, key):
    page, game = visitor(**PHONE), game_named(key)
    page.goto(f"/?jeu={key}")
    assert fits(page)
    begin(page, key)
    seat_players(page, [f"Joueur {rank}" for rank in range(len(default_opening(game).players))])
    page.get_by_text("Règles maison").click()
    assert fits(page)
    position = game.load(created(page)["position"])
    assert (position.mj, position.options) == ("Héraut", game.options_model())
    assert fits(page)


def test_all_that_the_form_says_is_in_the_game_and_its_links_work(page, visitor):
    begin(page, "rr", name=MARKUP)
    paste(page, page.get_by_label("Pseudo", exact=True).first, f"Ana : bretagne\r\n{MARKUP}\tBerry\nCid : Guyenne\n")
    page.get_by_label("À jours fixes").check()
    page.get_by_label("mercredi", exact=True).check()
    page.get_by_label("Heure", exact=True).fill("20:30")
    page.get_by_label("Fuseau horaire").select_option(label="Québec, Ontario")
    page.get_by_label("N'accepter que les ordres privés").check()
    page.get_by_text("Règles maison").click()
    page.get_by_label("Règles de base").select_option(label="Règles du jeu de plateau")
    game = created(page)
    assert game["position"]["players"] == {"Ana": "Bretagne", MARKUP: "Berry", "Cid": "Guyenne"}
    assert game["position"]["options"] == {"preset": "classique"}
    settings = game["settings"]
    assert (settings["zone"], settings["private_only"]) == ("America/Toronto", True)
    assert (settings["rhythm"]["weekdays"], settings["rhythm"]["at"]) == ([2], "20:30:00")

    page.reload()
    link = page.get_by_role("textbox", name="Lien d'Ana (Bretagne)").input_value()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Enregistrer tous les liens").click()
    saved = saving.value.path().read_text("utf-8")
    assert link in saved
    assert "Jeton du collecteur" in saved
    ana = visitor()
    ana.goto(link)
    expect(ana.locator("main")).to_contain_text("Bretagne")
    ana.goto(page.url)
    expect(ana.locator("main")).to_contain_text("ne sont montrés qu'à la création")


def test_a_refusal_points_at_its_field_and_keeps_what_was_typed(page):
    page.expect_refusal(422)
    begin(page, "rr")
    seat_players(page, ["Ana", "ana"])
    page.get_by_role("button", name="Créer la partie").click()
    expect(page.locator(".fault")).to_have_text("« ana » figure deux fois parmi les joueurs.")
    page.keyboard.type("Bea")
    page.get_by_text("Règles maison").click()
    page.get_by_label("Nombre de centres").fill("0")
    page.get_by_text("Règles maison").click()
    page.get_by_role("button", name="Créer la partie").click()
    expect(page.locator(".fault")).to_contain_text("doit valoir au moins 1")
    expect(page.get_by_label("Nombre de centres")).to_be_focused()
    page.get_by_label("Nombre de centres").fill("12")
    assert created(page)["position"]["options"] == {"victory_centres": 12}


def test_sign_ups_open_on_an_uploaded_map(page):
    def upload(text):
        file = {"name": "carte.toml", "mimeType": "text/plain", "buffer": text.encode("cp1252")}
        page.get_by_label("Fichier de la carte").set_input_files(file)

    page.expect_refusal(422)
    begin(page, "rr")
    page.get_by_label("Ils s'inscrivent sur le forum").check()
    page.get_by_label("Carte ou scénario").select_option(label="Ma propre carte…")
    upload(MAP.replace('borders = ["Guéret"]', 'borders = ["Guérret"]'))
    expect(page.locator("#maps").get_by_role("alert")).to_contain_text("Guérret")
    page.get_by_role("button", name="Créer la partie").click()
    expect(page.locator(".fault")).to_contain_text("Choisissez une carte")
    upload(MAP)
    expect(page.locator("#chart")).to_contain_text("5 territoires")
    game = created(page)
    assert page.request.get(f"/api/v1/games/{game['id']}/signups").json()["free"] == ["Berry", "Limousin"]


def test_an_export_is_imported_with_new_links(page, site):
    keys = site.client().post("/api/v1/games/demo", json={"turns": 1}).json()
    export = site.client(keys["tokens"]["mj"]).get(f"/api/v1/games/{keys['id']}/export").content
    page.goto("/")
    page.get_by_label("Fichier de la partie").set_input_files({"name": "p.json", "mimeType": "a/b", "buffer": export})
    game = created(page, "Importer")
    assert (game["turn"], game["id"] == keys["id"]) == (2, False)


def test_a_hosted_server_asks_for_its_key(page, tmp_path):
    page.expect_refusal(401)
    with Server(tmp_path, NLGM_HOST_KEY=KEY) as hosted:
        page.goto(hosted.url)
        demo = page.get_by_role("button", name="Ouvrir la démonstration").first
        demo.click()
        expect(page.get_by_label("Clé de l'hôte")).to_be_focused()
        page.keyboard.type(KEY)
        demo.click()
        page.wait_for_url(re.compile(r"/mj$"))
        page.close()  # Before the server stops, or the icon's request may find nobody.
