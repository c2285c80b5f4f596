"""A game with no map, from the opening to a victory, in French. The table reports its dice, so the story is fixed."""

from nlgm.games.anneau import land
from nlgm.games.anneau.game import GAME
from nlgm.games.anneau.terms import FREE
from tests.games.anneau.tables import JO, MJ, PL
from tests.games.anneau.test_playthrough import new
from tests.support import play

POSTS = [
    (PL, "Rien à déclarer."),
    (JO, "Un dé en Traque."),
    (PL, "J'ai fait Personnage, Mobilisation, Mobilisation et Évènement."),
    (JO, "J'ai obtenu 4 Œil et 2 Évènement."),
    (PL, "Dé Personnage : la Communauté avance."),
    (JO, "J'ai fait 1, 2, 2, 4 et 6."),
    (JO, "Je tire la tuile 1 révélation."),
    (PL, "Je prends la corruption."),
    (PL, "La Communauté est au Gué de Bruinen."),
    (PL, "C'est une région sans nation."),
    (JO, "Je pioche une carte Stratégie."),
    (PL, "Je joue la carte « L'appel aux armes »."),
    (MJ, "Le Gondor entre en guerre."),
    (JO, "Je défausse mon dé Évènement."),
    (PL, "Mobilisation : une élite à Minas Tirith."),
    (PL, "Minas Tirith est une forteresse du Gondor avec 3 régulières, 1 élite et 1 capitaine."),
    (PL, "Je recrute encore une élite à Minas Tirith."),
    (PL, "Je garde Gandalf comme guide."),
    (JO, "Je mets 3 dés en Traque."),
    (PL, "J'ai fait 3, 3, 3 et 1."),
    (JO, "J'ai fait 6, 6, 6 et 6."),
    (PL, "J'attaque Minas Morgul depuis Minas Tirith. Sans carte."),
    (JO, "Il y a 2 régulières et 1 Nazgûl à Minas Morgul."),
    (JO, "Je me replie dans la forteresse."),
    (PL, "J'avance et je mets le siège."),
    (PL, "Je donne l'assaut à Minas Morgul, pas de carte."),
    (JO, "Pas de carte."),
    (PL, "J'ai fait 6, 1, 2, 3 et 4"),
    (PL, "2"),
    (JO, "J'ai fait 5 et 1"),
    (JO, "j'ai fait 3"),
    (PL, "Je retire une régulière."),
    (PL, "Je rétrograde une élite pour continuer. Pas de carte."),
    (JO, "Je joue une carte de combat."),
    (MJ, "L'Ombre a +1 au jet de combat."),
    (PL, "6 6 6 6 6"),
    (JO, "J'ai fait 4."),
    (PL, "Je rétrograde une élite."),
    (PL, "Je déplace 2 régulières de Minas Morgul vers Morannon."),
    (JO, "Morannon est vide."),
    (PL, "Je cache la Communauté."),
]


def test_a_game_with_no_map_is_played_in_french_from_the_opening_to_a_victory():
    position, waiting = new(options={"reported_dice": True}), []
    for index, post in enumerate(POSTS):
        waiting.append(post)
        if index + 1 < len(POSTS) and POSTS[index + 1][0] == MJ:
            continue
        done = play(GAME, position, *waiting)
        assert done.reading.orders and not done.reading.rejected, (post, done.reading)
        assert not [event for event in done.outcome.events if event.type == "refused"], post
        position, waiting = GAME.load(GAME.dump(done.outcome.after)), []
    assert (position.winner, land.points(position, FREE), position.captured) == (FREE, 4, ("Minas Morgul", "Morannon"))
