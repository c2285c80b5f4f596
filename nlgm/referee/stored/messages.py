"""French messages that the MJ only has to copy. Each says where it may go."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlgm.french import de, listed, quoted
from nlgm.games.dice import commitment
from nlgm.referee.stored import clock
from nlgm.referee.stored.access import Access, Sitting
from nlgm.referee.stored.log import Undone
from nlgm.referee.stored.orders import attendance
from nlgm.referee.stored.stories import WHY_APART
from nlgm.referee.stored.turn import Line, OpenTurn
from nlgm.report.document import Block, Bullets, Document, Heading, Paragraph
from nlgm.report.writers import document_from_json
from nlgm.resolver.verdicts import Accepted, Question, Rejection


@dataclass(frozen=True, slots=True)
class Message:
    """For the forum when `to` is None; else for that player alone, in private, since it may tell their secrets."""

    to: str | None
    document: Document


@dataclass(frozen=True, slots=True)
class Messages:
    """All that there is to send about the open turn, from one reading."""

    announcement: Message
    reminders: Sequence[Message]
    understood: dict[str, Message]
    """By player."""
    questions: dict[str, Message]
    """By line id: how to put that question to its author."""
    erratum: Message | None


def ready_messages(access: Access) -> Messages:
    return messages_for(OpenTurn(access.read("mj")))


def messages_for(turn: OpenTurn) -> Messages:
    sitting, players = turn.sitting, turn.sitting.position.players
    heard = {story.player for story in turn.stories} | {line.verdict.author for line in turn.lines}
    asked = [line for line in turn.lines if line.kind == "question" and line.verdict.author in players]
    undone = sitting.entries(Undone)
    return Messages(
        announcement=_announcement(sitting),
        reminders=list(_reminders(turn)),
        understood={player: _understood(turn, player) for player in players if player in heard},
        questions={line.id: _question(turn, line) for line in asked},
        erratum=Message(None, document_from_json(undone[-1].erratum)) if undone else None,
    )


def _title(sitting: Sitting) -> str:
    return sitting.game.step(sitting.position).title


def _deadline(sitting: Sitting) -> list[Block]:
    deadline, zone = sitting.state.turn.deadline, sitting.state.settings.zone
    return [Paragraph(f"Date limite : {clock.in_french(deadline, zone)}.")] if deadline else []


def _announcement(sitting: Sitting) -> Message:
    if sitting.over:
        return Message(None, Document(_title(sitting), [Paragraph("La partie est terminée. Merci à tous !")]))
    how = " Envoyez vos ordres en privé : ceux du forum ne comptent pas." * sitting.state.settings.private_only
    dice = Paragraph(f"Empreinte des dés de ce tour : {commitment(sitting.state.turn.secrets.public)}")
    return Message(None, Document(_title(sitting), [Paragraph(f"Le tour est ouvert.{how}"), *_deadline(sitting), dice]))


def _reminders(turn: OpenTurn) -> Iterator[Message]:
    """Nobody is named in public who is awaited in secret, or whose private post holds no order: it may be a pass."""
    sitting, title = turn.sitting, f"Rappel : {_title(turn.sitting)}"
    unnamed = {one.author for one in sitting.game.step(sitting.position).awaited if one.secret}
    wrote = {story.player for story in turn.stories if story.text and story.versions[-1].post.channel == "private"}
    silent = [name for name, presence in attendance(turn).items() if presence in ("absent", "no_orders")]
    if named := [name for name in silent if name not in unnamed | wrote]:
        waiting = Paragraph(f"J'attends encore les ordres {listed(map(de, named))}.")
        yield Message(None, Document(title, [waiting, *_deadline(sitting)]))
    for name in silent:
        if name in unnamed | wrote:
            blocks = [Paragraph(f"Bonjour {name},"), Paragraph("Je n'ai aucun ordre de votre part pour ce tour.")]
            yield Message(name, Document(title, [*blocks, *_deadline(sitting)]))


def _question(turn: OpenTurn, line: Line) -> Message:
    verdict, sitting = line.verdict, turn.sitting
    blocks: list[Block] = [Paragraph(f"Bonjour {verdict.author},"), Paragraph("J'ai un doute sur un de vos ordres.")]
    blocks.append(Paragraph(_about(turn, line)))
    if isinstance(verdict, Question) and verdict.choices:
        blocks.append(Paragraph("Répondez en recopiant la bonne ligne, ou en réécrivant votre ordre :"))
        blocks.append(Bullets([choice.canonical for choice in verdict.choices]))
    else:
        blocks.append(Paragraph("Pouvez-vous réécrire cet ordre, ou me dire que ce n'en est pas un ?"))
    return Message(verdict.author, Document(f"{_title(sitting)} : une question", [*blocks, *_deadline(sitting)]))


def _understood(turn: OpenTurn, player: str) -> Message:
    lines = [line for line in turn.lines if line.verdict.author == player]
    orders = [_order(line.verdict) for line in lines if line.kind == "order" and isinstance(line.verdict, Accepted)]
    waiting = [(story, story.waiting) for story in turn.stories if story.player == player and story.waiting]
    sections = {
        "À préciser": [_about(turn, line) for line in lines if line.kind == "question"],
        "Refusé": [_refused(turn, line) for line in lines if line.kind == "rejected"],
        "Pas lu comme un ordre": [_about(turn, line) for line in lines if line.kind == "ignored"],
        "En attente": [f"{quoted(v.post.text)} : {WHY_APART[s.why_apart(v) or 'late']}" for s, v in waiting],
        "À noter": [remark.message for remark in turn.reading.remarks if remark.author == player],
    }
    blocks: list[Block] = [Paragraph(f"Bonjour {player},")]
    if orders:
        blocks += [Paragraph("Voici ce que j'ai compris :"), Bullets(orders)]
    else:
        blocks.append(Paragraph("Voici ce que j'ai compris : aucun ordre n'est retenu pour l'instant."))
    for heading, items in sections.items():
        blocks += [Heading(heading, 2), Bullets(items)] if items else []
    return Message(player, Document(f"{_title(turn.sitting)} : vos ordres", [*blocks, *_deadline(turn.sitting)]))


def _order(given: Accepted) -> str:
    return " ".join([given.canonical, *(f"({note.message})" for note in given.notes)])


def _refused(turn: OpenTurn, line: Line) -> str:
    instead = line.verdict.instead if isinstance(line.verdict, Rejection) else None
    if instead and instead.canonical not in line.text:
        return f"{_about(turn, line)} Vous pouvez écrire {quoted(instead.canonical, 300)}."
    return _about(turn, line)


def _about(turn: OpenTurn, line: Line) -> str:
    """The line's message, after the player's words unless it quotes them itself."""
    story, (start, end) = turn.by_id.get(line.verdict.post or ""), line.verdict.span
    words = quoted(story.standing.post.text[start:end]) if story and story.standing else "Ordre saisi par le MJ"
    return line.text if words in line.text else f"{words} : {line.text}"
