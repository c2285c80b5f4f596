import random

from nlgm.files import DEMOS, read_data, read_text
from nlgm.forum.thread import read_posts
from nlgm.games.base import Setup
from nlgm.games.dice import Dice
from nlgm.games.tournoi.game import GAME
from nlgm.games.tournoi.rules.rounds import pairs_of
from nlgm.referee.adjudication import resolve_step
from nlgm.referee.reading import read_thread
from tests.support import play, read

TEAMS = {
    "Snots Furieux": "Léa Max Tom Zoé",
    "Loups Gris": "Bastien Inès Karim Odile",
    "Barbes Rousses": "Gaspard Hugo Jade Noé",
    "Dés Pipés": "Quentin Rémi Sacha Ulysse",
    "Waaagh de Lyon": "Victor William Yann Agathe",
    "Chevaliers du Dimanche": "Camille Denis Émile Fanny",
    "Rats des Champs": "Gilles Hélène Igor Julie",
    "Marteaux Volants": "Kevin_69 Lucie Marc Nina",
}
ARMIES = ["Nains", "Skavens", "Empire", "Ogres", "Hauts Elfes", "Comtes Vampires", "Orques et Gobelins", "Bretonnie"]
# What a player writes after a 4 on the die, and the score that it comes to.
REPORTS = {
    "objectives": {
        "Je gagne la déroute, nul au massacre, je perds la capture.": (14, 9.5),
        "Primaire pour moi, secondaire pour lui, égalité sur le tertiaire.": (13.5, 10.5),
        "J'ai perdu les trois objectifs.": (5, 20),
        "Pions : 4 à 1 pour moi. Il me reste 3 de bravoure, lui 6. Massacre 4 partout.": (9.5, 14),
    },
    "snots": {
        "J'ai 3 snots et j'en ai tué un ; lui n'en a aucun et en a tué deux.": (17, 6.5),
        "Massacre pour moi !": (20, 5),
        "Défaite mineure.": (8.5, 13),
    },
    "battle_line": {"1 450 à 780 pour moi, plus deux quarts contre un.": (17, 6.5), "Match nul.": (10, 10)},
}


def advance(position, posts):
    resolution = play(GAME, position, *posts)
    assert not resolution.reading.rejected
    assert {given.post for given in resolution.reading.orders} == {post.id for post in resolution.reading.posts}
    return GAME.load(GAME.dump(resolution.outcome.after))


def registration(chance):
    for team, names in TEAMS.items():
        roster = zip(names.split(), chance.sample(ARMIES, 4), strict=True)
        yield names.split()[0], f"J'inscris les {team} : {', '.join(f'{name} ({army})' for name, army in roster)}."


def draft_posts(position, chance):
    for match in position.matches:
        for team in match.teams:
            own, theirs = match.chosen(team), match.chosen(match.opponent(team))
            hand = [position.players[name].army for name in position.roster(team) if name != own.first_army]
            one, two = chance.sample(hand, 2)
            text = {"first_army": f"Je pose mes {one} en premier.", "offer": f"Je propose {one} et {two}."}.get(
                match.stage
            )
            yield (
                position.teams[team].captain,
                text or f"Je prends leurs {position.players[chance.choice(theirs.offer)].army}.",
            )


def test_eight_teams_play_from_registration_to_the_final_ranking():
    chance = random.Random(8)
    position = GAME.opening(Setup({names.split()[0]: "" for names in TEAMS.values()}, mj="Grimm"))
    position = advance(position, registration(chance))
    expected = dict.fromkeys(TEAMS, 0)
    for number in range(1, 6):
        assert position.round == number
        for _ in range(3):
            position = advance(position, draft_posts(position, chance))
        posts, confirmations, scenario = [], [], position.scenario()
        for match in position.matches:
            texts = chance.choices(list(REPORTS[scenario]), k=4)
            for duel, text in zip(match.games, texts, strict=True):
                posts.append((duel.players[0], ("On a fait 4 au dé. " if scenario == "objectives" else "") + text))
                confirmations.append((duel.players[1], "Je confirme le score."))
            for side, team in enumerate(match.teams):
                expected[team] += int(sum(REPORTS[scenario][text][side] for text in texts) / 4 + 0.5)
        position = advance(advance(position, posts + confirmations[:5]), confirmations[5:])
    assert len(set(map(frozenset, pairs_of(position.rounds)))) == 20
    marks = "\n".join(f"{team} : compo {10 + n}, peinture {20 - 2 * n}" for n, team in enumerate(TEAMS))
    position = advance(position, [("Grimm", f"{marks}\n\nOrga : -3 aux Snots Furieux pour retard.")])
    assert GAME.step(position).over
    totals = {team: expected[team] + 40 - n - 3 * (n == 0) for n, team in enumerate(TEAMS)}
    table = GAME.standings(position)
    shown = {row[1]: int(row[table.header.index("Total")]) for row in table.rows}
    assert shown == totals
    assert list(shown.values()) == sorted(totals.values(), reverse=True)


def test_the_demo_plays_to_the_end_and_every_example_on_the_way_is_read():
    folder = DEMOS / "tournoi"
    position, tried = GAME.load(read_data(folder / "position.json")), set()
    for number, path in enumerate(sorted(folder.glob("*.txt")), 1):
        for awaited in GAME.step(position).awaited:
            for example in set(awaited.examples) - tried:
                reading = read(GAME, position, (awaited.author, example))
                assert reading.orders and not reading.questions and not reading.rejected, example
                tried.add(example)
        reading = read_thread(GAME, position, read_posts(read_text(path), [*position.players, position.mj]))
        assert not reading.questions and not reading.rejected, path.name
        assert {given.post for given in reading.orders} == {post.id for post in reading.posts}, path.name
        position = resolve_step(GAME, position, reading, Dice(f"demo|{number}")).outcome.after
    assert GAME.step(position).over
