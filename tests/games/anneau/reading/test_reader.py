"""Our own sentences read back, and threads where players answer each other."""

from itertools import islice

import pytest

from nlgm.games.anneau.game import GAME
from nlgm.games.anneau.orders import ORDERS, TRACKS
from nlgm.games.anneau.terms import FREE, SHADOW
from nlgm.games.dice import Dice
from nlgm.posts import Post
from nlgm.referee.adjudication import OpenQuestionsError, resolve_step
from nlgm.referee.reading import read_thread
from tests.games.anneau.tables import JO, MAP, MJ, PL, figures, mapped, order, shadow, waiting, war
from tests.games.anneau.test_playthrough import STARTS, new, playthrough
from tests.support import LoadedDice, load, play, read

TROOPS = [{"regular": 2, "elite": 1, "nation": "Gondor"}]
LORDS = {"options": {"lords": True}, "characters": {"Balrog": "Moria", "Legolas": "Fangorn"}}
OF_PLAYERS = [
    order("guide", character="Grand-Pas"),
    order("declare", region="Edoras", via=["Moria", "Fangorn"]),
    order("enter_mordor"),
    order("done"),
    order("pass"),
    order("ring", die="Armée/Mobilisation", to="Personnage"),
    order("rolled", numbers=[3, 5, 1]),
    order("rolled", faces=["Armée", "Armée", "Volonté de l'Ouest"]),
    order("rolled", tile="Œil r STOP"),
    order("rolled", tile="-1"),
    order("discard", die="Armée"),
    order("move_fellowship", die="Volonté de l'Ouest"),
    order("hide", die="Action gratuite"),
    order("separate", characters=["Gandalf le Gris", "Merry", "Pippin"], to="Gouffre de Helm"),
    order("move_characters", characters=["Legolas"], to="Edoras"),
    order("move_characters", nazgul=2, origin="Morannon", to="Moria"),
    order("move", origin="Edoras", to="Fangorn", die="Armée/Mobilisation"),
    order("move", origin="Edoras", to="Fangorn", characters=["Legolas"]),
    order("move", origin="Minas Tirith", to="Osgiliath", troops=TROOPS, characters=["Legolas"]),
    order("attack", origin="Minas Tirith", target="Ithilien du Nord", troops=TROOPS, die="Armée"),
    order("attack", origin="Minas Tirith", target="Minas Tirith"),
    order("politics", nation="Nord"),
    order("recruit", at="Pelargir", troops=[{"leaders": 1}]),
    order("summon", character="Gandalf le Blanc", at="Fangorn"),
    order("summon", character="Aragorn"),
    order("draw", deck="Personnage", die="Pioche"),
    order("card"),
    order("card", title="Si près du but, je fuis", die="Personnage"),
    *(order("hunt_loss", loss=loss) for loss in ("none", "guide", "random")),
    *map(order, ("guide_ability", "no_card", "stay", "withdraw_to_siege", "continue", "stop", "cancel", "resign")),
    order("retreat", to="Pelargir"),
    order("losses", removed=[{"regular": 1}], reduced=[{"elite": 1, "nation": "Rohan"}]),
    order("extend_siege", nation="Gondor"),
    order("advance"),
    order("advance", troops=TROOPS),
    order("keep_die", character="Elrond"),
    order("keeper_ring", ring="Narya", die="Personnage"),
    order("balrog", active=False),
    order("region", region="Dol Amroth", nation="Gondor", settlement="Forteresse"),
    order("region", region="Gués de l'Isen", settlement="Fortification"),
    order("region", region="Ithilien du Sud"),
    order("region", region="Ouestfolde", nation="Rohan"),
    order("army", region="Lossarnach", troops=TROOPS),
    order("odds", of="hunt", dice=3, rerolls=1, needs=5),
    order("odds", of="battle", origin="Minas Tirith", target="Morannon"),
]
OF_THE_MJ = [
    *(order("adjust", track=track, amount=-1) for track in list(TRACKS)[:4]),
    *(order("adjust", track=track, amount=1, side=side) for track in list(TRACKS)[4:] for side in (FREE, SHADOW)),
    order("adjust", track="corruption", amount=5, exactly=True),
    order("troops", to="Pelargir", troops=TROOPS),
    order("troops", origin="Minas Tirith", troops=TROOPS),
    order("troops", origin="Minas Tirith", to="Pelargir", troops=TROOPS),
    order("troops", origin="Minas Tirith", to="Pelargir"),
    order("nation", nation="Nains", steps=2),
    order("nation", nation="Rohan", steps=-1),
    order("nation", nation="Nord", activate=True),
    order("nation", nation="Elfes", war=True),
    order("character", character="Legolas", at="Edoras"),
    order("character", character="Bouche de Sauron"),
    *(order("fellowship", **change) for change in ({"revealed": True}, {"revealed": False}, {"region": "Moria"})),
    order("tile"),
    order("tile", tile="dé STOP"),
    order("die", side=SHADOW, face="Action gratuite"),
    order("die", side=FREE, face="Personnage", gained=False),
    order("control", region="Pelargir", side=SHADOW),
    order("special_face", character="Balrog", face="Balrog", fragile=True),
    order("army", region="Pelargir"),
    order("no_effect"),
]


def understood(position, author, text):
    reading = read(GAME, position, (author, text))
    assert [question.message for question in reading.questions] == []
    return [given.order for given in reading.orders] + [refusal.understood.order for refusal in reading.rejected]


@pytest.mark.parametrize(
    ("author", "said"),
    [(PL, one) for one in OF_PLAYERS] + [(JO, order("allocate", dice=1))] + [(MJ, one) for one in OF_THE_MJ],
    ids=lambda value: getattr(value, "type", ""),
)
def test_a_canonical_sentence_reads_back(author, said):
    position = war(**LORDS, played=[{"side": SHADOW}] * (author == MJ))
    assert understood(position, author, GAME.canonical(position, said)) == [said]


