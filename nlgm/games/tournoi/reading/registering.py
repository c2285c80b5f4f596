"""A registration. Its names are new to us, so it is read from its layout, around the armies that it names."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nlgm.french import name_key
from nlgm.games.stretches import WordIndex
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.reading.names import listed_army, senses_of
from nlgm.games.tournoi.reading.sides import Sides
from nlgm.grammar.masking import unmark
from nlgm.grammar.tokens import Token
from nlgm.posts import Span
from nlgm.resolver.findings import Chatter, Doubt, Finding, Proposal
from nlgm.resolver.treatments import REASONS, Treatment

_LONGEST_NAME = 100
_NAME_WORDS = 4
_HEADER = re.compile(
    r"""(?ix) \b(?: (?:inscri[a-z]*|engage[a-z]*) (?:[ ]+(?:pour[ ]eux|donc|aussi|de|d'|du|des))?
                  | nom(?:[ ]de[ ]l'[ée]quipe|[ ]d'[ée]quipe)? | [ée]quipe | team
                  | (?:on[ ]s'|nous[ ]nous[ ])appel+e?r?(?:e|a|ons) | nous[ ]sommes | on[ ]est | voici )\b
    (?: [ :,]{0,4} (?:l'|mon[ ]|notre[ ]|une[ ]|la[ ])? (?:[ée]quipe|team)\b )?
    (?: [ ,]{1,3} (?:s'appelle(?:ra)?|se[ ]nomme|sous[ ]le[ ]nom(?:[ ]de)?|nomm[ée]e|c'est|sera|est)\b )?
    [ :=,]{0,16}
    (?: [«"“][ ]?(?P<quoted>[^»"”\n]{1,100}?)[ ]?[»"”]
      | (?P<bare>[^\W_][^:\n.,!?;(]{0,99}?)
        (?=[ ]{0,8}(?:[:\n.,!?;(]|[ ][-–][ ]|[ ]avec[ ]|[ ]compos[ée]e|[ ]au[ ]tournoi|$)) )"""
)
_ARTICLE = re.compile(r"(?i)^(?:les|des|le|la|du|de) (?=\S)")
_SEPARATOR = re.compile(r"(?i)\([^()\n]{0,200}\)|[\n,;!?|/+]|\.(?=\s|$)|\bet\b")
_BRACKET = re.compile(r"\(([^()\n]{0,200})\)")
_CAPTAIN = re.compile(r"(?i)\b(?:capitaine|captain|capi|capt|cpt|cap)\b\.?|^c$|©")
_BRAVOURE = re.compile(r"(?i)bravoure[ :]{0,3}(\d{1,3})|(\d{1,3}) de bravoure")
_LEAD = re.compile(
    r"(?i)^(?:[\s\-–—•*:=>]|\d{1,2}[.)] |(?:avec|il y a(?:ura)?|compos[ée]e de|enfin|puis|joueur ?\d|j\d)\b)+"
)
_LINK = r"(?:avec|en|qui|jou(?:e|era|erai|ant|ée?s? par)|aligne|prend|sur|pour|par|"
_LINK += r"les?|la|des?|du|ses|son|sa|mes|mon|l'|d')"
_TAIL = re.compile(rf"(?i)(?:[\s\-–—:=>]|(?<![\w]){_LINK}(?:(?<=')|(?![\w]))){{1,30}}$")
_HEAD = re.compile(r"(?i)^(?:[\s\-–—:=>]|(?:pour|par|de|jou[ée]+s? par) )+")
_ENTERS = re.compile(
    r"(?i)([^\W_][^.!?,:]{0,60}?) (?:s'inscri\w+|ser(?:a|ont) (?:de la partie|là|présent)|particip\w+|débarquent?)"
)
_CAPITALISED = r"(?<![\w'])[A-ZÀ-Ý][\w'-]*"
_PROPER = re.compile(rf"{_CAPITALISED}(?: (?:(?:de|du|des|le|la) )?(?:{_CAPITALISED}|\d+))*")
_SELF = ("moi", "moimeme", "je")
_PRONOUNS = (*_SELF, "on", "nous", "il", "elle", "ils", "elles")


class _Item(NamedTuple):
    start: int
    text: str


class _Entry(NamedTuple):
    span: Span
    entrant: o.Entrant
    captain: bool


def registrations(reader: Sides) -> Iterator[Finding]:
    """Nothing for a post that names fewer than two players with their armies."""
    text = unmark(reader.post.text).text.replace("’", "'")
    original = reader.post.text
    # Masking blanks the underscores of Markdown, which a forum name may hold.
    text = re.sub(r"(?<=\w) (?=\w)", lambda gap: "_" if original[gap.start()] == "_" else " ", text)
    headers = [header for header in _HEADER.finditer(text) if _is_team_name(header)]
    if not reader.context.is_mj:
        headers = sorted(headers, key=lambda header: not (header["quoted"] or _team_name(header)[0].isupper()))[:1]
    starts = [0, *(header.start() for header in headers[1:]), len(text)]
    for index in range(len(starts) - 1):
        header = headers[index] if headers else None
        block = text[starts[index] : starts[index + 1]]
        if header:
            low, high = header.start() - starts[index], header.end() - starts[index]
            block = block[:low] + "\n" * (high - low) + block[high:]
        yield from _registration(reader, header, _Item(starts[index], block))


def _is_team_name(header: re.Match[str]) -> bool:
    if header["quoted"]:
        return True
    name, rest = _team_name(header), header.string[header.end() :].lstrip(" ")
    return (
        not rest.startswith("(")
        and name_key(name) not in _PRONOUNS
        and len(name.split()) <= 6
        and (name[0].isupper() or rest.startswith(":") or ":" in header[0])
    )


def _team_name(header: re.Match[str]) -> str:
    name = " ".join((header["quoted"] or header["bare"]).split()) or "?"
    return name if header["quoted"] or name[0].isupper() else _ARTICLE.sub("", name)


def _registration(reader: Sides, header: re.Match[str] | None, block: _Item) -> Iterator[Finding]:
    author, end = reader.context.author, block.start + len(block.text)
    tokens = reader.index.starting_in(block.start, end)
    armies = [t for t in tokens if t.marks.get("usual") and block.text[t.start - block.start] != "\n"]
    items, by_start = list(_items(block, armies)), WordIndex(armies)
    entries = [
        entry
        for index, item in enumerate(items)
        if (entry := _entry(item, items[index - 1] if index else None, by_start, author))
    ]
    if len(entries) < 2 or not (armies or header):
        return
    if not header and any(token.mood for token in armies):
        return
    span = (min(entries[0].span[0], header.start() if header else end), entries[-1].span[1])
    players = tuple(entry.entrant for entry in entries)[:20]
    announced = reader.position.players.get(author)
    team = _team_name(header) if header else (announced.team if announced else "") or _title(block, span[0])
    if not team:
        yield Doubt(span, "missing_part", f"{reader.quote(span)} : quel est le nom de l'équipe ?")
        return
    order = o.Register(team=team, players=players, captain=_captain(entries, items, author))
    moods = [t.mood for t in tokens if span[0] <= t.start < span[1] and t.mood and (t in armies or "register" in t)]
    mood = next((m for m in moods if m.name not in ("addressed", "aside", "purpose", "past")), None)
    amended = any(
        "correction" in t and span[1] <= t.start < end and _PROPER.search(reader.post.text, t.end, end) for t in tokens
    )
    if amended or any(" ou " in player.name for player in players):
        yield Doubt(span, "ambiguous", f"{reader.quote(span)} : cette liste est-elle la bonne ?", [order])
    elif mood is None:
        yield Proposal(span, order)
    elif reader.treatments[mood.name] is Treatment.IGNORE and mood.name == "hearsay":
        yield Chatter(span, mood.name, f"{reader.quote(span)} {REASONS[mood.name]} : ce n'est pas une inscription.")
    else:
        yield Doubt(span, mood.name, f"{reader.quote(span)} {REASONS[mood.name]}. Faut-il inscrire l'équipe ?", [order])


def _title(block: _Item, until: int) -> str:
    """A short line, or words before a colon, just above the players."""
    line = block.text[: until - block.start].rstrip(" \n:-–•*")
    line = re.sub(r"\n *\d[.)]$", "", line).rstrip().rpartition("\n")[2].strip()
    if subject := _ENTERS.search(line[-200:]):
        return "" if name_key(subject[1]) in _PRONOUNS else _ARTICLE.sub("", subject[1])
    named = (
        line[:1].isupper()
        and len(line.split()) <= _NAME_WORDS
        and not re.search(r"(?i)[,.!?:]|bonjour|salut|inscri|quipe|joueurs", line)
    )
    return line[:_LONGEST_NAME] if named else ""


def _items(block: _Item, armies: Sequence[Token]) -> Iterator[_Item]:
    """The stretches between separators, a bracket closing its own. An army's own "et" separates nothing."""
    inside = {offset - block.start for token in armies for offset in range(token.start, token.end)}
    start = 0
    for found in _SEPARATOR.finditer(block.text):
        bracket = found[0].startswith("(")
        following = block.text[found.end() : found.end() + 4].lstrip(" ")[:1]
        if found.start() not in inside and not (
            bracket and (following in ("(", ":", "-") or _CAPTAIN.fullmatch(found[0][1:-1]))
        ):
            yield _Item(block.start + start, block.text[start : found.end() if bracket else found.start()])
            start = found.end()
    yield _Item(block.start + start, block.text[start:])


def _entry(item: _Item, previous: _Item | None, armies: WordIndex, author: str) -> _Entry | None:
    end = item.start + len(item.text)
    notes = [note.strip() for bracket in _BRACKET.finditer(item.text) for note in bracket[1].split(",")]
    plain = [note for note in notes if note and not _CAPTAIN.search(note) and not _BRAVOURE.search(note)]
    outside = _BRACKET.sub(lambda bracket: " " * len(bracket[0]), item.text)
    named = armies.starting_in(item.start, end)
    bracketed = plain and (not named or outside[min(named[-1].end, end) - 1 - item.start] == " ")
    if bracketed:
        name, army = (
            outside,
            named[-1].marks["usual"] if named and len(plain[0]) <= len(named[-1].text) + 4 else plain[0],
        )
        army = listed_army(plain[0]) or army
        if not named and not army[0].isupper() and (len(outside.split()) > 2 or len(plain) > 1):
            return None  # an aside in brackets
    elif named:
        token, army = named[-1], named[-1].marks["usual"]
        name = _TAIL.sub("", outside[: token.start - item.start][-200:])
        if not _cleaned(name):
            after = _HEAD.sub("", outside[token.end - item.start :])
            name = (
                plain[0]
                if plain
                else after
                if _cleaned(after)
                else previous.text
                if previous and "(" not in previous.text
                else ""
            )
    else:
        return None
    prose = not bracketed and name not in plain and not re.search(r"[:=>–—]| - ", outside.strip(" -–—*•"))
    written = _named_in(_cleaned(name)) if prose else _cleaned(name)
    if (
        not written
        or written == army
        or len(written.split()) > _NAME_WORDS
        or max(len(written), len(army)) > _LONGEST_NAME
    ):
        return None
    bravoure = _BRAVOURE.search(item.text)
    entrant = o.Entrant(
        name=author if name_key(written) in (*_SELF, name_key(author)) else written,
        army=army,
        bravoure=int(bravoure[1] or bravoure[2]) if bravoure else None,
    )
    captain = any(map(_CAPTAIN.search, [*notes, outside]))
    start = min([item.start + max(0, item.text.find(written)), *(token.start for token in named)])
    return _Entry((start, item.start + len(item.text.rstrip())), entrant, captain)


def _named_in(words: str) -> str:
    """The player in a stretch of prose: "Max ramène", "il sera accompagné de Hugo", "je fais"."""
    names = [name for name in _PROPER.findall(words) if not senses_of(name) or name_key(name) in _SELF]
    if not names and re.match(r"(?i)je\b|j'|moi\b", words):
        return "moi"
    return names[-1] if names else words


def _cleaned(name: str) -> str:
    name = _CAPTAIN.sub("", name[-200:]).rstrip(" :-–")
    return " ".join(_LEAD.sub("", name.rpartition(":")[2]).split())


def _captain(entries: Sequence[_Entry], items: Sequence[_Item], author: str) -> str:
    """Whoever is marked so, else the author, else the first named."""
    names = {name_key(entry.entrant.name): entry.entrant.name for entry in entries}
    marked = [entry.entrant.name for entry in entries if entry.captain]
    for item in items:
        if _CAPTAIN.search(item.text):
            marked += [
                names[key]
                for key in (name_key(_CAPTAIN.sub("", item.text)), *map(name_key, item.text.split()))
                if key in names
            ]
    return next(iter(marked), names.get(name_key(author), entries[0].entrant.name))
