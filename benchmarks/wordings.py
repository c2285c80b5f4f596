"""The same orders as two posts: in the rules' exact format, and as a player might put them."""

from nlgm.french import capitalised
from nlgm.games.diplomacy.orders import Convoy, Move, Support
from nlgm.games.diplomacy.telling.words import Words

_GREETINGS = ("Bonsoir à tous !", "Voici mes ordres :", "Salut, désolé pour le retard.", "Bon, on y va.", "")
_FAREWELLS = ("Bonne chance à tous.", "Merci au MJ !", "À demain.", "", "")
_JOINTS = (".\n", ".\n", ". ", " ;\n", "\n")
_MOVES = (
    "{unit} va {at}",
    "{unit} part vers {the}",
    "{unit} attaque {the}",
    "j'envoie {unit} {at}",
    "{here} -> {name}",
)
_CROSSINGS = ("{unit} va {at} par convoi",)
_HOLDS = ("{unit} reste sur place", "{unit} ne bouge pas", "{here} tient sa position", "je laisse {unit} en place")
_DEFENCES = ("{unit} soutient {other} qui reste sur place", "{unit} soutient {other} en défense")
_ATTACKS = ("{unit} soutient {other} qui va {at}", "{unit} appuie {other} vers {the}")
_CONVOYS = ("{unit} convoie {other} vers {the}", "{unit} transporte {other} {at}")


def exact(position, orders):
    """As the recorded turns are replayed. A post that holds nothing else takes the reader's short cut."""
    words = Words(position)

    def unit(at):
        return f"{position.standing[at].kind} {words.name(at)}"

    def line(order):
        goal = f" - {words.name(order.to)}" if getattr(order, "to", None) else ""
        if isinstance(order, Support | Convoy):
            verb = "S" if isinstance(order, Support) else "C"
            return f"{unit(order.unit)} {verb} {unit(order.of)}{goal}"
        return f"{unit(order.unit)}{goal or ' tient'}{' par convoi' if getattr(order, 'via_convoy', False) else ''}"

    return "\n".join(map(line, orders))


def free(position, orders, rng):
    """Sentences drawn at random, between a greeting and a farewell."""
    words = Words(position)
    body = "".join(capitalised(_sentence(words, order, rng)) + rng.choice(_JOINTS) for order in orders)
    return f"{rng.choice(_GREETINGS)}\n\n{body.rstrip()}\n\n{rng.choice(_FAREWELLS)}".strip()


def _sentence(words, order, rng):
    parts = {"unit": words.unit_at(order.unit), "here": words.name(order.unit)}
    if to := getattr(order, "to", None):
        parts |= {"at": words.at(to), "the": words.the(to), "name": words.name(to)}
    if isinstance(order, Support | Convoy):
        parts["other"] = words.unit_at(order.of)
    return rng.choice(_patterns(order)).format(**parts)


def _patterns(order):
    match order:
        case Move():
            return _CROSSINGS if order.via_convoy else _MOVES
        case Support():
            return _ATTACKS if order.to else _DEFENCES
        case Convoy():
            return _CONVOYS
    return _HOLDS
