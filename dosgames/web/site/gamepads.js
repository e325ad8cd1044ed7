// Gamepads.

// In the order of a standard gamepad. The last four are also the ways of the left stick.
const PAD = "ENTER ESC BACKSPACE KEYBOARD PGUP PGDN - - BOSS F12 - - UP DOWN LEFT RIGHT".split(" ");

/** A gamepad sends no events, so it is asked at every frame while there is one. @param {Give} give */
export function listenToGamepads(give) {
  /** @type {Map<string, number>} the keys that are held, and when each repeats */
  const held = new Map();
  let frame = 0;
  /** @param {number} now */
  function poll(now) {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    PAD.forEach((key, number) => {
      const isDown = pads.some(({ buttons, axes: [x, y] }) => {
        const reach = [-y, y, -x, x][number - 12];
        const isMainWay = reach >= Math.max(Math.abs(x), Math.abs(y));
        return (
          buttons[number]?.pressed || (held.has(key) ? reach > 0.35 : reach > 0.6 && isMainWay)
        );
      });
      if (!isDown) held.delete(key);
      else if (key !== "-" && now >= (held.get(key) ?? 0)) {
        const repeats = number >= 12 || key === "BACKSPACE";
        held.set(key, repeats ? now + (held.has(key) ? 90 : 500) : Number.POSITIVE_INFINITY);
        give(["pad", key]);
      }
    });
    cancelAnimationFrame(frame);
    if (pads.length) frame = requestAnimationFrame(poll);
  }
  window.addEventListener("gamepadconnected", () => poll(performance.now()));
  frame = requestAnimationFrame(poll);
}
