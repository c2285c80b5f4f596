"""Whether a frame that no cue sets aside is meant as an order: "impôt" is one, "la nuit tombe sur Clairval" is not."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from nlgm.games.monarque.reading.classes import HEADS, MONEY, MOTION, PLACES, is_unknown, senses
from nlgm.games.monarque.reading.meaning import Meaning
from nlgm.games.monarque.reading.parts import own_verbs
from nlgm.games.monarque.reading.ways import way_of
from nlgm.grammar.frames import Frame
from nlgm.grammar.names import Likeness
from nlgm.grammar.tokens import Token
from nlgm.models import Order

_FIGURES = ("troops", "count", *MONEY)
_DETAILS = (*HEADS, *PLACES, *_FIGURES, "ware", "knight", "company", "player", "army", "percent", "share")
_DEFINITE = (
    "le",
    "la",
    "les",
    "l",
    "ce",
    "cet",
    "cette",
    "ces",
    "du",
    "au",
    "aux",
    "son",
    "sa",
    "ses",
    "leur",
    "leurs",
    "chaque",
)
_INDEFINITE = ("un", "une", "des", "1")


class Stance(Enum):
    ORDER = auto()
    UNSURE = auto()
    TALK = auto()


class Utterance:
    """The signs, in a frame's clauses, that its author commands or only tells."""

    def __init__(self, reader: Meaning, frame: Frame, orders: Sequence[Order]) -> None:
        first = frame.tokens[0]
        self.reader, self.frame = reader, frame
        self.words = [word for word in reader.words(frame) if word.mood == first.mood or word in frame.tokens]
        self.acts = [token for token in frame.tokens if token.features or "verb" in token]
        self.lead = [word for word in self.words if word.start < (self.acts or [first])[0].start]
        self.unknown = sum(map(is_unknown, self.words))
        self.subject = any(map(is_unknown, self.lead))
        self.details = len({part.kind if part.kind in HEADS else id(part) for part in frame.all(*_DETAILS)})
        self.figured = frame.has(*_FIGURES) or any(part.token.key.isdecimal() for part in frame.all(*PLACES))
        self.spoken = any(_speaks(word, frame) for word in self.words) or any(map(self._commands, self.lead))
        self.spoken |= any(one.key == "moi" and "who" in other for one, other in pairwise(self.lead))
        """The author speaks: "je", "qu'on", "stp"."""
        self.personal = self.spoken or (
            bool(self.acts) and any("mine" in word for word in self.lead[:2]) and frame.kind != "move"
        )
        plain = not self.unknown or frame.has(*_FIGURES) or ((self.figured or self.personal) and frame.kind != "move")
        plain |= bool(self.acts) and self.details > 1 and frame.has(*HEADS)
        self.complete = bool(orders) and (plain or all(map(reader.legal, orders)))
        head = frame.first(*HEADS, "ware")
        before = [word for word in self.words if head and word.end <= head.token.start and "filler" not in word]
        self.determiner = before[-1].key if before else ""
        """The word before the noun that names the order."""
        sentence = reader.sentence_of(frame)
        self.after_an_order = any(said.given and said.sentence is sentence for said in reader.said)
        self.amid_orders = any(said.given or said.asked for said in reader.said)

    def _commands(self, word: Token) -> bool:
        """ "Qu'on…", or a verb that we do not know glued to its "je"."""
        return ("that" in word and bool(word.gap or word is self.words[0])) or bool(
            word.marks.get("stranger") and word.key[0] == "j"
        )

    def stance(self) -> Stance:
        if self._is_taken_up():
            return Stance.ORDER
        if self._is_scenery() or self._is_a_strangers() or self._is_a_mention():
            return Stance.TALK
        if not self.complete and self._is_far_from_the_game():
            return Stance.TALK
        if any(token.marks.get("autocorrected") for token in self.frame.tokens):
            return Stance.UNSURE if self.complete and self.personal else Stance.TALK
        found = self._with_a_verb() if self.acts else self._without_a_verb()
        if found is Stance.ORDER and self.complete and self._is_thin():
            found = Stance.UNSURE if self.spoken or self.amid_orders or self.frame.has("troops") else Stance.TALK
        fresh = self.determiner not in _DEFINITE and all(
            said.frame.kind != self.frame.kind for said in self.reader.said
        )
        named = self.frame.has(*HEADS, "ware", "troops", "count")
        return Stance.UNSURE if found is Stance.TALK and named and fresh and self.after_an_order else found

    def _is_thin(self) -> bool:
        """An order that rests on a guess, or on one word, is only played from a clause that says little else."""
        frame = self.frame
        if frame.kind == "move" and not frame.has("company"):
            return self._is_a_thin_move()
        if frame.kind == "trade" and not frame.has(*MONEY, "stock") and "market" not in own_verbs(frame):
            return self.unknown > 0  # "vends paire de bottes, taille 43"
        if frame.kind == "forced" and not any(other.kind == "move" for other in self.reader.frames):
            return self.unknown > 0
        head = frame.first(*HEADS, "ware")
        if head and self.determiner == "pour" and frame.parts[0].kind in MONEY and not self.spoken:
            rest = self.reader.sentence_of(frame).tokens  # "200 PO pour consolider, contre 100 PO les 50 recrues"
            return any(word.mood and word.mood.name == "state" and "gold" in word for word in rest)
        if head is None or self.details > 1 or (self.acts and self.spoken):
            return False
        if not (self.acts or self.personal or self._is_by_its_full_name()) and self._is_alone_in_a_story():
            return True
        lead = [word for word in self.words if word.end <= head.token.start]
        completes = len(lead) > 1 and lead[-1].key in ("des", "du") and is_unknown(lead[-2])  # "une baisse des impôts"
        return completes or (
            head.token.likeness >= Likeness.SLIP
            and head.kind in HEADS
            and len(self.words) > 4
            and not self.after_an_order
        )

    def _is_a_thin_move(self) -> bool:
        frame, sourced = self.frame, bool(way_of(self.frame).origins)
        led = frame.parts[0].kind == "knight" or (self.spoken and not any("who" in word for word in self.lead))
        if frame.has("troops", "count", "army") or (sourced and frame.has("share")):
            before = [word for word in self.words if word.end <= frame.tokens[0].start]
            return (
                not (sourced or led or frame.has("knight")) and any(map(is_unknown, before)) and not self.after_an_order
            )
        counted = any(part.kind == "place" and part.token.key.isdecimal() for part in frame.parts)
        if counted and not (sourced or frame.has("arrow", "knight") or own_verbs(frame) & {"attack", "take", "go"}):
            return True  # "j'apporte 2 tentes"
        judged = any(word.any("be", "have") and word.key != "a" and word.start > frame.span[0] for word in self.words)
        return (
            (judged and not self.spoken)
            or self.unknown > (3 if led else 1)
            or (not led and any("who" in w for w in self.lead))
        )

    def _is_taken_up(self) -> bool:
        """ "Cette quête me tente, j'y vais"."""
        later = [word for word in self.reader.sentence_of(self.frame).tokens if word.start >= self.frame.span[1]]
        goes = (
            senses(word) & {"go", "join"} and word.marks["there"] and not (word.mood or word.negated) for word in later
        )
        return self.frame.kind == "offer" and any(goes)

    def _is_commented_on(self) -> bool:
        """ "Le fortin à Aiguenoire, ça…": what follows says what becomes of it."""
        later = [word for word in self.reader.sentence_of(self.frame).tokens if word.start >= self.words[-1].end]
        return any(word.key.split()[0] in ("ce", "c", "ca", "cela") for word in later[:2])

    def _is_far_from_the_game(self) -> bool:
        """A journey with no army ("je pars en Bretagne du 14 au 21"), or a lone word in a post that orders nothing."""
        frame = self.frame
        if frame.kind in ("move", "fragment", "stay") and not frame.has(*_FIGURES, "knight", "army", "company"):
            foreign = any(not part.values for part in frame.all(*PLACES))
            abroad = foreign and not any(part.values for part in frame.all(*PLACES))
            if abroad and not own_verbs(frame) & {"attack", "take"} and (self.unknown or not own_verbs(frame) & MOTION):
                return True
            return (
                (foreign or self.unknown > 0)
                and not own_verbs(frame) & {"attack", "take", "send"}
                and not (self.acts and (self.amid_orders or (self.spoken and self._has_company())))
            )
        return len(self.reader.frames) == 1 and self._is_alone_in_a_story() and not (self.acts or self.personal)

    def _is_alone_in_a_story(self) -> bool:
        """One word, in a long post where nothing else looks like an order."""
        story = sum(is_unknown(word) for sentence in self.reader.passage.sentences for word in sentence.tokens) > 3
        return story and self.details == 1 and not self._has_company()

    def _has_company(self) -> bool:
        others = [frame for frame in self.reader.frames if frame.span != self.frame.span and frame.mood is None]
        return any(frame.has(*HEADS, *_FIGURES, "ware") for frame in others)

    def _is_scenery(self) -> bool:
        """Something that is no army goes somewhere."""
        subject = self.subject or any("ware" in word for word in self.lead)
        return self.frame.kind == "move" and self.details == 1 and subject and not self.personal

    def _is_a_strangers(self) -> bool:
        """What a rival's chevalier does is news."""
        subject = self.frame.parts[0]
        foreign = subject.kind == "knight" and "name" not in subject.token.marks and bool(subject.values)
        told = any(token.features for token in self.frame.tokens) and not any("mine" in word for word in self.words)
        return foreign and told and not self.personal and not self.frame.has("of_place", "from_place")

    def _is_a_mention(self) -> bool:
        """ "tous ces assassins qui courent", "et le tournoi, on y perd quoi ?"."""
        if self.details > 1 + self.frame.has("share", "player") or self.determiner not in _DEFINITE:
            return False
        asking = self.reader.sentence_of(self.frame).ending == "?" and not self.acts
        commanded = self.acts[:1] == self.frame.tokens[:1] and not any(
            "se" in word or word.key.startswith("se ") for word in (*self.lead, *self.acts[:1])
        )
        return asking or not (self.complete or self.personal or commanded)

    def _with_a_verb(self) -> Stance:
        spoken_of = not self.acts[0].features and any(word.key in _DEFINITE for word in self.lead[-1:])
        if spoken_of and self.frame.kind == "move" and self.details == 1 and not self.personal:
            return Stance.UNSURE if self.complete else Stance.TALK  # "l'assaut sur Boisnoir"
        if self.personal or not self.subject:
            return Stance.TALK if self._is_a_boast() else Stance.ORDER
        if self.details > 1 and (self.figured or self.frame.has(*HEADS, "knight", "army", "ware")):
            return Stance.ORDER if self.complete else Stance.UNSURE if self.figured else Stance.TALK
        if self.complete and self.frame.has(*HEADS, "ware"):
            return Stance.ORDER if self._is_by_its_full_name() else Stance.UNSURE if self.amid_orders else Stance.TALK
        return Stance.TALK

    def _is_a_boast(self) -> bool:
        """A threat names no army and cannot be played: "je raserai Valcreux"."""
        if self.complete or self.frame.has(*_FIGURES) or self.frame.kind != "move":
            return False
        verbs = [token for token in self.acts if token.features]
        promised = bool(verbs) and (
            "future" in verbs[0].features or (verbs[0].key in ("vais", "allons") and len(verbs) > 1)
        )
        return promised or (bool(self.unknown) and not any(word.any("i", "mine") for word in self.words))

    def _is_by_its_full_name(self) -> bool:
        """Nobody says "des moissons tardives" by chance."""
        return any(" " in part.token.key for part in self.frame.all("deed"))

    def _without_a_verb(self) -> Stance:
        definite = self.determiner in _DEFINITE or (
            not self.determiner and any(w.key in _DEFINITE for w in self.lead[-1:])
        )
        if definite and not self.complete and any(word.any("be", "have") or " est " in word.key for word in self.words):
            return Stance.TALK
        if (
            definite
            and self.complete
            and self.frame.has(*HEADS, "ware")
            and self._is_commented_on()
            and not self.after_an_order
        ):
            return Stance.UNSURE if self.details > 1 or self.amid_orders else Stance.TALK
        if self.details > 1 and self.complete:
            return Stance.ORDER if self.unknown <= 2 or self.figured or self.personal or not definite else Stance.UNSURE
        if self.subject and self.complete and self._is_by_its_full_name() and (self.personal or not definite):
            return Stance.ORDER
        if self.subject and self.personal:
            return (
                Stance.ORDER
                if self.complete and self.determiner in _INDEFINITE and self.frame.has("deed")
                else Stance.UNSURE
            )
        governed = bool(self.frame.tokens[0].marks["governor"]) or self.after_an_order
        if not self.subject and (governed or (not definite and (self.complete or not self.unknown))):
            return Stance.ORDER if self.unknown < 3 or not definite else Stance.UNSURE
        sentence = self.reader.sentence_of(self.frame)
        if self.complete and self.amid_orders and self._is_by_its_full_name() and not self.unknown:
            return Stance.ORDER
        if (
            self.complete
            and sentence.bare
            and (self._is_by_its_full_name() or len(sentence.tokens) <= len(self.words) + 3)
        ):
            return Stance.ORDER
        return (
            Stance.UNSURE if self.figured or (self.complete and self.amid_orders and self.unknown < 2) else Stance.TALK
        )


def _speaks(word: Token, frame: Frame) -> bool:
    return word.any("request", "please") or ("i" in word and word.start < frame.span[1])
