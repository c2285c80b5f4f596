"""One served application and one Chromium for the whole run, and pages that fail their test on any error.

`site` is the running tests.servers.Server. `page` is a tab; `visitor()` opens another, with its own cookies, and
`visitor(**PHONE)` a small one. Addresses may be relative. A refusal that a test provokes is logged by Chromium as an
error: announce it with `page.expect_refusal(409)`.
"""

import pytest

from tests.browsers import Visitor, chromium
from tests.servers import Server


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visitor(browser, site):
    visitors = []

    def arrive(**device):
        visitors.append(Visitor(browser, site.url, **device))
        return visitors[-1].page

    yield arrive
    assert [error for each in visitors for error in each.leave()] == []


@pytest.fixture
def page(visitor):
    return visitor()
