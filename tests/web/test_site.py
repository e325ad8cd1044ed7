import shutil

import pytest

from crazy.game import GAME as CRAZY

pytestmark = pytest.mark.not_on_windows

CACHES = "navigator.serviceWorker.controller ? caches.keys() : []"


def release_of(site):
    return next(site.glob("*/modules.bin")).parent.name


def test_it_works_offline_and_a_new_release_keeps_the_saves(visitor, host, site, start):
    twin, old = start(CRAZY, "--seed", 60), release_of(site)
    tab = visitor.play("crazy/?seed=60", service_workers="allow")
    tab.press("2", "A", "ENTER", "h")
    tab.expect(twin.press("2", "A", "ENTER", "h"))
    tab.until(lambda: tab.page.evaluate(CACHES), "the first release to be kept")
    errors = tab.tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    host.site.unlink()
    shutil.copytree(site, host.site)
    (host.site / old).rename(host.site / "newer")
    for path in [*host.site.rglob("*.html"), host.site / "offline.js"]:
        path.write_text(path.read_text().replace(old, "newer"))
    tab.page.goto(visitor.address)
    assert tab.page.locator('script[src^="newer/"]').count() == 1
    tab.until(lambda: [name[-5:] for name in tab.page.evaluate(CACHES)] == ["newer"], "the next")

    host.shutdown()
    host.server_close()
    tab.tools.send("Network.clearBrowserCache")
    tab.page.reload()
    tab.page.get_by_role("link", name="Crazy Cards Will").click()
    tab.started().press("ENTER")
    twin.close()
    tab.expect(start(CRAZY, "--resume"))


@pytest.mark.parametrize(
    ("name", "fault", "cause"),
    [
        ("modules.bin", "missing", "modules.bin gave error 404"),
        ("modules.bin", "cut short", "modules.bin did not arrive whole"),
        ("pyodide.asm.wasm", "cut short", "Python did not start"),
        ("storage.js", "missing", "a part of the program could not be fetched"),
    ],
)
def test_if_loading_fails_it_says_why(visitor, host, site, name, fault, cause):
    host.site.unlink()
    shutil.copytree(site, host.site)
    path = host.site / release_of(site) / name
    path.unlink() if fault == "missing" else path.write_bytes(path.read_bytes()[:2000])
    tab = visitor.open("banyon/")
    tab.page.wait_for_selector("#said p")
    assert tab.page.inner_text("#said").startswith(f"The game could not be loaded: {cause}")
    assert tab.page.locator(".cover img").is_visible()
    visitor.faults.clear()
