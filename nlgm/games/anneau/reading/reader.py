"""The reader of La Guerre de l'Anneau: each frame goes to its meaning, and the net catches what is left."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from nlgm.french import quoted
from nlgm.games.anneau import land
from nlgm.games.anneau import orders as o
from nlgm.games.anneau.position import War
from nlgm.games.anneau.reading import asides, chunks, counts, naming, net, vetting
from nlgm.games.anneau.reading.fitting import fit, splits_troops
from nlgm.games.anneau.reading.frames import ANYONES, MEANINGS, last_action
from nlgm.games.anneau.reading.meaning import Findings, Meaning, places
from nlgm.games.anneau.rules.engine import Speaker, is_ruling
from nlgm.games.anneau.terms import enemy, side_of
from nlgm.games.reposts import above_summary
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.language import Language
from nlgm.grammar.layout import Sentence
from nlgm.grammar.masking import unmark
from nlgm.grammar.names import Likeness, Names
from nlgm.grammar.tokens import NAME, Token, extent
from nlgm.lazy import lazy
from nlgm.models import Order
from nlgm.posts import Post, overlap
from nlgm.resolver import remarks
from nlgm.resolver.choosing import orders_of
from nlgm.resolver.draft import Rules
from nlgm.resolver.findings import Context, Doubt, Finding, Proposal, Withdrawal
from nlgm.resolver.treatments import Treatment
from nlgm.resolver.verdicts import Note

_SUMMARY = re.compile(r"(?:la )?guerre de l['’]anneau\s*:\s*tour \d", re.IGNORECASE)
_DETAILED = (o.Attack, o.Move, o.MoveCharacters, o.Separate, o.Recruit, o.Advance, o.Retreat, o.Declare, o.SetTroops)
_USING = ("sers", "sert", "servir")
_ONCE = (o.ExtendSiege, o.PressOn, o.Stop, o.Stay, o.Withdraw, o.Pass, o.NoCard, o.Allocate, o.HuntLoss)
"""Said twice in a row, these are said once."""
_NEGATIONS: dict[str, Order] = {
    "allocate": o.Allocate(dice=0),
    "declare": o.Done(),
    "guide": o.Done(),
    "sacrifice": o.HuntLoss(loss="none"),
    "continue": o.Stop(),
    "card": o.NoCard(),
    **dict.fromkeys(("go", "enter", "retreat", "besiege"), o.Stay()),
}


def read(rules: Rules, position: War, post: Post, context: Context) -> Iterator[Finding]:
    return above_summary(_SUMMARY, post, context, lambda own: WarReader(rules, position, own, context).read())


class WarReader(Meaning):
    language = Language(Path(__file__).with_name("orders.lark"), "anneau")

    def __init__(self, rules: Rules, position: War, post: Post, context: Context) -> None:
        super().__init__(rules, position, post, context)
        self.earlier = list(context.orders)
        self._read_until = 0
        self._used_dice: set[Token] = set()
        self._covered = bytearray(len(post.text))
        """1 for each character that a question already bears on."""

    @lazy
    def _text(self) -> str:
        return unmark(self.post.text).text

    def names(self) -> Sequence[Names]:
        return naming.names_in(self.war)

    def shown(self, part: Part) -> str:
        return land.label(self.position, str(part.value))

    def refine(self, sentence: Sentence) -> None:
        tokens = sentence.tokens
        naming.rejoin(tokens, self._text)
        naming.restore_own_words(tokens, self.language.vocabulary)
        chunks.titles(tokens, self._text)
        asides.set_aside(tokens, stage=self.stage)
        asides.later_turns(tokens, self.position.turn)
        naming.spell_out(tokens, self.war)
        naming.call_players(tokens)
        naming.find_new_places(tokens, self._text)
        if self.stage == "allocation":
            chunks.eyes(tokens)
        if "roll" in self.stage or any("report" in token for token in tokens):
            counts.repeated_dice(tokens)
        for chunk in (
            chunks.numbers,
            chunks.tiles,
            counts.out_of,
            chunks.figures,
            counts.staying,
            counts.ditto,
            counts.shared_out,
            chunks.dice,
            chunks.lists,
        ):
            chunk(tokens)
        if "roll" in self.stage:
            asides.dice_counts(tokens)
        asides.as_moves(tokens, in_battle=self.war.battle is not None or not self.sight.sure)
        asides.origins(tokens)
        chunks.weigh(tokens)

    def fit(self, frame: Frame) -> int | None:
        clauses = {place.clause for token in frame.tokens if (place := self.passage.places.get(token))}
        if (frame.negated and len(clauses) > 1) or splits_troops(self.passage, frame):
            return None
        battle = self.war.battle
        defending = bool(battle and battle.side != self.side)
        return fit(frame, stage=self.stage, defending=defending, by_mj=self.context.is_mj)

    def treatment(self, frame: Frame) -> Treatment:
        if frame.kind == "odds" and frame.mood and frame.mood.name in ("query", "addressed", "condition", "hedge"):
            return Treatment.PLAY
        if frame.kind == "numbers" and frame.mood and frame.mood.name == "addressed" and self.awaited:
            return Treatment.PLAY
        if frame.mood and frame.mood.name == "addressed" and not self._is_for_the_mj(frame):
            return Treatment.ASK_IF_FIRM if self.awaited and len(frame.parts) > 1 else Treatment.IGNORE
        if frame.mood and frame.mood.name == "purpose":
            if frame.kind == "endure" and self.previous:
                return Treatment.IGNORE
            if any(word.key in _USING or "play" in word for word in self.clause(frame) if word.start < frame.span[0]):
                return Treatment.PLAY  # "je m'en sers pour lever une élite"
        told = any(word.value("player") == self.position.mj_name for word in self.sentence_of(frame).tokens)
        if frame.mood and frame.mood.name == "addressed" and (self.awaited or told) and len(frame.parts) > 1:
            return Treatment.PLAY
        if frame.mood and frame.mood.name == "hypothesis" and told and self.awaited:
            return Treatment.ASK_IF_FIRM
        if frame.mood and frame.mood.name == "hedge" and self._is_not_for_now(frame, frame.mood.cue):
            return Treatment.IGNORE
        return super().treatment(frame)

    def _is_not_for_now(self, frame: Frame, cue: str) -> bool:
        """A doubt that is over ("j'ai hésité à…"), or that bears on a move after the one just played."""
        later = self.previous and any("future" in token.features for token in frame.tokens)
        return bool(later) or (cue.endswith(("é", "ais")) and "sais" not in cue)

    def _is_for_the_mj(self, frame: Frame) -> bool:
        """Said to someone, words are orders only in the first person, or as a request that names no rival."""
        words = self.sentence_of(frame).tokens
        rival = any(word.value("player") not in (None, self.position.mj_name, self.context.author) for word in words)
        asked = any("request" in word or word.value("player") == self.position.mj_name for word in words) and not rival
        clause = self.clause(frame)
        own = words if not any(word.any("you", "yours", "thee") for word in clause) else clause
        return self.context.is_mj or asked or any("i" in word and word.start < frame.span[1] for word in own)

    def interpret(self, frame: Frame) -> Iterable[Finding]:
        self.earlier = list(self.context.orders)
        replaced = self._replaced(frame)
        self.earlier = [order for order in self.earlier if not any(order is gone for gone in replaced)]
        words = self.sentence_of(frame).tokens
        cited = all(token.marks.get("quoted") for token in frame.tokens)
        if cited and any(
            word.value("cue") == "hearsay" or (word.mood and word.mood.name == "hearsay") for word in words
        ):
            return self.chatter(frame, "hearsay", "rapporte un propos ou un exemple : ce n'est pas un ordre.")
        if self._about_the_rival(frame):
            return self.chatter(frame, "opponent", "parle de l'autre camp : ce n'est pas un ordre.")
        findings = self._vetted(frame, [self._same_die(each) for each in MEANINGS[frame.kind](self, frame)])
        if orders_of(findings) and self._may_open_with_a_minus(frame):
            question = "le tiret est-il un signe moins ou une puce ? Précisez : « retirez », « ajoutez » ou « il y a »."
            return [self.ask(frame, "ambiguous", question)]
        if not replaced or not any(isinstance(finding, Proposal | Doubt) for finding in findings):
            return findings
        return self._corrected(frame, findings, replaced)

    def _may_open_with_a_minus(self, frame: Frame) -> bool:
        """A line of the MJ's such as "-1 régulière à Morannon", with no verb to say what becomes of the figure."""
        first, sentence = frame.tokens[0], self.sentence_of(frame)
        glued = first is sentence.tokens[0] and self.post.text[: first.start].endswith(("-", "–"))
        bulleted = glued and bool(sentence.bullet) and self.post.text[first.start].isdigit()
        return bulleted and self.rules_as_mj and not any(token.features for token in frame.tokens)

    def _same_die(self, finding: Finding) -> Finding:
        """The die of an action in two parts may be named again with the second."""
        first = self.previous[1][-1] if self.previous and self.previous[1] else None
        if not isinstance(finding, Proposal) or not isinstance(order := finding.order, o.Move | o.Recruit):
            return finding
        second = order.model_copy(update={"die": None})
        again = isinstance(first, o.Action) and first.die == order.die and not self.legal(order) and self.legal(second)
        return replace(finding, order=second) if again else finding

    def _replaced(self, frame: Frame) -> Sequence[Order]:
        if frame.kind in ("cancel", "describe", "stationed", "odds") or any(
            "also" in word for word in self.clause(frame)
        ):
            return ()
        end = self.widened(frame.tokens)[1]
        return last_action(self.context.orders) if self.corrected(self._read_until, end) else ()

    def _corrected(self, frame: Frame, findings: Findings, replaced: Sequence[Order]) -> Findings:
        """After "finalement" or "edit", an order replaces the last one, unless it can only be meant to follow it."""
        old, new = replaced[0], next(iter(orders_of(findings)), None)
        instead, self.earlier = self.earlier, list(self.context.orders)
        follows = new is not None and self.sight.sure and self.legal(new)
        if new and ((follows and new.type != old.type) or isinstance(new, o.NoCard | o.Done)):
            return findings
        self.earlier = instead
        second = follows and isinstance(new, o.Move | o.Recruit | o.MoveCharacters | o.Ruling)
        if second and new and getattr(new, "origin", 0) != getattr(old, "origin", 1):
            question = "cet ordre remplace-t-il le précédent, ou s'y ajoute-t-il ?"
            findings = [self.ask(frame, "correction", question, [new, old])]
        return [Withdrawal.of(frame.span, replaced), *findings]

    def _about_the_rival(self, frame: Frame) -> bool:
        """ "L'Ombre attaque Osgiliath", said by the Peuples Libres, is news."""
        if self.context.is_mj or frame.kind in ("describe", "stationed", "odds", "rolled", "listed", "numbers"):
            return False
        words = self.clause(frame)
        verb = next((part.token for part in frame.parts if part.token.features), None)
        lead = [word for word in words if verb and word.start < verb.start]
        if any("i" in word for word in lead):
            return False
        rivals = {enemy(self.side)}
        sides = {word.value("side") for word in lead} | {
            side_of(word.value("nation")) for word in lead if "nation" in word
        }
        sides |= {self.position.players.get(word.value("player") or "") for word in lead}
        return not rivals.isdisjoint(sides)

    def _vetted(self, frame: Frame, findings: Findings) -> Findings:
        """Set aside what is not this author's to say, and ask about regions that may be misspelt."""
        orders, speaker = orders_of(findings), Speaker.of(self.position, self.context.author)
        foreign = [order for order in orders if not is_ruling(speaker, order) and not isinstance(order, ANYONES)]
        if speaker.side is None and (
            foreign or (findings and frame.kind in ("attack", "sacrifice", "ring") and not orders)
        ):
            return self.chatter(frame, "mj_example", "vient du MJ, qui ne joue pas : ce n'est pas un ordre.")
        denied = orders and not frame.negated and any(word.negated for word in self.clause(frame))
        if denied and not any(token.features for token in frame.tokens) and frame.kind == "answer":
            return self.chatter(frame, "negated", "est nié : ce n'est pas un ordre.")
        if self.previous and orders == list(self.previous[1]) and isinstance(orders[0] if orders else None, _ONCE):
            return self.chatter(frame, "reminder", "redit l'ordre précédent.")
        if orders and any(p.token.marks.get("either") and len(p.token.senses[p.kind]) == 1 for p in frame.parts):
            return [self.ask(frame, "alternatives", "le choix reste ouvert. Que faut-il jouer ?", orders)]
        if any(isinstance(order, _DETAILED) for order in orders) and (more := self.afterthought(frame)):
            return [self.not_understood([*frame.tokens, *more], orders)]
        if orders and not frame.negated and (question := vetting.question(self, frame, orders)):
            return [self.ask(frame, "ambiguous", question, orders)]
        for part in places(frame) if orders else ():
            if doubt := self._place_in_doubt(frame, part, orders):
                return [doubt]
        new = [
            part.value
            for part in places(frame)
            if part.token.marks.get("new") and not land.exists(self.war, part.value)
        ]
        if not new or frame.kind == "describe":
            return findings
        notes = tuple(
            Note("new_region", f"{quoted(name)} est lu comme une nouvelle région, à décrire.") for name in new
        )
        return [replace(f, notes=(*f.notes, *notes)) if isinstance(f, Proposal) else f for f in findings]

    def _place_in_doubt(self, frame: Frame, part: Part, orders: Sequence[Order]) -> Doubt | None:
        marks, word = part.token.marks, quoted(str(part.token.marks.get("written") or part.value))
        if marks.get("new") and not land.exists(self.war, part.value):
            if self.war.map:
                return self.ask(frame, "unknown_name", f"{word} n'est pas une région de la carte. Laquelle est visée ?")
            bare_origin = part.kind == "place" and getattr(orders[0], "origin", None) == part.value
            if (marks["doubtful"] and frame.kind != "describe") or (bare_origin and part is not frame.parts[0]):
                return self.ask(frame, "unknown_name", f"{word} est-il le nom d'une nouvelle région ?", orders)
        elif self.war.map is None and part.token.likeness == Likeness.SLIP and frame.kind != "describe":
            known = self.shown(part)
            if _may_be_another(str(marks.get("written", "")), known):
                question = f"{word} désigne-t-il {quoted(known)} ? Sinon, décrivez cette nouvelle région."
                return self.ask(frame, "unknown_name", question, orders)
        return None

    def negated(self, frame: Frame, findings: Sequence[Finding]) -> Iterable[Finding]:
        """ "Je n'avance pas" and "je ne déclare pas" are answers, when that is the question."""
        for kind, order in _NEGATIONS.items():
            if (
                (frame.has(kind) or frame.kind == kind)
                and self.awaited
                and self.legal(order)
                and self.stage != "action"
            ):
                return self.say(frame, order)
        return super().negated(frame, findings)

    def remember(self, frame: Frame, findings: Sequence[Finding]) -> None:
        orders = orders_of(findings)
        if any(isinstance(finding, Proposal | Doubt | Withdrawal) for finding in findings):
            self.previous, self._read_until = (frame, orders), self.widened(frame.tokens)[1]
            if not frame.has("die") and (stray := self.stray_die(frame)):
                self._used_dice.add(stray)

    def unread(self, tokens: Sequence[Token], sentence: Sentence) -> Doubt | None:
        self.earlier = list(self.context.orders)
        left = [
            token
            for token in tokens
            if token not in self._used_dice and 1 not in self._covered[token.start : token.end]
        ]
        amends = self.previous and any(t.weight == NAME and self.corrected(self._read_until, t.end) for t in left)
        return self.not_understood(left) if left and (amends or net.is_order_like(self, left, sentence)) else None

    def _taken_back(self, doubt: Doubt) -> Iterator[Withdrawal]:
        """A correction that cannot be read still withdraws what it replaces."""
        if self.previous and self._read_until <= doubt.span[0] and self.corrected(self._read_until, doubt.span[1]):
            last = last_action(self.context.orders)
            yield Withdrawal.of(doubt.span, last)

    def read(self) -> Iterator[Finding]:
        """After the frames and the net, the words that may answer what their author is awaited for."""
        awaited, found = self.awaited, []
        for finding in super().read():
            found.append(finding)
            if isinstance(finding, Doubt) and finding.code == "not_understood" and not finding.choices:
                yield from self._taken_back(finding)
            if isinstance(finding, Doubt):
                start, end = finding.span
                self._covered[start:end] = b"\1" * (end - start)
            yield finding
        self.earlier = list(self.context.orders)
        words = remarks.retraction(self.passage, self._read_until) if self.previous and self.previous[1] else []
        if words and not any(overlap(extent(words), finding.span) for finding in found):
            last, span = last_action(self.context.orders), extent(words)
            yield Withdrawal.of(span, last)
            message = f"{self.quote(span)} semble corriger l'ordre précédent. Que faut-il jouer ?"
            yield Doubt(span, "correction", message, last)
        yield from net.last_questions(self, found, awaited=awaited)


def _may_be_another(written: str, known: str) -> bool:
    """With no map, "Estemnet" may be new though "Westemnet" is known: a slip on a word's first letter is no typo."""
    return [word[0] for word in written.casefold().split()] != [word[0] for word in known.casefold().split()]
