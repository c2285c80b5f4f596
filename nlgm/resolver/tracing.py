"""The lines of `nlgm explain`: the tokens, the readings, and why one won."""

from collections.abc import Iterator, Sequence

from nlgm.french import quoted
from nlgm.grammar.frames import Frame
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import Token
from nlgm.resolver.choosing import Candidate
from nlgm.resolver.findings import Finding, Proposal, Withdrawal


def tokens(sentences: Sequence[Sentence]) -> Iterator[str]:
    for sentence in sentences:
        yield "Mots : " + " ".join(map(_token, sentence.tokens))


def readings(candidates: Sequence[Candidate], chosen: Frame, findings: Sequence[Finding]) -> Iterator[str]:
    for frame, meant in candidates:
        parts = ", ".join(f"{part.kind}={part.value or '?'}" for part in frame.parts)
        yield f"Lecture {frame.kind}({parts}) : {_findings(meant)}"
        if frame is chosen:
            why = (
                "la découpe qui laisse le moins de mots de côté"
                if len(candidates) == 1
                else "la plus conforme aux règles"
            )
            yield f"  retenue, car c'est {why} → {_findings(findings)}"


def unread(left: Sequence[Token], finding: Finding | None) -> Iterator[str]:
    words = ", ".join(quoted(token.text) for token in left)
    yield f"Non lus : {words} → {_finding(finding) if finding else 'rien qui ressemble à un ordre'}"


def _token(token: Token) -> str:
    tags = [
        kind if values == (kind,) else f"{kind}={'|'.join(map(str, values))}" for kind, values in token.senses.items()
    ]
    tags += ["nié"] * token.negated + ([f"~{token.mood.name}{'?' * token.mood.weak}"] if token.mood else [])
    return f"{token.text}[{' '.join(tags)}]" if tags else token.text


def _findings(findings: Sequence[Finding]) -> str:
    return " ; ".join(map(_finding, findings)) or "rien"


def _finding(finding: Finding) -> str:
    if isinstance(finding, Proposal):
        return " ".join(str(value) for value in finding.order.to_json().values() if value is not None)
    return "annulation" if isinstance(finding, Withdrawal) else finding.message
