"""What the MJ can do to a game and to its players. Each act is logged."""

from datetime import datetime
from typing import Literal

from nlgm.errors import InputError
from nlgm.french import de, name_key, quoted
from nlgm.models import Json, validate
from nlgm.referee.intake import load_position
from nlgm.referee.stored import clock
from nlgm.referee.stored.access import Access, Sitting, issue_tokens
from nlgm.referee.stored.log import Attribution
from nlgm.referee.stored.state import Name, Reason, Settings, fingerprint
from nlgm.referee.stored.stories import stories, story_named


def correct_position(
    access: Access, data: Json, reason: str = "", *, turn: int | None = None, mark: str | None = None
) -> None:
    """Everyone learns that it was corrected; `reason`, which may tell a secret, is for the MJ's log.

    `mark` is the fingerprint of the position that the MJ started from.
    """
    game, position = load_position(data)
    reason = _reason(reason)

    def work(sitting: Sitting) -> None:
        if turn not in (None, sitting.turn):
            sitting.require_open(turn)
        if mark not in (None, fingerprint(sitting.state.position)):
            raise InputError("La position a changé depuis l'ouverture de cette page : rechargez-la.", "stale")
        if game is not sitting.game:
            raise InputError(f"Cette position est celle d'un autre jeu : {game.title}.")
        gone = [name for name in sitting.position.players if name not in position.players]
        if gone and any(name not in sitting.position.players for name in position.players):
            raise InputError(f"Pour mettre quelqu'un à la place {de(gone[0])}, remplacez ce joueur.")
        details = {"before": sitting.state.position, "after": game.dump(position)}
        sitting.act("position_corrected", "Le MJ a corrigé la position.", details=details)
        if reason:
            sitting.act("position_reason", f"Position corrigée.{reason}", public=False)
        sitting.place(position)

    access.change(work, "mj")


def replace_player(access: Access, player: str, newcomer: str, reason: str = "") -> str:
    """The newcomer takes over the seat, its pending orders and its records, with the token that is returned."""
    newcomer, reason = validate(Name, newcomer, "Nom invalide"), _reason(reason)

    def work(sitting: Sitting) -> str:
        old, state = sitting.player_named(player), sitting.state
        if sitting.speakers.get(name_key(newcomer), old) != old:
            raise InputError(f"{quoted(newcomer)} est déjà dans la partie.", "conflict")
        seat = sitting.seat_of(old)
        for story in stories(sitting, old):
            sitting.log(Attribution(at=sitting.now, story=story.key, seat=seat))
        tokens, hashes = issue_tokens(state.tokens, [seat])
        position = sitting.game.rename(sitting.position, old, newcomer)
        sitting.update(
            seats={name: held for name, held in state.seats.items() if name != old} | {newcomer: seat},
            pseudonyms={other: held for other, held in state.pseudonyms.items() if held != seat},
        )
        sitting.place(position, tokens=hashes)
        sitting.act("player_replaced", f"{newcomer} remplace {old}.{reason}")
        return tokens[seat]

    return access.change(work, "mj")


def eliminate_player(access: Access, player: str, reason: str = "") -> None:
    reason = _reason(reason)

    def work(sitting: Sitting) -> None:
        sitting.require_open()
        name, before = sitting.player_named(player), sitting.state.position
        sitting.place(sitting.game.eliminate(sitting.position, name))
        sitting.act("player_eliminated", f"Le MJ a retiré {name} de la partie.{reason}", details={"before": before})

    access.change(work, "mj")


def move_deadline(access: Access, deadline: datetime | None, reason: str = "") -> None:
    """A time with no offset is in the game's zone. Posts that were late only for the old deadline now count."""
    wall, reason = deadline and validate(clock.WallTime, deadline, "Date limite invalide"), _reason(reason)

    def work(sitting: Sitting) -> None:
        zone = sitting.state.settings.zone
        moved = clock.in_zone(wall, zone) if wall else None
        sitting.update(turn=sitting.state.turn.changed(deadline=moved))
        told = f"est fixée au {clock.in_french(moved, zone)}" if moved else "est levée"
        sitting.act("deadline_moved", f"La date limite {told}.{reason}")

    access.change(work, "mj")


