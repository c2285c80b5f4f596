import pytest

from nlgm.games.anneau.game import GAME
from nlgm.games.anneau.terms import FREE, SHADOW
from nlgm.games.base import RulingNeededError, Setup
from tests.games.anneau.tables import JO, MJ, PL, after, order, refused, resolve, shadow, waiting, war

LORDS = {"lords": True}
KEEPERS = {"Elrond": "Fondcombe", "Galadriel": "Lórien"}
MOVE = (PL, order("move_fellowship"))


def opening(**options):
    return GAME.opening(Setup({PL: "PL", JO: "JO"}, options=options))


def face(who, shown, **fields):
    return MJ, order("special_face", character=who, face=shown, **fields)


def test_a35_the_expansion_is_off_by_default_and_adds_two_smeagol_tiles():
    elrond = order("summon", character="Elrond", at="Fondcombe")
    assert refused(war(), PL, elrond) == "expansion_off"
    assert refused(war(options=LORDS), PL, elrond) is None
    assert opening(lords=True).tiles.count("Sméagol") == 2


def test_a36_unknown_faces_are_asked_once_and_one_die_is_kept():
    start = war(options=LORDS, characters=KEEPERS, phase="special_roll")
    with pytest.raises(RulingNeededError, match="dé d'Elrond tombe sur sa face n° 2"):
        resolve(start, dice=[2, 5])
    told = after(start, face("Elrond", "Pioche"), face("Galadriel", "Œil"), dice=[2, 5])
    assert waiting(told) == ("keep_die", FREE)
    assert after(told, (PL, order("keep_die", character="Elrond"))).free.dice[-1] == "Pioche"
    assert after(told, (PL, order("keep_die", character="Galadriel"))).shadow.boxed == 4
    known = war(
        options=LORDS, characters=KEEPERS, phase="special_roll", lords={"faces": GAME.dump(told)["lords"]["faces"]}
    )
    assert waiting(after(known, dice=[2, 5])) == ("keep_die", FREE)
    assert after(start, dice=[2, 5], force=True).free.dice == start.free.dice


def test_a36_a_marked_die_is_lost_once_the_witch_king_is_in_play():
    start = {"options": LORDS, "phase": "special_roll", "lords": {"doomed": ["Gothmog"]}}
    assert after(war(characters={"Gothmog": "Moria", "Roi-sorcier": "Moria"}, **start)).lords.lost == ("Gothmog",)
    kept = after(war(characters={"Gothmog": "Moria"}, **start), face("Gothmog", "Armée", fragile=True), dice=[1])
    assert (kept.lords.lost, kept.lords.doomed) == ((), ("Gothmog",))


def test_a37_vilya_keeps_a_used_die():
    start = war(options=LORDS, characters=KEEPERS)
    kept = after(start, (PL, order("draw", deck="Stratégie")), (PL, order("keeper_ring", ring="Vilya")))
    assert (sorted(kept.free.dice), kept.free.rings, waiting(kept)) == (sorted(start.free.dice), 2, ("action", SHADOW))
    assert refused(war(options=LORDS), PL, order("keeper_ring", ring="Vilya")) == "not_in_play"


def test_a37_nenya_removes_a_tile_and_draws_another():
    start = war(options=LORDS, characters=KEEPERS, pool=["3", "1"])
    redrawn = after(start, MOVE, (PL, order("keeper_ring", ring="Nenya")), dice=[6, 1, 1, 1, 1])
    assert (redrawn.hunt.damage, redrawn.lords.removed_tiles, redrawn.drawn) == (1, ("3",), ("1",))


def test_a37_narya_sends_a_nation_to_war():
    company = {"companions": ["Grand-Pas"], "guide": "Grand-Pas"}
    start = war(options=LORDS, characters={"Gandalf Gardien de Narya": "Edoras"}, fellowship=company)
    assert after(start, (PL, order("keeper_ring", ring="Narya", die="Évènement"))).at_war("Rohan")


def test_a38_smeagol_guides_until_a_declaration_in_a_haven():
    met = after(war(options=LORDS, pool=["Sméagol"]), MOVE, dice=[6, 1, 1, 1])
    assert (met.fellowship.guide, met.fellowship.corruption) == ("Sméagol", 2)
    later = GAME.load(GAME.dump(met) | {"phase": "fellowship"})
    gone = after(later, (PL, order("declare", region="Edoras")))
    assert ("Sméagol" in gone.fellowship.companions, gone.lords.we_shall_get_it) == (False, True)


def test_a38_smeagol_alone_becomes_gollum_and_does_not_come_once_gollum_is_there():
    two = war(options=LORDS, fellowship={"companions": ["Merry", "Sméagol"], "guide": "Sméagol"}, pool=["Sméagol"])
    alone = after(two, (PL, order("separate", characters=["Merry"])))
    assert (alone.fellowship.guide, alone.lords.we_shall_get_it) == ("Gollum", False)
    assert after(alone, (MJ, order("tile")), dice=[1]).fellowship.companions == ()


def test_a39_the_balrog_is_activated_by_his_die_and_dies_inactive_outside_moria():
    start = shadow(options=LORDS, characters={"Balrog": "Moria"}, shadow={"dice": ["Balrog"] * 2}, free={"dice": []})
    step = order("move_characters", characters=["Balrog"], to="Fangorn")
    assert refused(start, JO, step) == "immobile"
    out = after(
        war(**{**GAME.dump(start), "free": {"dice": ["Évènement"] * 2}}),
        (JO, order("balrog", active=True)),
        (PL, order("discard")),
        (JO, step),
    )
    off = order("balrog", active=False, die="Évènement")
    assert "Balrog" not in after(out, (PL, off), (MJ, order("balrog", active=False))).characters


def test_a40_the_fate_of_erebor():
    start = opening(erebor=True, erebor_cities=True, gimli_start="Ered Luin")
    assert (start.stance("Nains").active, start.characters) == (True, {"Gimli": "Ered Luin"})
    assert [start.regions[name].settlement for name in ("Ered Luin", "Rhûn Méridional")] == ["Cité", "Cité"]
    erebor = order("region", region="Erebor", nation="Nains", settlement="Forteresse")
    assert refused(start, PL, erebor, order("army", region="Erebor", troops=[{"regular": 1}])) == "erebor_empty"
