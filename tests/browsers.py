"""The system's Chromium, driven by Playwright and kept to loopback."""

import re
from contextlib import contextmanager

from tests.servers import program

DESKTOP = {"viewport": {"width": 1280, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
PATIENCE_MS = 60_000
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
FAILED_LOAD = re.compile(r"Failed to load resource: (?:the server responded with a status of )?(\S+)")
SIGN_IN = re.compile(r"/parties/\w+/(mj|joueur)(\?.*)?$")


@contextmanager
def chromium():
    path = program("chromium")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE)


class Visitor:
    """Someone's browser. It notes every script error and console error, among which are the policy's violations."""

    def __init__(self, browser, url, **device):
        french = {"locale": "fr-FR", "timezone_id": "Europe/Paris", "reduced_motion": "reduce"}
        self.context = browser.new_context(base_url=url, **(DESKTOP | french | device))
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.errors, self.expected = [], set()
        self.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        self.context.on("console", self._logged)
        self.page = self.context.new_page()
        self.page.expect_refusal = lambda *statuses: self.expected.update(map(str, statuses))

    def _logged(self, message):
        address = message.location["url"].partition("#")[0]
        failed = FAILED_LOAD.match(message.text)
        # A personal link is first answered 401: the server cannot see the token, which the page then trades.
        allowed = failed and (failed[1] in self.expected or (failed[1] == "401" and SIGN_IN.search(address)))
        if message.type == "error" and not allowed:
            self.errors.append(f"{address}: {message.text}")

    def leave(self):
        self.context.close()
        return self.errors
