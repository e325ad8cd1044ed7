"""What the page asks of a phone's speaker, a keyboard in full screen, and an unknown gamepad."""

import pytest

from tests.web.browser import PHONE, UPRIGHT

# It holds one state of a gamepad for a few frames after another, and gives the keys that came.
_PAD = """async (states) => {
  const script = document.querySelector("script[src]").src;
  const { listenToGamepads } = await import(new URL("gamepads.js", script));
  const [pad, keys] = [{ id: "odd", mapping: "" }, []];
  navigator.getGamepads = () => [pad];
  for (const [number, [axes, pressed]] of states.entries()) {
    pad.axes = axes;
    pad.buttons = Array.from({ length: 16 }, (_, n) => ({ pressed: pressed.includes(n) }));
    if (number === 0) listenToGamepads(([, key]) => keys.push(key));
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  }
  return [...new Set(keys)];
}"""


def axes(count, **values):
    return [values.get(f"at_{number}", 0) for number in range(count)], []


@pytest.mark.parametrize(
    ("states", "keys"),
    [
        ([axes(8), axes(8, at_7=1), axes(8, at_6=-1), axes(8, at_0=0.9)], "DOWN LEFT RIGHT"),
        ([axes(10), axes(10, at_9=3.29), axes(10, at_9=-1), axes(10, at_9=-3 / 7)], "UP RIGHT"),
        ([axes(6, at_4=-1, at_5=-1), axes(6, at_4=0.3), axes(6, at_4=1)], ""),  # Triggers.
        ([([0, 0], list(range(4, 16))), ([0, 0], [0]), ([0, 0], [3])], "ENTER F12"),
    ],
)
def test_a_gamepad_without_the_standard_mapping_steers_and_never_hides(visitor, states, keys):
    assert visitor.open().page.evaluate(_PAD, states) == keys.split()


def test_on_a_phone_the_sound_is_not_muted_and_no_text_is_selected(visitor):
    script = "navigator.audioSession = { type: 'auto' }"
    page = visitor.play("forzee/", script=script, viewport=UPRIGHT, **PHONE).page
    page.wait_for_function("navigator.audioSession.type === 'playback'")
    selecting = "(id) => getComputedStyle(document.getElementById(id)).webkitUserSelect"
    assert [page.evaluate(selecting, id) for id in ("words", "entry-field")] == ["none", "text"]


def test_full_screen_asks_for_the_escape_key(visitor):
    script = "navigator.keyboard.lock = async (keys) => { window.locked = keys; }"
    tab = visitor.play("crazy/", script=script)
    tab.button("Full screen").click()
    tab.page.wait_for_function("document.fullscreenElement && window.locked?.[0] === 'Escape'")
