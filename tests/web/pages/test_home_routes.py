"""The routes behind the home page, creation, the position editor and the guides."""

import json
import re

import pytest
from fastapi.testclient import TestClient

from nlgm.files import GAZETTEER
from nlgm.games.registry import GAMES, game_named
from nlgm.referee.demos import demo_position
from nlgm.referee.stored.access import Access
from nlgm.referee.stored.archive import list_games
from nlgm.referee.stored.halle import halle
from nlgm.referee.trying import try_sentence
from nlgm.web.app import create_app
from nlgm.web.pages.guides import guide_from
from tests.stored import home  # noqa: F401
from tests.support import ROOT

KEY = "la clé de l'hôte, assez longue"
NEW = {"name": "Jeudi", "mj": "Héraut", "players": {"Ana": "Berry", "Bea": ""}}
MAP = re.search(r"```toml\n(.*?)```", (ROOT / "docs" / "maps.md").read_text("utf-8"), re.DOTALL)[1]


@pytest.fixture
def web(home, monkeypatch):  # noqa: F811
    monkeypatch.delitem(GAMES, "raid")
    return TestClient(create_app(), base_url="http://127.0.0.1", client=("127.0.0.1", 1))


def stored(game_id):
    return halle(Access(game_id, host=True))


def correction(web, game_id, **changes):
    page = web.get(f"/parties/{game_id}/position").text
    mark = re.search(r"mark&#34;:&#34;(\w+)", page)[1]
    return {"position": stored(game_id).position | changes, "reason": "Oubli", "turn": 1, "mark": mark}


@pytest.mark.parametrize("key", GAMES)
def test_a_games_own_example_is_read_as_an_order(web, key):
    assert 'aria-current="true"' in web.get("/", params={"jeu": key}).text
    example = try_sentence(game_named(key)).speaker.examples[0]
    assert 'class="line order"' in web.post(f"/essai/{key}", json={"text": example}).json()["reading"]


def test_a_tried_sentence_stays_text_and_is_bounded(web):
    tried = web.post("/essai/rr", json={"player": "Rollon", "text": "<script>x</script> Caen tient"}).json()
    assert "&lt;script&gt;" in tried["reading"]
    assert "GA Caen" in tried["cue"]
    assert "« Votre message » dépasse" in web.post("/essai/rr", json={"text": "a" * 5001}).json()["message"]


@pytest.mark.parametrize("address", ["/creer/echecs", "/cartes/lune", "/guides/autre", "/parties/zzz/liens"])
def test_what_does_not_exist_is_a_french_page(web, address):
    answer = web.get(address, headers={"Accept": "text/html"})
    assert (answer.status_code, "Page introuvable" in answer.text) == (404, True)


def test_creation_gives_every_link_once_and_signs_the_mj_in(web):
    created = web.post("/creer/rr", json=NEW).json()
    assert stored(created["id"]).players == {"Ana": "Berry", "Bea": "Limousin"}
    assert len(re.findall(r"/(?:mj|joueur)#[\w-]{40}", created["html"])) == 3
    assert "que sur cet ordinateur" in created["html"]
    assert not re.search(r"#[\w-]{40}", web.get(f"/parties/{created['id']}/liens").text)
    assert web.get(f"/parties/{created['id']}/position").status_code == 200


def test_teammates_may_share_a_seat_that_the_game_lets_them_share(web):
    players = {"Ana": "Ombre", "Bea": "Ombre", "Cid": "Peuples Libres"}
    assert stored(web.post("/creer/anneau", json=NEW | {"players": players}).json()["id"]).players == players


@pytest.mark.parametrize(
    ("changes", "message", "path"),
    [
        ({"name": " "}, "« Nom de la partie » ne peut pas être vide.", ["name"]),
        (
            {"options": {"victory_centres": 0}},
            "« Nombre de centres qui donne la victoire » doit valoir au moins 1.",
            ["options", "victory_centres"],
        ),
        (
            {"settings": {"rhythm": {"days": 0}}},
            "« Rythme des dates limites › Jours entre deux dates limites » doit valoir au moins 1.",
            ["settings", "rhythm", "days"],
        ),
    ],
)
def test_a_refusal_names_its_field(web, changes, message, path):
    refusal = web.post("/creer/rr", json=NEW | changes).json()
    assert (refusal["message"], refusal["path"]) == (message, path)


@pytest.mark.parametrize("position", [None, 3, [], {"game": "diplomacy"}])
def test_what_is_no_position_is_refused(web, position):
    assert web.post("/creer/rr", json={"name": "Jeudi", "position": position}).status_code == 422


