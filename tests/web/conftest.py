from contextlib import ExitStack

import pytest

from lpeli.harness import chromium, missing_for_browser
from lpeli.pipeline import write_site
from support.programs import give_up
from support.web import DESKTOP, KEEP_FRAMES, START_MS, Tab, Twin, serving


@pytest.fixture(scope="package")
def browser():
    if missing := missing_for_browser():
        give_up(missing)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site(executable, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "sub path"
    folder.mkdir()
    for name in ("l-peli", "l-peli.adf"):
        (folder / name).write_bytes(executable.with_name(name).read_bytes())
    return write_site(folder / "l-peli")


@pytest.fixture(scope="session")
def url(site):
    with serving(site.parents[1]) as server:
        yield f"{server.url}sub%20path/web/"


@pytest.fixture
def visitor(browser, url):
    """Makes a person with a browser of their own, who can open tabs. No tab may have an error."""
    faults = []

    def make(device=DESKTOP, script="", **options):
        context = browser.new_context(**{"service_workers": "block"} | device | options)
        contexts.callback(context.close)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda r: "//127.0.0.1:" in r.url or faults.append(r.url))
        context.add_init_script(KEEP_FRAMES)
        context.clock.install(time=0)
        context.clock.pause_at(START_MS / 1000)
        if script:
            context.add_init_script(script)
        return lambda address=url: Tab(context.new_page()).go(address)

    with ExitStack() as contexts:
        yield make
    assert not faults


@pytest.fixture
def tab(visitor):
    return visitor()()


@pytest.fixture
def twin(program, visitor):
    return lambda device: Twin(program, visitor(device)(), device)
