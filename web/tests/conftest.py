import re
import shutil

import pytest

from web.builder.places import SITE
from web.driver import DESKTOP, PHONE, Player, chromium, serving

FAULT = re.compile("Content Security|Traceback")


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    """The site is under a path, as it may be on a host."""
    root = tmp_path_factory.mktemp("host")
    shutil.copytree(SITE, root / "my games" / "mines")
    with serving(root) as address:
        yield f"{address}my%20games/mines/"


@pytest.fixture
def new_device(browser):
    """Make a device. No page on it may raise, break its policy, or ask another host."""
    contexts, faults = [], []

    def make(kind=DESKTOP, **options):
        context = browser.new_context(**{"service_workers": "block", **kind, **options})
        context.set_default_timeout(20_000)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda said: FAULT.search(said.text) and faults.append(said.text))
        context.on("request", lambda r: "//127.0.0.1:" in r.url or faults.append(r.url))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def desktop(new_device):
    return Player(new_device(DESKTOP).new_page())


@pytest.fixture
def phone(new_device):
    return Player(new_device(PHONE).new_page())


@pytest.fixture(params=["desktop", "phone"])
def player(request):
    return request.getfixturevalue(request.param)