def test_only_the_hosts_key_creates_games_on_a_server(web, monkeypatch):
    export = web.get(f"/api/v1/games/{web.post('/creer/rr', json=NEW).json()['id']}/export?as=mj").content

    def statuses(key):
        form = {"host_key": key}
        return [
            web.post("/creer/rr", json=NEW | form).status_code,
            web.post("/demonstration/rr", data=form).status_code,
            web.post("/importer", data=form, files={"file": ("partie.json", export)}).status_code,
        ]

    before = len(list_games())
    monkeypatch.setenv("NLGM_PUBLIC_URL", "http://127.0.0.1")
    assert statuses(KEY) == [403] * 3
    assert "NLGM_HOST_KEY" in web.get("/").text
    monkeypatch.setenv("NLGM_HOST_KEY", KEY)
    assert statuses("") == statuses("une autre") == [401] * 3
    assert len(list_games()) == before
    assert statuses(KEY) == [201] * 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_map_is_read_however_it_was_saved(web, encoding):
    saved = MAP.replace('"vert"', '"Vert"').replace("\n", "\r\n").encode(encoding)
    chart = web.post("/creer/rr/carte", files={"file": ("Carte.TOML", saved)}).json()
    assert chart["seats"] == ["Berry", "Limousin"]
    assert "Châteauroux" in chart["map"]["territories"]
    assert "Berry et Limousin" in chart["html"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("carte.png", b"\x89PNG\0", "n'est pas une carte"),
        ("carte.json", b"", "est vide"),
        ("partie.json", b'{"format": "nlgm-game"}', "aucun territoire"),
        ("carte.toml", MAP.replace('"vert"', '"puce"').encode(), "la couleur « puce »"),
        ("europe.json", (GAZETTEER / "maps" / "europe.json").read_bytes(), "elle a des mers"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_map_is_refused_with_its_cause(web, name, content, cause):
    assert cause in web.post("/creer/rr/carte", files={"file": (name, content)}).json()["message"]


def test_a_bundled_map_can_be_downloaded_and_brought_back(web):
    chart = web.post("/creer/monarque/carte", files={"file": ("m.json", web.get("/cartes/marches").content)}).json()
    assert chart["seats"] == list(game_named("monarque").seats("marches"))


def test_an_export_survives_a_tool_that_writes_whole_numbers_with_a_point(web):
    game_id = web.post("/creer/rr", json=NEW).json()["id"]
    summary = web.post(f"/api/v1/games/{game_id}/turns/1/resolve?as=mj").json()["summary"]
    export = json.loads(web.get(f"/api/v1/games/{game_id}/export?as=mj").text, parse_int=float)
    copy = web.post("/importer", files={"file": ("partie.json", json.dumps(export))}).json()["id"]
    assert web.get(f"/api/v1/games/{copy}/turns/1").json()["summary"] == summary


def test_another_file_is_not_imported(web):
    refusal = web.post("/importer", files={"file": ("carte.json", json.dumps({"territories": {}}))})
    assert refusal.json()["message"] == "Ce fichier n'est pas une partie exportée par nlgm."


def test_a_preview_tells_a_games_refusal_without_its_keys(web):
    game = game_named("rr")
    position = game.dump(demo_position(game)) | {"dislodged": {"Berry": {"Tours": "Blois"}}}
    assert "ne doit plus figurer dans « Unités »" in web.post("/apercu/rr", json=position).json()["message"]


def test_a_correction_needs_a_reason_and_the_position_that_it_started_from(web):
    game_id = web.post("/creer/rr", json=NEW).json()["id"]
    address, first, second = f"/parties/{game_id}/position", *(correction(web, game_id, year=y) for y in (1460, 1470))
    assert web.post(address, json=first | {"reason": " "}).json()["path"] == ["reason"]
    assert web.post(address, json=first).status_code == 200
    assert web.post(address, json=second).json()["code"] == "stale"
    assert stored(game_id).position["year"] == 1460
    assert "Position corrigée. Motif : Oubli" in [notice.message for notice in stored(game_id).notices]


def test_only_the_mj_sees_or_corrects_the_position(web):
    keys = web.post("/api/v1/games", json=NEW | {"game": "rr"}).json()
    web.post(f"/api/v1/games/{keys['id']}/session", headers={"Authorization": f"Bearer {keys['tokens']['mj']}"})
    address, body = f"/parties/{keys['id']}/position", correction(web, keys["id"], year=1460)
    web.cookies.clear()
    for token, status in ((None, 401), (keys["tokens"]["feed"], 403), (keys["tokens"]["players"]["Ana"], 403)):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        assert web.get(address, headers=headers).status_code == status
        assert web.post(address, headers=headers, json=body).status_code == status
    assert stored(keys["id"]).position["year"] == 1450


def test_a_guide_links_only_to_what_is_served():
    guide = guide_from("# Guide\n## Créer l'accès\n[a](joueur.md#début) [b](../maps.md) <b>c</b> ![d](images/d.png)")
    assert (guide.title, guide.sections) == ("Guide", {"créer-laccès": "Créer l'accès"})
    assert '<a href="/guides/joueur#d%C3%A9but">a</a> b &lt;b&gt;c&lt;/b&gt; <img src="images/d.png"' in guide.html


@pytest.mark.parametrize("name", ["mj", "joueur"])
def test_a_guide_is_served_with_its_pictures(web, name):
    pictures = re.findall(r'<img src="(images/[^"]+)"', web.get(f"/guides/{name}").text)
    assert {web.get(f"/guides/{picture}").status_code for picture in pictures} == {200}
