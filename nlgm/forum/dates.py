"""Dates as French and English forums write them."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from nlgm.errors import InputError
from nlgm.french import quoted
from nlgm.posts import Span

_MONTHS = (
    "janv?|janvier|january", "f[ée]vr?|f[ée]vrier|feb|february", "mars?|march", "avr|avril|apr|april", "mai|may",
    "juin?|june?", "juil|juill|juillet|july?", "ao[uû]t?|aug|august", "sept?|septembre|september",
    "oct|octobre|october", "nov|novembre|november", "d[ée]c|d[ée]cembre|december",
)  # fmt: skip
_WEEKDAYS = (
    "lun|lundi|mon|monday", "mar|mardi|tue|tuesday", "mer|mercredi|wed|wednesday", "jeu|jeudi|thu|thursday",
    "ven|vendredi|fri|friday", "sam|samedi|sat|saturday", "dim|dimanche|sun|sunday",
)  # fmt: skip
_SECONDS = {"s": 1, "mi": 60, "mn": 60, "h": 3600, "j": 86400, "d": 86400, "sem": 604800, "w": 604800}
_SECONDS |= {"mo": 2_592_000, "a": 31_536_000, "y": 31_536_000}
_MONTH = rf"(?:{'|'.join(_MONTHS)})\b\.?"
_WEEKDAY = rf"(?:{'|'.join(_WEEKDAYS)})\b\.?"
_YEAR = r"(?:19|20)\d\d(?!\d)"
_UNIT = r"(?:(?:seconde?|minute|heure|hour|jour|day|semaine|week|month|année|an|year)s?|mois|sec|min|mn|[shj])\b"
_CLOCK = (
    r"(?P<hour>[012]?\d)(?::(?=\d)| ?h ?(?=\d)| ?h\b| heures? ?)(?P<minute>[0-5]\d)?(?: ?min\b)?"
    r"(?::[0-5]\d(?:\.\d{1,9})?)?(?!\d)(?: ?(?P<half>[ap])\.?m\b\.?)?"
)
_HOUR = r"[012]?\d ?[:h] ?[0-5]\d"
_DATE = re.compile(
    # Forumactif glues the alternative text of an icon to the date, and Discord the author's name.
    r"(?:(?<![\w/])(?<!\d:)|(?<=Empty)|(?<=minitime)|(?-i:(?<=[a-z])(?=[A-Z])|(?=Aujourd|Hier )))(?:"
    rf"il y a (?:environ |moins d[e'] ?|plus d[e'] ?)?(?P<ago>\d{{1,3}}|une?|quelques) ?(?P<unit>{_UNIT})"
    rf"(?:(?:,| et)? \d\d? ?{_UNIT})?"
    rf"|(?P<ago2>\d{{1,3}}|an?) (?P<unit2>{_UNIT}) ago|(?P<instant>à l'instant|il y a un instant|just now|a moment ago)"
    rf"|^(?P<ago3>\d\d?) ?(?P<unit3>min|[hjd])$|^(?P<month3>{_MONTH}) (?:'|20)(?P<year5>\d\d)$"
    rf"|(?:(?P<early>{_HOUR})(?:,| -| le)? )?(?:(?:(?P<weekday>{_WEEKDAY}),? (?:le )?)?(?:"
    r"(?P<iso>(?:19|20)\d\d[/.-]\d\d[/.-]\d\d)"
    r"|(?P<first>[0-3]?\d)(?P<mark>[/.-])(?P<second>[0-3]?\d)"
    rf"(?:(?P=mark)(?P<year>{_YEAR}|\d\d(?![\d:h]))|(?<=/\d\d)(?=,? (?:à |- )?\d\d?[:h]))"
    rf"|(?P<day>[0-3]?\d)(?:er|st|nd|rd|th)?[ /-](?P<month>{_MONTH})"
    rf"(?:,?[ /-](?P<year2>{_YEAR}|\d\d(?=,? (?:à |- )?\d\d?[:h])))?"
    rf"|(?P<month2>{_MONTH}) (?P<day2>[0-3]?\d)(?:er|st|nd|rd|th)?(?![\d:h])(?:,? (?P<year3>{_YEAR}))?"
    rf")|(?P<near>aujourd'hui|avant-hier|hier|today|yesterday)"
    rf"|(?P<lone>{_WEEKDAY})(?: dernier)?(?=,? (?:à |at )?{_HOUR}))"
    rf"(?:(?:T|,? (?:(?:à|a|at|[-–—@·•|]) )?){_CLOCK}(?P<offset>Z|[+-]\d\d:?\d\d)?)?(?: \((?P<year4>{_YEAR})\))?"
    rf"|(?:^|(?<=— ))(?P<today>{_HOUR})$|(?<=^\[)(?P<today2>{_HOUR})(?::\d\d)?(?=\]))",
    re.IGNORECASE,
)
_HINT = re.compile(
    rf"\d(?: ?[:h/.-] ?\d|(?:er|st|nd|rd|th)?[ /-]{_MONTH}| ?(?:min|[hjd])$)|il y a|instant|ago|now|hier|aujourd|day"
    rf"|(?=[^\W\d]{{2,9}}\.? ['’]?\d){_MONTH}",
    re.IGNORECASE,
)
"""Every date holds one of these, and few other lines do: `_DATE` is slow to fail."""


@dataclass(frozen=True, slots=True)
class Stamp:
    """A date found in a line. A `relative` one has a true time of day; a `rough` one ("il y a 2 heures") does not."""

    span: Span
    iso: str
    kind: Literal["exact", "relative", "rough", "day"]


class Clock:
    """Reads dates as they were meant at the moment `now`, in the forum's time zone."""

    def __init__(self, now: datetime | None = None, zone: str = "Europe/Paris") -> None:
        try:
            self.zone = ZoneInfo(zone)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise InputError(f"Le fuseau horaire {quoted(zone)} est inconnu (exemple : Europe/Paris).") from None
        now = now or datetime.now(self.zone)
        self.now = now.astimezone(self.zone) if now.tzinfo else now.replace(tzinfo=self.zone)

    def find(self, line: str) -> Stamp | None:
        """The line's last date with a time of day, else its last date: a title may hold one too."""
        if not _HINT.search(line):
            return None
        stamps = [stamp for found in _DATE.finditer(line.replace("’", "'")) if (stamp := self._stamp(found))]
        return max(reversed(stamps), key=lambda stamp: stamp.kind != "day", default=None)

    def read(self, text: str) -> Stamp | None:
        """As `find`, for a field that holds only a date, which may then count seconds or milliseconds since 1970."""
        if re.fullmatch(r"[0-9]{10}(?:[0-9]{3})?", text):
            return Stamp((0, len(text)), datetime.fromtimestamp(int(text[:10]), self.zone).isoformat(), "exact")
        return self.find(text[:400])

    def _stamp(self, found: re.Match[str]) -> Stamp | None:
        if found["ago"] or found["ago2"] or found["ago3"] or found["instant"]:
            return Stamp(found.span(), (self.now - _elapsed(found)).isoformat(timespec="seconds"), "rough")
        if found["month3"]:
            first = date(2000 + int(found["year5"]), _rank(_MONTHS, found["month3"]) + 1, 1)
            return Stamp(found.span(), first.isoformat(), "rough")
        try:
            day, hour = self._day(found), _time(found)
            if hour is None:
                return Stamp(found.span(), day.isoformat(), "day")
            moment = datetime.fromisoformat(f"{day}T{hour}{(found['offset'] or '').upper()}")
        except ValueError:
            return None
        moment = moment.astimezone(self.zone) if moment.tzinfo else moment.replace(tzinfo=self.zone)
        relative = found["near"] or found["lone"] or found["today"] or found["today2"]
        return Stamp(found.span(), moment.isoformat(), "relative" if relative else "exact")

    def _day(self, found: re.Match[str]) -> date:
        today = self.now.date()
        if found["iso"]:
            return date.fromisoformat(re.sub(r"\D", "-", found["iso"]))
        if found["near"] or found["today"] or found["today2"]:
            return today - timedelta({"hier": 1, "yesterday": 1, "avant-hier": 2}.get((found["near"] or "").lower(), 0))
        if found["lone"]:
            return today - timedelta((today.weekday() - _rank(_WEEKDAYS, found["lone"])) % 7 or 7)
        if found["first"]:
            day, month = int(found["first"]), int(found["second"])
            day, month = (month, day) if month > 12 else (day, month)
        else:
            day, month = int(found["day"] or found["day2"]), _rank(_MONTHS, found["month"] or found["month2"]) + 1
        if year := found["year"] or found["year2"] or found["year3"] or found["year4"]:
            return date(int(year) + (2000 if len(year) == 2 else 0), month, day)
        return self._latest(month, day, _rank(_WEEKDAYS, found["weekday"]) if found["weekday"] else None)

    def _latest(self, month: int, day: int, weekday: int | None) -> date:
        """With no year, the latest such day that is past; the weekday picks the year."""
        for year in range(self.now.year, self.now.year - 29, -1):
            try:
                candidate = date(year, month, day)
            except ValueError:
                continue
            if candidate <= self.now.date() + timedelta(1) and weekday in (None, candidate.weekday()):
                return candidate
        raise ValueError("no such day")


@lru_cache(maxsize=200)
def _rank(names: tuple[str, ...], word: str) -> int:
    return next(rank for rank, name in enumerate(names) if re.fullmatch(name, word.rstrip("."), re.IGNORECASE))


def _time(found: re.Match[str]) -> time | None:
    if not found["hour"] and (apart := found["today"] or found["today2"] or found["early"]):
        return time.fromisoformat(re.sub(r"\D+", ":", apart).zfill(5))
    if not found["hour"]:
        return None
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    return time(hour, int(found["minute"] or 0))


def _elapsed(found: re.Match[str]) -> timedelta:
    amount = found["ago"] or found["ago2"] or found["ago3"] or "0"
    unit = (found["unit"] or found["unit2"] or found["unit3"] or "s").casefold()
    seconds = _SECONDS.get(unit[:3]) or _SECONDS.get(unit[:2]) or _SECONDS.get(unit[:1], 1)
    return timedelta(seconds=seconds * (int(amount) if amount.isdigit() else 1))
