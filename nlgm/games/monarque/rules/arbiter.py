"""What the rules leave to the MJ: the answer if it was given, and otherwise a question and a stated default."""

from collections.abc import Sequence

from nlgm.french import de, listed, name_key, quoted
from nlgm.games.monarque.orders import rulings as r
from nlgm.games.monarque.scenario import NO_EFFECT, Effect
from nlgm.games.monarque.telling import words as w
from nlgm.games.monarque.telling.canonical import canonical
from nlgm.games.monarque.world import World
from nlgm.resolver.verdicts import Choice, Question

_PRICES = (200, 100, 300, 500)
_DESERTIONS = (10, 0, 5, 20)
_PRINTED_EFFECTS = {"Tambour de guerre": Effect(enemy_efficiency=-1)}
"""The one effect that the rules themselves give (M39)."""
_EFFECTS = (
    NO_EFFECT,
    Effect(efficiency=1),
    Effect(enemy_efficiency=-1),
    Effect(kills=50),
    Effect(frightens=50),
    Effect(defence=50),
    Effect(enemy_defence=-100),
    Effect(moves=1),
)
_YES, _NO = "oui", "non"


class Arbiter:
    """Each method gives the default when it has to ask, so that one pass gathers every question of the step."""

    def __init__(self, world: World, rulings: Sequence[r.Ruling]) -> None:
        self.world = world
        self.rulings = rulings
        self.questions: list[Question] = []
        self.heeded: list[r.Ruling] = []

    def _ask(self, code: str, message: str, choices: Sequence[r.MjOrder]) -> None:
        """The first choice is the default."""
        world = self.world
        offered = {canonical(world.scenario, order): order for order in choices}
        message = f"{message} À défaut de réponse : {w.cited(next(iter(offered)))}."
        if all(question.message != message for question in self.questions):
            picks = tuple(Choice(order, sentence) for sentence, order in offered.items())
            self.questions.append(Question(None, world.position.mj_name, (0, 0), code, message, picks))
            world.tell((), "default_taken", reason=code, ruling=choices[0])

    def ruled_price(self, player: str, name: str) -> int | None:
        prices = [x for x in self.rulings if isinstance(x, r.Price) and x.name == name and x.player in (None, player)]
        self.heeded.extend(prices)
        return max(reversed(prices), key=lambda price: price.player is not None).gold if prices else None

    def price(self, player: str, name: str, offer: int) -> int:
        what = "un voleur" if name == r.THIEF else quoted(name)
        offered = f" et en offre {w.gold(offer)}" if offer else ""
        choices = [r.Price(name=name, gold=gold, player=player) for gold in (offer, *_PRICES) if gold]
        self._ask("price_needed", f"{player} veut s'offrir {what}{offered}. Quel en est le prix ?", choices)
        return choices[0].gold

    def effect(self, player: str, name: str, target: str | None = None, *, lasting: bool = False) -> Effect:
        """A ruling holds for the rest of the game, except that a free text is judged each time that it is played."""
        known, power = self.world.effect(name), self.world.scenario.power(name)
        ruled = any(isinstance(x, r.SetEffect) and x.name == name for x in self.rulings)
        free_text = power.text if power and power.effect is None else ""
        if known and (ruled or lasting or not free_text):
            return known
        aim = f" sur {w.place(self.world.scenario, target)}" if target else ""
        said = f" Son texte : {quoted(free_text, 300)}." if free_text else ""
        default = known or _PRINTED_EFFECTS.get(name, NO_EFFECT)
        self._ask(
            "effect_needed",
            f"{player} {'dispose de' if lasting else 'joue'} {quoted(name)}{aim}, dont le scénario ne chiffre pas "
            f"l'effet.{said} Quel est-il ?",
            [r.SetEffect(name=name, effect=effect) for effect in (default, *_EFFECTS)],
        )
        return default

    def desertion(self, player: str) -> r.Desertion:
        realm = self.world.players[player]
        choices = [r.Desertion(player=player, percent=percent) for percent in _DESERTIONS]
        army = w.troops(sum(realm.armies.values()))
        message = f"{player} ne paie plus l'entretien depuis {realm.unpaid} journées ({army}). Combien désertent ?"
        self._ask("desertion_needed", message, choices)
        return choices[0]

    def terror(self, player: str, at: str, left: int) -> int:
        message = (
            f"Sur {w.place(self.world.scenario, at)}, l'armée {de(player)} est écrasée avant la bataille ; il lui "
            f"reste {w.troops(left)}. Combien la Terreur en disperse-t-elle ? Les autres se replient."
        )
        choices = [r.Fright(type="terror", player=player, at=at, troops=troops) for troops in (left, left // 2, 0)]
        self._ask("terror_needed", message, choices)
        return left

    def _decide(self, code: str, subject: str, message: str, answers: Sequence[str]) -> int:
        """The index of the answer."""
        keys = [name_key(answer) for answer in answers]
        for ruling in (x for x in reversed(self.rulings) if isinstance(x, r.Decide)):
            if name_key(ruling.subject) == name_key(subject) and name_key(ruling.answer) in keys:
                self.heeded.append(ruling)
                return keys.index(name_key(ruling.answer))
        self._ask(code, message, [r.Decide(subject=subject, answer=answer) for answer in answers])
        return 0

    def _confirm(self, code: str, subject: str, message: str, *, default: bool) -> bool:
        answers = (_YES, _NO) if default else (_NO, _YES)
        return answers[self._decide(code, subject, message, answers)] == _YES

    def reward(self, player: str, occasion: str | None) -> None:
        """The MJ rewards by ordinary rulings. With no `occasion`, it is the tournament."""
        if not any(isinstance(x, r.Adjust | r.Grant) and x.player == player for x in self.rulings):
            what = quoted(occasion) if occasion else "le tournoi"
            message = (
                f"Le scénario ne dit pas ce que {what} rapporte à {player}. "
                f"Écrivez par exemple « {player} gagne 200 PO »."
            )
            subject = f"récompense {de(player)} pour {occasion or 'le tournoi'}"
            self._decide("reward_needed", subject, message, ["rien"])

    def exposure(self, accuser: str, accused: str, partners: Sequence[str]) -> bool:
        truth = f"Il en existe une, avec {listed(partners)}" if partners else "Il n'en existe aucune"
        message = f"{accuser} dénonce une alliance secrète {de(accused)}. {truth}. Confirmez-vous la félonie ?"
        return self._confirm("felony_to_confirm", f"félonie {de(accused)}", message, default=bool(partners))

    def resurrection(self, player: str, name: str) -> bool:
        message = f"{player} veut ressusciter {name}, ce qui doit rester rare. L'autorisez-vous ?"
        return self._confirm("resurrection_to_confirm", f"résurrection {de(name)}", message, default=False)

    def same_terms(self, at: str, said: Sequence[tuple[str, r.AnyOrder]]) -> bool:
        scenario = self.world.scenario
        versions = " ".join(f"{player} : {w.cited(canonical(scenario, order))}." for player, order in said)
        message = f"{versions} Est-ce le même accord ? Si oui, la première version s'applique."
        return self._confirm("settlement_to_confirm", f"accord {de(w.place(scenario, at))}", message, default=False)

    def aim(self, player: str, name: str, battles: Sequence[str]) -> str:
        places = [w.place(self.world.scenario, at) for at in battles]
        message = f"{player} joue {quoted(name)} sans dire dans quelle bataille. Laquelle ?"
        return battles[self._decide("target_needed", f"cible {de(name)} pour {player}", message, places)]

    def challenger(self, at: str, camps: Sequence[Sequence[str]]) -> int:
        place, names = w.place(self.world.scenario, at), [listed(camp, "avec") for camp in camps]
        message = (
            f"Plus de deux camps se disputent {place}. Lequel donne l'assaut avant les autres ? "
            "Le vainqueur affrontera le suivant."
        )
        return self._decide("melee", f"assaut sur {place} entre {listed(names)}", message, names)

    def wide_hammer(self, at: str, allies: Sequence[str]) -> bool:
        place = w.place(self.world.scenario, at)
        message = (
            f"{listed(allies)} attaquent ensemble {place}. Le marteau et l'enclume, prévu pour deux alliés, "
            "s'applique-t-il ? Leurs pertes seraient partagées au prorata."
        )
        return self._confirm("hammer_to_confirm", f"marteau et enclume sur {place}", message, default=True)
