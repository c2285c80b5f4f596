"""One sentence for each event. Sentences keep to the active voice, since a seigneur may be a man or a woman."""

from collections.abc import Callable, Iterable
from typing import Literal

from nlgm.french import agree, capitalised, count, de, listed, number, à
from nlgm.games.monarque.events import Change, Event, News, Played
from nlgm.games.monarque.position import MonarquePosition
from nlgm.games.monarque.scenario import Offer
from nlgm.games.monarque.telling import words as w
from nlgm.games.monarque.telling.canonical import canonical
from nlgm.games.monarque.telling.phrases import CAUSES, REASONS, SENTENCES

Section = Literal["battles", "land", "spies", "realm"]
_SECTIONS: dict[Section, tuple[str, ...]] = {
    "battles": ("battle", "settle", "knight_fled", "knight_captured", "fell_back", "hero_vanished", "terror"),
    "land": ("conquered", "sacked", "ceded", "inherited", "abandoned", "built"),
    "spies": ("sighting", "court_report", "ally_report"),
}


def section(news: News) -> Section:
    return next((name for name, starts in _SECTIONS.items() if news.type.startswith(starts)), "realm")


class Teller:
    """Players go by their seigneur's name, as in the halle."""

    def __init__(self, position: MonarquePosition) -> None:
        self.position = position
        self.scenario = position.scenario

    def who(self, party: str) -> str:
        player = self.position.players.get(party)
        return player.lord if player else party and f"la compagnie {party}"

    def all(self, parties: Iterable[str]) -> str:
        return listed(map(self.who, parties))

    def place(self, key: str) -> str:
        return w.place(self.scenario, key)

    def say(self, event: Event) -> str:
        if isinstance(event, Played):
            sentence = canonical(self.scenario, event.order)
            return f"{sentence} : échec. {event.refusal.message}" if event.refusal else f"{sentence}."
        if isinstance(event, Change):
            sums = ((event.gold, "PO"), (event.resources, agree(event.resources, "ressource")))
            parts = [f"{w.signed(n)} {unit}" for n, unit in (*sums, (event.troops, agree(event.troops, "troupe"))) if n]
            return f"{self.cause(event)} : {', '.join(parts)}."
        special = _SPECIAL.get(event.type)
        return capitalised(special(self, event) if special else self._fill(SENTENCES[event.type], event))

    def cause(self, change: Change) -> str:
        if change.reason == "power":
            return change.name
        name = self.who(change.name) if change.name in self.position.players else change.name
        located = change.at and (change.troops or change.reason == "loot")
        return (
            CAUSES[change.reason]
            + (f" ({name})" if name else "")
            + (f" sur {self.place(change.at)}" if located else "")
        )

    def _fill(self, template: str, news: News) -> str:
        player, other = self.who(news.player), self.who(news.other)
        return template.format(
            player=player,
            de_player=de(player),
            other=other,
            à_other=à(other),
            de_other=de(other),
            at=self.place(news.at),
            de_at=de(self.place(news.at)),
            name=news.name,
            de_name=de(news.name),
            cited=w.cited(news.name),
            names=listed(news.names),
            places=listed(map(self.place, news.names)),
            victim=news.name or player,
            amount=number(news.amount),
            troops=w.troops(int(news.amount)),
            reason=REASONS.get((news.type, news.reason), ""),
            goods=w.goods(self.scenario, news.goods.changed(at=None)) if news.goods else "",
            ruling=w.cited(canonical(self.scenario, news.ruling)) if news.ruling else "",
        )

    def offer(self, kind: str, name: str, offer: Offer) -> str:
        cost = listed(w.amounts(offer.gold, offer.resources))
        terms = [cost or "sans frais", *([count(offer.days, "journée")] if kind == "quest" else [])]
        terms += [f"{offer.chance} % de chances"] if offer.chance < 100 else []
        label = "Quête" if kind == "quest" else "Action spéciale"
        end = offer.until or offer.day
        return f"{label} {w.cited(name)}, à prendre jusqu'à la journée {end} ({', '.join(terms)}). {offer.text}".strip()


def _conquered(t: Teller, news: News) -> str:
    if news.other:
        return f"{t.who(news.player)} prend {t.place(news.at)} {à(t.who(news.other))}."
    return f"{t.who(news.player)} s'empare {de(t.place(news.at))}, qui était neutre."


def _battle(t: Teller, news: News) -> str:
    attackers, defenders = t.all(news.names), t.all(news.others)
    many, held = len(news.names), len(news.others)
    outcome = {
        "won": f"{attackers} {agree(many, 'donne', 'donnent')} l'assaut et {agree(many, 'bat', 'battent')} {defenders}",
        "repelled": f"{defenders} {agree(held, 'repousse', 'repoussent')} l'assaut {de(attackers)}",
        "tie": f"l'assaut {de(attackers)} contre {defenders} ne laisse aucun vainqueur : les deux camps sont anéantis",
    }[news.reason.removesuffix("_by_rout")]
    rout = ", sans même avoir à combattre" if news.reason.endswith("_by_rout") else ""
    return f"Sur {t.place(news.at)}, {outcome}{rout}."


def _battle_declared(t: Teller, news: News) -> str:
    foes, place = t.all(news.others), t.place(news.at)
    verb = agree(len(news.others), "vous attaque", "vous attaquent")
    start = f"{foes} {verb} sur {place}" if news.reason == "defence" else f"vous attaquez {foes} sur {place}"
    seen = f"vos espions comptent {w.troops(int(news.figures[0]))} en face" if news.figures else ""
    return f"{start}. Vous y avez {w.troops(int(news.amount))} ; {seen or 'vous ignorez les effectifs ennemis'}."


