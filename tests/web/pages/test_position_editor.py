"""In a browser: taking over a game in progress, and correcting a position."""

import json
import re

import pytest
from playwright.sync_api import expect

from nlgm.games.registry import GAMES, game_named
from nlgm.referee.demos import demo_position, play_demo
from nlgm.referee.fields import form_of
from nlgm.referee.preparing import sketch
from nlgm.web.pages.home.common import for_script
from tests.browsers import PHONE
from tests.web.pages.home import as_mj, begin, created, fits, paste, seat_players

UNFOLD = """async () => {
  for (let folds; (folds = document.querySelectorAll("#position details:not([open])")).length; ) {
    await Promise.all([...folds].map((fold) => new Promise((done) => { fold.ontoggle = done; fold.open = true; })));
  }
}"""
ROUND_TRIP = f"""async (given) => {{
  const {{ game, fields, drawn }} = JSON.parse(given);
  const form = (await import("/static/home/position.js")).editPosition(game, fields, drawn);
  await ({UNFOLD})();
  return JSON.stringify(form.read());
}}"""


def correcting(page, site, game, position=None):
    data = game.dump(position or demo_position(game))
    keys = site.client().post("/api/v1/games", json={"name": "Jeudi", "position": data}).json()
    site_token = {"Authorization": f"Bearer {keys['tokens']['mj']}"}
    page.request.post(f"/api/v1/games/{keys['id']}/session", headers=site_token)
    page.goto(f"/parties/{keys['id']}/position")
    page.locator("#position .group").first.wait_for()


def save(page):
    page.get_by_label("Motif de la correction").fill("Une erreur de report")
    page.get_by_role("button", name="Enregistrer la correction").click()


def saved(page):
    save(page)
    page.wait_for_url(re.compile(r"/mj$"))
    return as_mj(page)["position"]


def section(page, title):
    return page.locator("details", has=page.locator(f':scope > summary:text-is("{title}")'))


def names(page, title, power):
    return section(page, title).get_by_label(f"{power} : ajouter")


def taking_over(page, key, players):
    begin(page, key)
    page.get_by_label("La partie est déjà en cours").check()
    seat_players(page, players)
    page.get_by_role("button", name="Régler la position").click()


@pytest.mark.parametrize("key", GAMES)
def test_every_position_of_a_demo_comes_back_from_the_form_unchanged(visitor, site, key):
    page, game = visitor(**PHONE), game_named(key)
    positions = [demo_position(game), *(step.resolution.outcome.after for step in play_demo(game))]
    fullest = max(positions, key=lambda position: len(str(game.dump(position))))
    correcting(page, site, game, fullest)
    for position in positions:
        held = sketch(game, position)
        drawn = {"data": held.data, "names": held.names, "html": ""}
        given = for_script(game=key, fields=form_of(game.position_model), drawn=drawn)
        assert json.loads(page.evaluate(ROUND_TRIP, given)) == held.data
    page.reload()
    page.evaluate(UNFOLD)
    assert fits(page)
    assert saved(page) == json.loads(json.dumps(game.dump(fullest)))


def test_an_rr_game_is_taken_over_by_typing_pasting_and_clicking_on_the_map(page):
    taking_over(page, "rr", ["Ana", "Bea"])
    page.get_by_label("Année").fill("1453")
    page.get_by_label("Saison").select_option(label="Été")
    section(page, "Unités").get_by_role("button", name="Limousin : vider").click()
    page.keyboard.type("gueret, CAHORS, angoul\n")
    paste(page, names(page, "Centres", "Limousin"), "Bourges\nPoitiers")
    names(page, "Unités", "Berry").click()
    for town in ("Tours", "Sancerre"):
        page.locator(f'#sketch [data-place="{town}"]').click()
    expect(page.locator("#sketch svg > title")).to_have_text("Été 1453")
    page.get_by_role("button", name="Revenir aux réglages").click()
    page.get_by_role("button", name="Régler la position").click()
    expect(page.get_by_label("Année")).to_be_visible()
    position = created(page)["position"]
    assert (position["year"], position["season"], position["mj"]) == (1453, "summer", "Héraut")
    assert position["units"]["Limousin"] == ["Guéret", "Cahors", "Angoulême"]
    assert position["units"]["Berry"] == ["Châteauroux", "Bourges", "Tours"]
    assert position["centres"]["Limousin"] == ["Guéret", "Limoges", "Tulle", "Bourges", "Poitiers"]
    assert position["centres"]["Berry"] == ["Châteauroux", "Sancerre"]


def test_a_coast_asks_for_its_unit_and_nothing_typed_is_dropped(page, site):
    correcting(page, site, game_named("diplomacy"))
    names(page, "Unités", "France").fill("Espagne, F Por, Paris")
    page.keyboard.press("Enter")
    save(page)
    expect(page.locator(".fault")).to_contain_text("n'est pas encore ajouté")
    page.get_by_role("button", name="Espagne (flotte sur la côte sud)").click()
    assert saved(page)["units"]["France"][-3:] == ["F SPA/SC", "F POR", "A PAR"]


def test_an_unknown_town_is_told_at_once_and_is_not_saved(page, site):
    page.expect_refusal(422)
    correcting(page, site, game_named("rr"))
    names(page, "Unités", "Berry").fill("Bloix")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_contain_text(re.compile("Bloix.*Blois"))
    save(page)
    expect(page.get_by_role("alert")).to_contain_text("Bloix")
    page.get_by_role("button", name="Retirer Bloix").click()
    expect(page.locator("#verdict")).to_have_text("Cette position est cohérente.")


def test_lines_are_added_and_removed_and_a_fault_is_found_in_a_folded_one(page, site):
    page.expect_refusal(422)
    correcting(page, site, game_named("monarque"))
    margot = page.get_by_role("group", name="Margot", exact=True).first
    margot.get_by_text("Margot").first.click()
    margot.get_by_label("PO", exact=True).fill("-5")
    margot.get_by_role("button", name="Ajouter une ligne (Troupes par territoire)").click()
    page.keyboard.type("aubeterre")
    margot.get_by_label("Troupes", exact=True).last.fill("1 200")
    save(page)
    expect(page.locator(".fault")).to_contain_text("« Aubeterre (1) » figure deux fois")
    page.locator('#sketch [data-place="Blanchelande"]').click()
    margot.get_by_role("button", name="Retirer cette ligne (Aubeterre (1))").click()
    margot.get_by_text("Margot").first.click()
    save(page)
    expect(page.locator(".fault")).to_have_text("« Joueurs › Margot › PO » doit valoir au moins 0.")
    page.locator(":focus").fill("750")
    player = saved(page)["players"]["Margot"]
    assert (player["gold"], player["armies"]) == (750, {"2": 1200})
