"""Deadlines, and instants as players read them."""

from datetime import UTC, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field

from nlgm.french import de, quoted
from nlgm.models import Model

WEEKDAYS = ("lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche")
_MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
_ZONE_NAMES = {
    "Europe/Brussels": "heure de Bruxelles",
    "America/Toronto": "heure de l'Est",
    "America/Montreal": "heure de l'Est",
    "Indian/Reunion": "heure de La Réunion",
    "Pacific/Noumea": "heure de Nouméa",
}
_SHORTEST_TURN = timedelta(hours=6)
_YEARS = range(1970, 3000)


def _known_zone(zone: str) -> str:
    try:
        ZoneInfo(zone)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"le fuseau horaire {quoted(zone)} est inconnu (exemple : Europe/Paris).") from None
    return zone


def _sane(instant: datetime) -> datetime:
    if instant.year not in _YEARS:
        raise ValueError(f"l'année {instant.year} n'est pas plausible.")
    return instant


def _universal(instant: datetime) -> datetime:
    if instant.tzinfo is None:
        raise ValueError("une date n'a pas de fuseau horaire.")
    return instant.astimezone(UTC)


Zone = Annotated[str, Field(max_length=64), AfterValidator(_known_zone)]
WallTime = Annotated[datetime, AfterValidator(_sane)]
"""With no offset, it is a time in the game's zone."""
Instant = Annotated[WallTime, AfterValidator(_universal)]


class Rhythm(Model):
    """A deadline every so many days or, when `weekdays` (0 for Monday) are given, on those days."""

    days: int = Field(7, title="Jours entre deux dates limites", ge=1, le=90)
    weekdays: tuple[Annotated[int, Field(ge=0, le=6)], ...] = Field((), title="Jours de la semaine", max_length=7)
    at: time = Field(time(21), title="Heure")


def now() -> datetime:
    return datetime.now(UTC)


def next_deadline(rhythm: Rhythm, zone: str, start: datetime, previous: datetime | None = None) -> datetime:
    """Counted from the `previous` deadline, so that resolving the morning after does not shift the rhythm."""
    day = min(start, previous or start).astimezone(ZoneInfo(zone)).date()
    stride = timedelta(days=1 if rhythm.weekdays else rhythm.days)
    day += timedelta() if rhythm.weekdays else stride
    while True:
        deadline = datetime.combine(day, rhythm.at, ZoneInfo(zone)).astimezone(UTC)
        if deadline >= start + _SHORTEST_TURN and (not rhythm.weekdays or day.weekday() in rhythm.weekdays):
            return deadline
        day += stride


def in_zone(instant: datetime, zone: str) -> datetime:
    return (instant if instant.tzinfo else instant.replace(tzinfo=ZoneInfo(zone))).astimezone(UTC)


def written_at(date: str | None, zone: str) -> datetime | None:
    """The earliest instant that a post's date can mean."""
    try:
        return in_zone(_sane(datetime.fromisoformat(date or "")), zone)
    except ValueError:
        return None


def vagueness(date: str) -> timedelta:
    """How long after `written_at` the post may really have been written: forums show minutes, or only a day."""
    if len(date) <= len("2008-03-03"):
        return timedelta(days=1)
    return timedelta(seconds=1 if datetime.fromisoformat(date).second else 60)


def zone_name(zone: str) -> str:
    """ "heure de Paris". A zone that is not a place keeps its code."""
    area, _, place = zone.rpartition("/")
    return _ZONE_NAMES.get(zone) or (zone if area in ("", "Etc") else f"heure {de(place.replace('_', ' '))}")


def in_french(instant: datetime, zone: str) -> str:
    """ "jeudi 1er mars 2029 à 21 h 00 (heure de Paris)"."""
    local = instant.astimezone(ZoneInfo(zone))
    day = f"{WEEKDAYS[local.weekday()]} {'1er' if local.day == 1 else local.day} {_MONTHS.split()[local.month - 1]}"
    return f"{day} {local.year} à {local.hour} h {local.minute:02} ({zone_name(zone)})"
