"""WebAssembly's garbage collection can crash iOS 18, so the pinned Pyodide must avoid it there.

Chromium poses as each device. That shows what Pyodide would ask of iOS, and not what iOS does.
"""

import json

import pytest

pytestmark = pytest.mark.not_on_windows

# Pyodide has its uses of garbage collection in small modules of their own. Each has the
# instruction ref.test, whose bytes are FB 14.
SPY = """
Object.defineProperty(navigator, "platform", { value: PLATFORM });
self.riskyModules = 0;
function note([bytes]) {
  const code = new Uint8Array(bytes);
  const hasRefTest = () => code.some((byte, at) => byte === 0xfb && code[at + 1] === 0x14);
  if (code.length < 2000 && hasRefTest()) self.riskyModules++;
}
WebAssembly.compile = new Proxy(WebAssembly.compile, {
  apply: (compile, _, facts) => (note(facts), compile(...facts)),
});
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (Module, facts) => (note(facts), new Module(...facts)),
});
"""
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


@pytest.mark.parametrize(
    ("agent", "platform", "fingers", "uses_it"),
    [(IPHONE, "iPhone", 5, False), (MAC, "MacIntel", 5, False), (MAC, "MacIntel", 0, True)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_python_starts_without_garbage_collection_on_ios(
    visitor, site, agent, platform, fingers, uses_it
):
    touch = f'Object.defineProperty(navigator, "maxTouchPoints", {{ value: {fingers} }})'
    tab = visitor.open(script=touch, user_agent=agent)
    worker = next(site.glob("*/worker.js")).read_text("utf-8")
    scripts = {
        "spy.js": SPY.replace("PLATFORM", json.dumps(platform)),
        "worker.js": f'import "./spy.js";\n{worker}',
    }

    def answer(route):
        name = route.request.url.rpartition("/")[2]
        route.fulfill(body=scripts[name], content_type="text/javascript")

    for name in scripts:
        visitor.context.route(f"**/{name}", answer)
    tab.page.goto(visitor.address + "crazy/")
    (python,) = tab.started().page.workers
    assert (python.evaluate("riskyModules") > 0) == uses_it
