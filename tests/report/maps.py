"""Boards and scenes for the picture tests."""

from functools import cache
from xml.etree import ElementTree

from nlgm.boards.loading import bundled_maps, load_board
from nlgm.boards.model import Board, Territory
from nlgm.files import read_data
from nlgm.report.picture import as_svg
from nlgm.report.scene import Scene, Side

SEAS = frozenset("ADR AEG BAL BAR BLA BOT EAS ENG HEL ION IRI LYO MAO NAO NTH NWG SKA TYS WES".split())  # noqa: SIM905


def board_of(territories, **more):
    return load_board(Board[Territory], {"territories": territories, **more})


def lands(name):
    """A bundled map's territories, with only the fields that drawing uses."""
    found = read_data(bundled_maps()[name])["territories"]
    return {key: {f: land[f] for f in land if f in Territory.model_fields} for key, land in found.items()}


@cache
def bundled(name):
    return board_of(lands(name), backdrop=read_data(bundled_maps()[name]).get("backdrop"))


def row(*borders):
    """A, B and C from west to east, with these borders ("AB")."""
    return board_of(
        {
            key: {"at": [x, 0], "borders": [ends.replace(key, "") for ends in borders if key in ends]}
            for x, key in enumerate("ABC")
        }
    )


def scene(board=None, **parts):
    given = {"title": "Essai", "sides": [Side("Berry"), Side("Bretagne")], "owners": {}} | parts
    return Scene(board or row("AB", "BC"), **given)


def elements(drawn):
    return list(ElementTree.fromstring(as_svg(drawn)).iter())


def words(drawn):
    return [element.text for element in elements(drawn) if element.tag.endswith("}text")]
