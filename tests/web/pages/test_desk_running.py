"""Opening a game, going back on a turn, and the rarer acts of an MJ, in a browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.pages.desk import Desk


@pytest.fixture
def keys(site):
    return site.client().post("/api/v1/games/demo", json={"game": "rr"}).json()


@pytest.fixture
def desk(page, keys):
    return Desk(page, keys["links"]["mj"])


def stored(site, keys, token=None):
    return site.client(token or keys["tokens"]["mj"]).get(f"/api/v1/games/{keys['id']}")


def test_sign_ups_are_read_settled_announced_and_closed(page, site):
    keys = site.client().post("/api/v1/games", json={"name": "Essai", "game": "rr", "signups": True}).json()
    desk = Desk(page, keys["links"]["mj"])
    wishes = {"Ana": "Je prends le Berry", "Bea": "je prends le Berry !", "Cid": "Je prends peut-être l'Artois"}
    desk.paste("\n\n".join(f"{name} :\n{words}" for name, words in wishes.items()) + "\n\nDan :\nBelle carte.")
    expect(page.locator("#unplaced")).to_contain_text("Belle carte.")
    expect(page.locator("#waiting")).to_contain_text("Bea demande : Berry")
    desk.press("Prend : Artois")
    moved = desk.unfold("Inscrire ou déplacer")
    moved.get_by_label("Pseudo").fill("Bea")
    moved.get_by_role("combobox").select_option("Bretagne")
    desk.press("Inscrire")
    assert "Bea : Bretagne" in desk.copy("Annonce à poster")
    desk.press("Commencer la partie")
    expect(page.get_by_role("heading", name="1. Coller les messages")).to_be_visible()
    seen = stored(site, keys, desk.copy("Lien : Cid").partition("#")[2]).json()
    assert (seen["player"], seen["players"]) == ("Cid", {"Ana": "Berry", "Bea": "Bretagne", "Cid": "Artois"})


def test_a_turn_is_forced_then_undone_with_an_erratum(desk):
    page = desk.page
    desk.go("Voir l'aperçu du tour")
    page.get_by_role("button", name="Résoudre sans trancher").click()
    assert "faute d'être clair" in desk.copy("Résumé à poster")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Télécharger la carte").click()
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    expect(desk.unfold("En cas de litige")).to_contain_text("GA Orléans va à Blois ou à Sancerre")
    desk.unfold("Annuler ce tour").get_by_label("Motif").fill("Une ligne oubliée")
    page.get_by_role("button", name="Annuler la résolution").click()
    assert "Motif : Une ligne oubliée" in desk.copy("Erratum à poster")
    desk.press("GA Orléans va à Blois")
    assert "faute d'être clair" not in desk.resolve()


def test_players_are_replaced_eliminated_and_given_new_links(desk, site, keys):
    desk.go("Joueurs et liens")
    expect(desk.page.get_by_text("Ces liens ne fonctionnent que sur cet ordinateur")).to_be_visible()
    desk.press("Remplacer : Lien d'Aldric")
    assert stored(site, keys, keys["tokens"]["players"]["Aldric"]).status_code == 401
    replaced = desk.unfold("Remplacer un joueur")
    replaced.get_by_label("Joueur qui s'en va").select_option("Rollon")
    replaced.get_by_label("Pseudo de son remplaçant").fill("Zoé")
    desk.press("Remplacer ce joueur")
    desk.unfold("Éliminer un joueur").get_by_label("Joueur à éliminer").select_option("Fanfan")
    desk.press("Éliminer ce joueur")
    desk.press("Remplacer : Lien du MJ")
    for label, player in {"Lien d'Aldric": "Aldric", "Lien du remplaçant": "Zoé", "Lien du MJ": None}.items():
        assert stored(site, keys, desk.copy(label).partition("#")[2]).json()["player"] == player
    with desk.page.expect_navigation():
        desk.page.get_by_role("link", name="Partie", exact=True).click()
    expect(desk.page.locator("#log")).to_contain_text("Zoé remplace Rollon")
    expect(desk.page.locator("#log")).to_contain_text("a retiré Fanfan")


def test_settings_and_deadline_are_changed_and_the_game_is_exported(desk, site, keys):
    page = desk.page
    desk.go("Sans date limite")
    for label in ("N'accepter que les ordres privés", "Fixer d'office", "jeudi"):
        page.get_by_label(label).check()
    page.get_by_label("Caractères par message").fill("900")
    page.get_by_label("Date et heure").fill("2040-07-01T21:00")
    desk.press("Fixer la date limite")
    assert stored(site, keys).json()["deadline"] == "2040-07-01T19:00:00Z"
    desk.press("Enregistrer les réglages")
    desk.press("Lever la date limite")
    seen = stored(site, keys).json()
    assert (seen["deadline"], seen["settings"]["private_only"]) == (None, True)
    assert seen["settings"]["rhythm"]["weekdays"] == [3]
    page.get_by_label("Fixer d'office").uncheck()
    desk.press("Enregistrer les réglages")
    assert stored(site, keys).json()["settings"]["rhythm"] is None

    desk.go("Tour en cours")
    desk.press("GA Orléans va à Blois")
    desk.go("Voir l'aperçu du tour")
    page.get_by_role("button", name="Résoudre le tour").click()
    assert 0 < len(desk.copy("Résumé à poster sur le forum, message 2 sur")) <= 900
    desk.go("Sans date limite")
    for name, field in {"Exporter la partie": "log", "exporter les questions tranchées": "cases"}.items():
        with page.expect_download() as saved:
            page.get_by_role("link", name=name).click()
        assert "Orléans va à Blois ou" in str(json.loads(saved.value.path().read_bytes())[field])


def test_a_game_played_in_turn_says_whose_move_it_is_and_its_examples_can_be_entered(page, site):
    new = {"name": "Essai", "game": "anneau", "players": ["Ana", "Bea"]}
    desk = Desk(page, site.client().post("/api/v1/games", json=new).json()["links"]["mj"])
    awaited = page.locator("#expected strong")
    expect(awaited).to_have_text("Ana")
    desk.paste("Ana :\nJ'ai terminé")
    expect(awaited).to_have_text("Bea")
    page.get_by_role("button", name="Je mets 2 dés en Traque").click()
    desk.press("Enregistrer")
    assert len(desk.orders()) == 2
    assert "Traque" in desk.resolve()


def test_a_ruling_that_the_rules_ask_for_holds_the_turn_until_it_is_given(page, site):
    new = {"name": "Essai", "game": "monarque", "map": "marches", "players": ["Ana", "Bea"]}
    desk = Desk(page, site.client().post("/api/v1/games", json=new).json()["links"]["mj"])
    desk.take_private_message("Ana", "J'engage un voleur pour dérober l'objet Cor d'ivoire à Bea")
    desk.go("Voir l'aperçu du tour")
    expect(page.get_by_role("button", name="Résoudre le tour")).to_have_count(0)
    desk.go("Aller trancher")
    expect(desk.matter("Arbitrage").get_by_text("Ce n'est pas un ordre")).to_have_count(0)
    desk.unfold("Écrire ma décision").get_by_label("Votre décision").fill("Le prix du voleur pour Ana est de 150 PO")
    desk.press("Valider")
    assert "voleur" not in desk.resolve()
    assert "-150" in desk.copy("Rapport d'Ana")
