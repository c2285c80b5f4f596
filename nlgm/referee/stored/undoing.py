"""Taking back the last resolved turn."""

from nlgm.errors import InputError
from nlgm.games.base import Position
from nlgm.games.dice import commitment
from nlgm.models import validate
from nlgm.referee.stored import clock
from nlgm.referee.stored.access import Access, Sitting
from nlgm.referee.stored.log import Act, Admission, Decision, Resolved, Retraction, Undone
from nlgm.referee.stored.state import Reason, Secrets, fingerprint
from nlgm.referee.stored.turn import OpenTurn
from nlgm.report.document import Document, Paragraph
from nlgm.report.writers import document_to_json


def undo(access: Access, number: int, *, reopen: bool, reason: str = "") -> Document:
    """Reopen turn `number` and give the erratum to post. `reason` is public.

    Without `reopen`, the orders stay frozen and the dice the same: only the reading or the position is corrected.
    With it, players may order again, so the dice are drawn anew.
    """
    reason = validate(Reason, reason, "Motif invalide")

    def work(sitting: Sitting) -> Document:
        if number < 1 or number != sitting.turn - 1:
            raise InputError("Seul le dernier tour résolu peut être annulé.", "wrong_turn")
        resolved, following = sitting.entries(Resolved, number)[-1], sitting.state.turn
        corrected = any(act.code in ("position_corrected", "player_eliminated") for act in sitting.entries(Act))
        after = fingerprint(sitting.state.position)
        sitting.place(_before(sitting, resolved), turn=resolved.turn.changed(frozen=True))
        if reopen:
            fresh = {"secrets": Secrets.drawn(), "frozen": False, "deadline": sitting.next_deadline(afresh=True)}
            sitting.update(turn=resolved.turn.changed(**fresh))
            _retract(sitting, [d for d in OpenTurn(sitting).decisions if d.story is None and d.question])
        lines = _erratum(sitting, reopen, reason, corrected)
        erratum = Document(f"Erratum : {sitting.game.step(sitting.position).title}", [*map(Paragraph, lines)])
        kept = document_to_json(erratum)
        sitting.log(Undone(at=sitting.now, reopened=reopen, following=following, after=after, erratum=kept))
        sitting.act("turn_reopened" if reopen else "turn_undone", " ".join(lines))
        return erratum

    return access.change(work, "mj")


def reconsider(sitting: Sitting) -> None:
    """Set apart what was sent for this turn before an undo changed the position that it is played on."""
    turn = OpenTurn(sitting)
    for story in turn.stories:
        for version in story.versions if story.player and story.text else ():
            sitting.log(Admission(at=sitting.now, version=version.id, admitted=None))
    _retract(sitting, [decision for decision in turn.decisions if decision.story is None])


def _retract(sitting: Sitting, decisions: list[Decision]) -> None:
    for decision in decisions:
        for taken_back in (decision.id, *decision.replaces):
            sitting.log(Retraction(at=sitting.now, decision=taken_back))
        sitting.act("ruling_dropped", f"Décision caduque après l'annulation : {decision.message}", public=False)


def _before(sitting: Sitting, resolved: Resolved) -> Position:
    """The position that the turn was played on, with those who have since replaced a player."""
    position: Position = sitting.game.load(resolved.before)
    today = {seat: name for name, seat in sitting.state.seats.items()}
    moved = {seat: name for seat, name in resolved.seats.items() if today.get(seat, name) != name}
    # In two passes, since a newcomer may bear the name of someone else who has left.
    for seat, name in moved.items():
        position = sitting.game.rename(position, name, fingerprint(seat))
    for seat in moved:
        position = sitting.game.rename(position, fingerprint(seat), today[seat])
    return position


def _erratum(sitting: Sitting, reopen: bool, reason: str, corrected: bool) -> list[str]:
    turn, title = sitting.state.turn, sitting.game.step(sitting.position).title
    lines = [f"La résolution du tour {turn.number} ({title}) est annulée : son résumé ne vaut plus."]
    lines += [f"Motif : {reason}"] if reason else []
    lines += ["Les corrections de position et les éliminations décidées depuis sont annulées aussi."] * corrected
    if not reopen:
        return [*lines, "Les ordres restent figés et les dés ne changent pas. Un résumé corrigé suivra."]
    until = f" jusqu'au {clock.in_french(turn.deadline, sitting.state.settings.zone)}" if turn.deadline else ""
    return [
        *lines,
        f"Les ordres sont rouverts{until} : ceux qui ont été envoyés restent valables, et chacun peut les changer.",
        f"Les dés seront tirés à nouveau. Nouvelle empreinte : {commitment(turn.secrets.public)}",
    ]
