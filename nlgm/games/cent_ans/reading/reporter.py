"""What the MJ's frames need to know: whom a report is about, when it leaves that to the one before."""

from dataclasses import dataclass

from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.reading.names import side_of
from nlgm.games.cent_ans.reading.voice import PLACES, Voice
from nlgm.games.cent_ans.terms import Side
from nlgm.grammar.frames import Frame, Part
from nlgm.posts import Post
from nlgm.resolver.draft import Rules
from nlgm.resolver.findings import Context

PARTIES = ("side", "chief", "by_side", "by_chief", "against_side", "against_chief")


@dataclass(frozen=True, slots=True)
class Party:
    side: Side | None = None
    chief: str | None = None


class Reporter(Voice):
    def __init__(self, rules: Rules, position: Campaign, post: Post, context: Context) -> None:
        super().__init__(rules, position, post, context)
        self.frames: list[Frame] = []
        """The frames read so far."""
        self.tells_result: bool | None = None
        """Whether the post gives the result of a fight, once that has been looked for."""

    def party(self, part: Part) -> Party:
        if part.kind.endswith("side"):
            return Party(part.value)
        return Party(side_of(self.war, part.value) or part.token.marks.get("side"), part.value)

    def subject(self, frame: Frame) -> Party:
        """The frame's own party, or else the first one of the last frame that had any."""
        relative = any("who" in word and word.start < frame.span[0] for word in self.clause(frame))
        if relative and not frame.has(*PARTIES) and self.frames and self.frames[-1].has(*PARTIES):
            return self.party(self.frames[-1].all(*PARTIES)[-1])
        for candidate in (frame, *reversed(self.frames[-4:])):
            if parties := [self.party(part) for part in candidate.all("side", "chief")]:
                chief = next((party for party in parties if party.chief), parties[0])
                return (
                    Party(chief.side or parties[-1].side or parties[0].side, chief.chief)
                    if candidate is frame
                    else parties[0]
                )
        return Party()

    def where(self, frame: Frame) -> str | None:
        return next(filter(None, map(self.province, reversed(frame.values(*PLACES)))), None)

    def key(self, chief: str) -> str:
        return self.war.force_of(chief) or chief

    def is_passive(self, frame: Frame, verb: Part) -> bool:
        """ "est battu", "Français battus"; but not "a battu"."""
        lead = [word for word in self.clause(frame) if word.start < verb.token.start][-3:]
        helped = any("have" in word for word in lead) and not any("be" in word for word in lead)
        plain = "present" in verb.token.features and not verb.token.text.lower().endswith(("é", "és", "ée", "ées"))
        ambiguous = plain and not any("be" in word for word in lead) and frame.parts[-1] is not verb
        return "participle" in verb.token.features and not helped and not ambiguous

    def is_aside(self, frame: Frame) -> bool:
        """Whether its amounts stand in brackets, or amid words that are no report."""
        return any(token.marks.get("bracketed") for token in frame.tokens) or bool(self.unknown_words(frame))
