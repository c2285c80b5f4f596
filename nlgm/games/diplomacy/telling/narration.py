"""Events in French, one sentence each."""

from collections.abc import Sequence
from functools import lru_cache

from nlgm import french
from nlgm.french import agree, capitalised, count, listed, quoted
from nlgm.games.base import Outcome
from nlgm.games.diplomacy.board import Unit
from nlgm.games.diplomacy.events import Acted, Captured, Dislodged, Ended, Event, Left, Trapped, Voided, Voted, Waived
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.telling.refusals import rule
from nlgm.games.diplomacy.telling.words import Words
from nlgm.games.identity import Same
from nlgm.models import Json
from nlgm.report.document import Styled

_RESULTS = {
    "held": ("", ""),
    "done": ("", ""),
    "moved": ("réussi", ""),
    "won": ("réussi", ", {forces} face à {other}"),
    "outweighed": ("réussi", ", {forces} face à {other}, qui visait la même place"),
    "repelled": ("tient bon", " face à {other}"),
    "supported": ("soutien donné", ""),
    "convoyed": ("convoi assuré", ""),
    "overrun": ("", ""),
    "bounced": ("échec", ", {forces} face à {other}, qui visait la même place"),
    "outnumbered": ("échec", ", {forces} face à {other}, qui visait la même place"),
    "resisted": ("échec", ", {forces} face à {other}"),
    "head_to_head": ("échec", ", {forces} face à {other}, qui venait en sens inverse"),
    "forced_standoff": ("échec", " face à {other} : dans cette partie, une rencontre bloque les deux camps"),
    "own_unit": ("échec", ", {other} n'a pas libéré la place, et l'on ne déloge pas les siens"),
    "no_convoy": ("échec", ", faute d'un convoi complet d'une rive à l'autre"),
    "convoy_broken": ("convoi rompu", ", car {other} est délogée"),
    "paradox": ("échec", ", ce convoi décidait de son propre sort (paradoxe, règle de Szykman)"),
    "cut": ("soutien coupé", " par {other}"),
    "unmatched": ("sans effet", ", {other} n'a pas fait ce mouvement"),
    "supported_moves": ("sans effet", ", {other} avait l'ordre de se déplacer"),
    "against_own": ("sans effet", ", on n'aide pas à déloger les siens"),
    "retreats_collide": ("échec", ", {other} s'y replie aussi et chacun{t.e} est {t.destroyed}"),
}
_DEFAULTS = {
    "no_order": "sans ordre",
    "only_exit": "sans ordre, par sa seule issue",
    "nearest_home": "sans ordre, au plus près de ses {t.homes}",
    "no_retreat": "faute d'ordre de repli",
    "farthest": "d'office, étant {far} d'un centre de son camp",
    "no_centre": "d'office, son camp n'ayant plus de centre",
}
_DEPARTURES = {
    "resigned": "abandonne la partie",
    "no_home": "a perdu toutes ses {t.homes} et quitte la partie",
    "no_centre": "a perdu son dernier centre et quitte la partie",
    "unplayed": "n'a pas de joueur et quitte la partie",
}


def narrator_of(outcome: Outcome[WarPosition, Event]) -> "Narrator":
    """The summary and the results tell the same deeds, which are worded once."""
    return _narrator(Same(outcome))


@lru_cache(maxsize=2)
def _narrator(outcome: Same[Outcome[WarPosition, Event]]) -> "Narrator":
    return Narrator(outcome.value)