def test_every_type_of_order_is_read_back():
    types = {one.type for one in (*OF_PLAYERS, *OF_THE_MJ)} | {"allocate"}
    assert types == set(ORDERS.json_schema()["discriminator"]["mapping"])


@pytest.mark.parametrize("start", STARTS)
def test_every_example_offered_to_a_player_reads_as_a_legal_order(start):
    seen = set()
    for position in islice(playthrough(STARTS[start](), seed=2), 60):
        for awaited in GAME.step(position).awaited:
            for example in set(awaited.examples) - seen:
                seen.add(example)
                assert [one.canonical for one in read(GAME, position, (awaited.author, example)).orders] == [example]


def test_a_pasted_thread_plays_both_players_in_posting_order():
    posts = (PL, "Grand-Pas devient le guide."), (JO, "Deux dés en Traque."), (PL, "La Communauté avance.")
    done = play(GAME, new(), *posts, dice=LoadedDice(*[1] * 11))
    assert (done.outcome.after.fellowship.progress, waiting(done.outcome.after)) == (1, ("action", SHADOW))
    assert [note.code for note in done.reading.orders[-1].notes] == ["after_dice"]


def test_an_order_that_the_dice_make_untimely_is_refused_in_the_summary():
    posts = (PL, "La Communauté avance."), (JO, "Je pioche une carte Stratégie.")
    done = play(GAME, war(), *posts, dice=LoadedDice(6, 1, 1, 1))
    assert "Ce n'est pas votre tour : c'est aux Peuples Libres de répondre aux dégâts" in repr(done.summary)


def test_a_later_post_corrects_or_cancels_the_last_order():
    first = (JO, "Je recrute une élite à Orthanc.")
    corrected = read(GAME, shadow(), first, (JO, "Finalement je recrute une élite à Moria."))
    assert [one.order.at for one in (*corrected.orders, *corrected.superseded)] == ["Moria", "Orthanc"]
    assert read(GAME, shadow(), first, (JO, "J'annule.")).orders == []


def test_the_mj_rules_a_card_in_french():
    card = (JO, "Je joue la carte « Renforts des cavernes ».")
    with pytest.raises(OpenQuestionsError, match="Renforts des cavernes"):
        play(GAME, shadow(), card)
    ruled = play(GAME, shadow(), card, (MJ, "Ajoutez 3 régulières à Moria, et la corruption augmente de 2."))
    assert (figures(ruled.outcome.after, "Moria"), ruled.outcome.after.fellowship.corruption) == ((3, 0, 0), 4)


def test_a_summary_posted_back_by_the_mj_rules_nothing():
    text = "La Guerre de l'Anneau : Tour 4, actions\nL'Ombre recrute 1 élite de l'Isengard à Orthanc."
    assert read(GAME, war(), (MJ, text)).orders == []


def test_a_card_named_in_private_stays_out_of_the_summary():
    _, position = load("anneau-defense")
    posts = [Post("1", JO, "Je joue la carte « Feu noir ». Je joue la carte « Gel ».", channel="private")]
    summary = repr(resolve_step(GAME, position, read_thread(GAME, position, posts), Dice("x")).summary)
    assert ("Feu noir" in summary, "Gel" in summary, "face cachée" in summary) == (False, False, True)


def test_a_name_close_to_a_known_region_is_asked_about_when_there_is_no_map():
    position = shadow(regions={"Westemnet": {}})
    assert [q.code for q in read(GAME, position, (JO, "Orthanc va à Estemnet")).questions] == ["unknown_name"]
    assert understood(position, JO, "Estemnet est une région du Rohan") == [
        order("region", region="Estemnet", nation="Rohan")
    ]


def test_with_a_map_the_origin_is_inferred_and_an_unknown_region_is_asked_about():
    armies = [{"region": key, **land["troops"][0]} for key, land in MAP["territories"].items() if "troops" in land]
    position = mapped(to_act=SHADOW, armies=armies)
    assert understood(position, JO, "J'attaque Donjon") == [order("attack", origin="Minas Morgul", target="Donjon")]
    assert [q.code for q in read(GAME, position, (JO, "Morannon va à Atlantide")).questions] == ["unknown_name"]


@pytest.mark.parametrize(
    ("text", "played"),
    [
        ("+1 Nazgûl à Morannon", "Ajoutez 1 Nazgûl à Morannon"),
        ("+1 Corruption", "Corruption +1"),
        ("−1 régulière à Morannon", "Retirez 1 régulière à Morannon"),
        ("- -1 régulière à Morannon", "Retirez 1 régulière à Morannon"),
        ("Ajoutez :\n-1 régulière à Morannon", "Ajoutez 1 régulière à Morannon"),
    ],
)
def test_a_sign_that_opens_a_ruling_makes_it_a_change(text, played):
    _, position = load("anneau-actions")
    assert [given.canonical for given in read(GAME, position, (position.mj, text)).orders] == [played]


def test_a_line_that_ends_on_its_preposition_is_no_heading():
    _, position = load("anneau-carte")
    reading = read(GAME, position, (position.mj, "Corruption passe à\n5."))
    assert [given.canonical for given in reading.orders] == ["Corruption = 5"]


@pytest.mark.parametrize("text", ["-1 régulière à Morannon", "-1 Corruption", "Corrections :\n-2 élites à Orthanc"])
def test_a_dash_that_may_be_a_minus_or_a_bullet_is_asked_about(text):
    _, position = load("anneau-actions")
    reading = read(GAME, position, (position.mj, text))
    assert (reading.orders, [asked.code for asked in reading.questions]) == ([], ["ambiguous"])
