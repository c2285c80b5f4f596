import nlgm
from tests.releases.promises import kept, promises


def test_every_name_route_field_flag_and_stored_format_of_earlier_releases_still_holds():
    assert sorted(kept() - promises()) == []


def test_no_python_name_is_public_by_accident():
    assert {f"python {name}" for name in dir(nlgm)} <= kept()