class Narrator:
    def __init__(self, outcome: Outcome[WarPosition, Event]) -> None:
        self.after, self.words = outcome.after, Words(outcome.before)
        self.terms = self.words.terms
        self._trapped = {event.unit for event in outcome.events if isinstance(event, Trapped)}
        self._dislodged = {event.unit: event for event in outcome.events if isinstance(event, Dislodged)}
        self._deeds = {id(event): self._deed(event) for event in outcome.events if isinstance(event, Acted)}

    def result(self, event: Event) -> Json:
        return {**self._facts(event), "message": self.sentence(event)}

    def _facts(self, event: Event) -> Json:
        match event:
            case Acted():
                order = event.order.to_json()
                facts = {
                    **order,
                    "power": event.power,
                    "order": order,
                    "success": event.success,
                    "reason": event.result,
                }
                if event.default:
                    facts["default"] = event.default
                if event.other:
                    facts["by"] = event.other.at
                return facts | {"forces": list(event.forces)} if event.forces else facts
            case Voided():
                return {
                    "type": "void",
                    "power": event.power,
                    "order": event.order.to_json(),
                    "reason": event.fault.code,
                }
            case Dislodged(unit=unit):
                facts = {"type": "dislodged", "power": unit.power, "unit": unit.at, "by": event.by.at}
                return facts | {"forces": list(event.forces), "exits": self._exits(unit)}
            case Trapped():
                return {"type": "destroyed", "power": event.unit.power, "unit": event.unit.at, "reason": "no_exit"}
            case Captured():
                return {"type": "centre", "power": event.power, "at": event.centre, "from": event.previous}
            case Waived():
                return {"type": "waived", "power": event.power, "builds": event.builds, "reason": event.reason}
            case Left():
                return {"type": "eliminated", "power": event.power, "reason": event.reason}
            case Voted():
                return {"type": "draw_votes", "powers": list(event.powers)}
        return {"type": "game_over", "winners": list(event.winners), "reason": event.reason}

    def sentence(self, event: Event) -> str:
        words = self.words
        match event:
            case Acted():
                return "".join([part if isinstance(part, str) else part.text for part in self.deed(event)])
            case Voided():
                why = rule(words, event.power, event.order, event.fault)
                return f"{quoted(words.sentence(event.order), 200)} n'est pas joué. {capitalised(why)}."
            case Dislodged():
                return self._dislodgement(event)
            case Trapped():
                unit = capitalised(self._flagged(event.unit))
                return f"{unit} n'a aucune issue : {self.terms.it} est {self.terms.destroyed}."
            case Captured():
                loser = f" {french.à(words.power(event.previous))}" if event.previous else ""
                return f"{capitalised(words.power(event.power))} prend {words.the(event.centre)}{loser}."
            case Waived():
                return self._waiver(event)
            case Left():
                return self._departure(event)
            case Voted():
                voters = capitalised(listed(map(words.power, event.powers)))
                return f"{voters} {agree(len(event.powers), 'vote', 'votent')} la partie nulle ; il y faut l'unanimité."
        return ending(Words(self.after), event)

    def deed(self, event: Acted) -> Sequence[str | Styled]:
        """The order, then its verdict in colour, then the reason."""
        return self._deeds[id(event)]

    def _deed(self, event: Acted) -> list[str | Styled]:
        parts: list[str | Styled] = []
        plain = self.words.sentence(event.order, event.unit)
        if event.default:
            far = "la plus éloignée" if self.terms.e else "le plus éloigné"
            plain += f" ({_DEFAULTS[event.default].format(t=self.terms, far=far)})"
        verdict, reason = _RESULTS[event.result]
        if verdict:
            parts += [f"{plain} : ", Styled(verdict, "good" if event.success else "bad")]
            plain = self._reason(event, reason)
        if event.phase == "movement" and (beaten := self._dislodged.get(event.unit)):
            plain += f" ; {self.terms.it} est " if verdict else " : "
            parts += [plain, Styled(f"délogé{self.terms.e}", "bad")]
            plain = f" par {self._flagged(beaten.by)}, {_forces(beaten.forces)}"
        return [*parts, f"{plain}."]

    def _reason(self, event: Acted, template: str) -> str:
        if not template:
            return ""
        other = self._flagged(event.other, event.power) if event.other else ""
        reason = template.format(t=self.terms, other=other, forces=_forces(event.forces) if event.forces else "")
        return f"{reason} (un soutien ne compte pas contre son propre camp)" if event.discounted else reason

    def _flagged(self, unit: Unit, beside: str | None = None) -> str:
        """A unit with its power, unless that is the one being spoken of."""
        return self.words.unit(unit) + ("" if unit.power == beside else f" ({unit.power})")

    def _exits(self, unit: Unit) -> list[str]:
        return self.after.exits(unit) if self.after.retreating.get(unit.at) == unit else []

    def _dislodgement(self, event: Dislodged) -> str:
        beaten = f"{capitalised(self._flagged(event.unit))} est délogé{self.terms.e} par {self._flagged(event.by)}"
        beaten += f", {_forces(event.forces)}"
        if event.unit in self._trapped:
            return f"{beaten} ; sans issue, {self.terms.it} est {self.terms.destroyed}."
        exits = self._exits(event.unit)
        return f"{beaten}, et doit se replier {self.words.choice(exits)}." if exits else f"{beaten}."

    def _waiver(self, event: Waived) -> str:
        power, builds = capitalised(self.words.power(event.power)), count(event.builds, "renfort")
        if event.reason == "not_ordered":
            return f"{power} laisse {builds} sans emploi."
        return f"{power} perd {builds}, faute de place libre où {agree(event.builds, 'le', 'les')} lever."

    def _departure(self, event: Left) -> str:
        terms = self.terms
        deed = f"{capitalised(self.words.power(event.power))} {_DEPARTURES[event.reason].format(t=terms)}"
        if event.stays:
            return f"{deed} : ses {terms.units} restent sur place, sans plus recevoir d'ordres."
        if event.reason == "no_centre":
            return f"{deed}."
        return f"{deed} : ses {terms.units} sont retiré{terms.e}s et ses terres redeviennent libres."


def _forces(forces: tuple[int, int]) -> str:
    return f"{forces[0]} contre {forces[1]}"


def ending(words: Words, event: Ended) -> str:
    """`words` are those of the final position."""
    position = words.position
    names = listed(words.power(power) + played_by(position, power) for power in event.winners)
    match event.reason:
        case "nobody_left":
            return "Il ne reste personne en lice : la partie s'achève sans vainqueur."
        case "draw":
            return f"D'un commun accord, la partie est nulle entre {names}."
        case "centres":
            held = count(len(position.centres[event.winners[0]]), "centre")
            return f"Avec {held}, {names} remporte la partie !"
    return f"{capitalised(names)} n'a plus d'adversaire et remporte la partie !"


def played_by(position: WarPosition, power: str) -> str:
    """ " (Aldric)", or nothing when there is no player or they go by the power's name."""
    player = next((name for name, seat in position.players.items() if seat == power), power)
    return "" if player == power else f" ({player})"