def change_settings(access: Access, settings: Settings, name: str | None = None) -> None:
    """They hold for the posts and the deadlines to come."""
    renamed = {} if name is None else {"name": validate(Name, name, "Nom invalide")}

    def work(sitting: Sitting) -> None:
        details = {"before": sitting.state.settings.model_dump(mode="json")}
        sitting.update(settings=settings, **renamed)
        sitting.act("settings_changed", "Le MJ a modifié les réglages de la partie.", details=details)

    access.change(work, "mj")


def tie_name(access: Access, name: str, player: str | None) -> None:
    """Read the posts of this forum name as `player`'s (or the MJ's), or with None as nobody's again."""
    name = validate(Name, name, "Nom invalide")

    def work(sitting: Sitting) -> None:
        if name_key(name) in map(name_key, (*sitting.position.players, sitting.position.mj or "")):
            raise InputError(f"{quoted(name)} est déjà dans la partie.", "conflict")
        tied = {other: seat for other, seat in sitting.state.pseudonyms.items() if name_key(other) != name_key(name)}
        if player is not None:
            tied[name] = _speaking_seat(sitting, player)
        sitting.update(pseudonyms=tied)
        whose = f"compte désormais pour {sitting.name_in(tied[name])}" if player else "ne compte plus pour personne"
        sitting.act("name_tied", f"Le pseudo {quoted(name)} {whose}.", public=False)

    access.change(work, "mj")


def attribute_post(access: Access, post: str, player: str) -> None:
    """Say who wrote one post of the open turn, when it is unsigned or signed by a stranger."""

    def work(sitting: Sitting) -> None:
        story, seat = story_named(stories(sitting), post), _speaking_seat(sitting, player)
        if story.versions[-1].seat is not None:
            raise InputError(f"Ce message est déjà signé {de(story.versions[-1].post.author)}.", "conflict")
        sitting.log(Attribution(at=sitting.now, story=story.key, seat=seat))
        sitting.act("post_attributed", f"Un message est attribué à {sitting.name_in(seat)}.", public=False)

    access.change(work, "mj")


def forget_alias(access: Access, word: str) -> None:
    def work(sitting: Sitting) -> None:
        if word not in sitting.state.aliases:
            raise InputError(f"{quoted(word)} n'est pas un alias de cette partie.", "not_found")
        sitting.update(aliases={other: name for other, name in sitting.state.aliases.items() if other != word})
        sitting.act("alias_forgotten", f"L'alias {quoted(word)} est oublié.", public=False)

    access.change(work, "mj")


def replace_token(access: Access, role: Literal["mj", "feed", "player"], player: str | None = None) -> str:
    """A new token, after which the old one opens nothing. A player may replace their own."""

    def work(sitting: Sitting) -> str:
        if sitting.player and role != "player":
            raise InputError("Votre lien ne donne pas ce droit.", "forbidden")
        name = sitting.concerned(player) if role == "player" else None
        holder = sitting.seat_of(name) if name else role
        tokens, hashes = issue_tokens(sitting.state.tokens, [holder])
        sitting.update(tokens=hashes)
        whose = de(name) if name else {"mj": "du MJ", "feed": "du collecteur"}[role]
        sitting.act("token_replaced", f"Le lien {whose} a été remplacé.", public=False)
        return tokens[holder]

    return access.change(work, "mj", "player")


def _speaking_seat(sitting: Sitting, author: str) -> str:
    return sitting.seat_of(author if sitting.position.mj else sitting.player_named(author))


def _reason(reason: str) -> str:
    """As the end of a message."""
    checked: str = validate(Reason, reason, "Motif invalide")
    return f" Motif : {checked}" if checked else ""
