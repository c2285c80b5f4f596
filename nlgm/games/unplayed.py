"""Telling the public about lines that were refused or dropped. A private post is never quoted."""

from collections.abc import Iterator

from nlgm.french import quoted
from nlgm.resolver.verdicts import Reading, Verdict


class PublicWords:
    """What a summary may quote of a reading."""

    def __init__(self, reading: Reading) -> None:
        self._texts = {post.id: post.text for post in reading.posts if post.channel == "public"}

    def __contains__(self, verdict: Verdict) -> bool:
        return verdict.post in self._texts

    def quote(self, verdict: Verdict) -> str:
        """The line between guillemets, or nothing if it was not said in public."""
        return quoted(self._texts[verdict.post or ""][slice(*verdict.span)]) if verdict in self else ""


def unplayed_lines(reading: Reading, *, private: str | None = None) -> Iterator[str]:
    """A sentence for each such line. One of a private post is told only as `private`, after its author's name."""
    public = PublicWords(reading)
    refused: list[tuple[Verdict, str]] = [(rejection, rejection.message) for rejection in reading.rejected]
    dropped = [(question, "Ce passage douteux a été écarté.") for question in reading.questions]
    for verdict, reason in (*refused, *dropped):
        if verdict in public:
            yield f"{verdict.author}, {public.quote(verdict)}. {reason}"
        elif private:
            yield f"{verdict.author} : {private}"