def _battle_figures(t: Teller, news: News) -> str:
    troops, efficiency, walls, afraid, own, *enemy = news.figures
    against = f" contre {number(enemy[0])}" if enemy else ""
    parts = [w.troops(int(troops)), f"efficacité {number(efficiency)}"]
    parts += [f"{number(walls)} de défense"] if walls else []
    parts += [f"{number(afraid)} en proie à la Peur"] if afraid else []
    used = [*news.names, *(["le marteau et l'enclume"] if news.reason else [])]
    return f"Sur {t.place(news.at)}, votre camp valait {number(own)} ({', '.join(parts)}){against}." + (
        f" En jeu : {listed(used)}." if used else ""
    )


def _battle_losses(t: Teller, news: News) -> str:
    start, killed = map(int, news.figures)
    before = f", dont {number(killed)} avant le combat" if killed else ""
    if not news.amount:
        return f"Vous perdez {w.troops(start)}{before} : il ne vous reste personne sur {t.place(news.at)}."
    lost = (
        f"Vous perdez {w.troops(start - int(news.amount))}{before}"
        if start > news.amount
        else "Vous ne perdez personne"
    )
    return f"{lost} ; il vous reste {w.troops(int(news.amount))} sur {t.place(news.at)}."


def _built(t: Teller, news: News) -> str:
    site = f"{'entre' if len(news.names) > 1 else 'sur'} {listed(map(t.place, news.names))}"
    if news.type == "work_lost":
        return f"Votre chantier {site} est perdu : le terrain n'est plus à votre camp, ou il est déjà bâti."
    return f"{w.BUILDINGS[news.name]} se dresse désormais {site}."


def _sighting(t: Teller, news: News) -> str:
    armies = [f"{w.troops(int(n))} {de(t.who(party))}" for party, n in zip(news.names, news.figures, strict=True) if n]
    walls = f" La place a {number(news.amount)} de défense." if news.amount else ""
    return f"Sur {t.place(news.at)} : {listed([*armies, *news.others]) or 'aucune troupe'}.{walls}"


def _court_report(t: Teller, news: News) -> str:
    if not news.names:
        return f"Votre espion n'a relevé aucune manœuvre à la cour {de(t.who(news.player))}."
    return f"Votre espion a copié les ordres {de(t.who(news.player))} : {' ; '.join(map(w.cited, news.names))}."


def _ally_report(t: Teller, news: News) -> str:
    gold, resources, *troops = map(int, news.figures)
    armies = listed(f"{w.troops(n)} sur {t.place(at)}" for at, n in zip(news.names, troops, strict=True))
    return f"{t.who(news.player)} dispose de {w.purse(gold, resources)}. Ses armées : {armies or 'aucune'}."


def _reward(t: Teller, news: News) -> str:
    gains = w.amounts(*(max(0, int(n)) for n in news.figures))
    gains += [w.goods(t.scenario, news.goods)] if news.goods and not news.goods.empty else []
    losses = w.amounts(*(max(0, -int(n)) for n in news.figures))
    parts = [f"Vous {verb} {listed(what)}." for verb, what in (("gagnez", gains), ("perdez", losses)) if what]
    start = f"{w.cited(news.others[0])} porte ses fruits. " if news.others else "Le tournoi a rendu son verdict. "
    return start + (" ".join(filter(None, [news.name, *parts])) or "Vous ne gagnez rien.")


def _upkeep_unpaid(_: Teller, news: News) -> str:
    cause = "comme vous l'avez demandé" if news.reason == "skipped" else "faute de ressources"
    return (
        f"L'entretien ({count(news.amount, 'ressource')}) n'est pas payé, {cause} : "
        f"l'efficacité de vos troupes tombe à {number(news.figures[0])}."
    )


def _victory(t: Teller, news: News) -> str:
    how = f"avec {count(news.amount, 'territoire')}" if news.reason == "land" else "faute d'ennemis en vie"
    return f"{t.all(news.names)} {agree(len(news.names), 'remporte', 'remportent')} la partie, {how} !"


def _offer(t: Teller, news: News) -> str:
    quest, position = news.reason == "quest", t.position
    offers = t.scenario.quests | position.quests if quest else t.scenario.specials | position.specials
    return t.offer(news.reason, news.name, offers[news.name])


def _tournament(t: Teller, news: News) -> str:
    first = int(news.amount)
    truce = " Aucun déplacement n'est permis pendant ce temps." if t.position.options.tournament_freezes_all else ""
    return f"{t.who(news.player)} donne un tournoi aux journées {first} et {first + 1} ; l'entrée coûte 100 PO.{truce}"


_SPECIAL: dict[str, Callable[[Teller, News], str]] = {
    "conquered": _conquered,
    "battle": _battle,
    "battle_declared": _battle_declared,
    "battle_figures": _battle_figures,
    "battle_losses": _battle_losses,
    "built": _built,
    "work_lost": _built,
    "sighting": _sighting,
    "court_report": _court_report,
    "ally_report": _ally_report,
    "reward": _reward,
    "upkeep_unpaid": _upkeep_unpaid,
    "victory": _victory,
    "offer": _offer,
    "tournament": _tournament,
    "alliance": lambda t, news: f"{t.all(news.names)} forment désormais l'alliance {w.cited(news.name)}.",
    "moves_changed": lambda _, news: f"Vous disposez aujourd'hui de {count(news.amount, 'déplacement')}.",
    "assassin_foiled": lambda t, news: (
        "Votre garde a déjoué une tentative d'assassinat"
        + (f", commanditée par {t.who(news.other)}." if news.other else ". Son commanditaire reste inconnu.")
    ),
}
