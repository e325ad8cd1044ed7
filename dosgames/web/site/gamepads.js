// Gamepads.

// In the order of a standard gamepad's buttons.
const STANDARD = "ENTER ESC BACKSPACE KEYBOARD PGUP PGDN - - BOSS F12 - - UP DOWN LEFT RIGHT";
// Of any other gamepad, only the first four buttons are known to lie under the thumb.
const OTHER = "ENTER ESC BACKSPACE F12";
const WAYS = ["UP", "DOWN", "LEFT", "RIGHT"];
// Chrome on Windows gives a D-pad as this one axis: eight steps from -1 (up) to 1, clockwise.
const COMPASS_AXIS = 9;

/** @type {Set<string>} The axes that have been seen between their steps, so are no D-pad's. */
const analogAxes = new Set();
/** @type {Set<string>} The axes that have been seen at rest. A trigger rests at one end. */
const centredAxes = new Set();

/** Give where the D-pad of a gamepad without the standard mapping points. @param {Gamepad} pad */
function dPadOf({ id, axes }) {
  if (axes.length === COMPASS_AXIS + 1) {
    const step = 3.5 * (axes[COMPASS_AXIS] + 1);
    const isPressed = step < 7.1 && Math.abs(step - Math.round(step)) < 0.1;
    const angle = (Math.round(step) * Math.PI) / 4;
    return isPressed ? [Math.sin(angle), -Math.cos(angle)] : [0, 0];
  }
  // Elsewhere it is the last two axes.
  return [axes.length - 2, axes.length - 1].map((number) => {
    const [name, value] = [`${id} ${number}`, axes[number] ?? 0];
    if (value === 0) centredAxes.add(name);
    if (!Number.isInteger(value)) analogAxes.add(name);
    return centredAxes.has(name) && !analogAxes.has(name) ? value : 0;
  });
}

/** Whether a stick points that way. A way that is held needs less, so that it does not flicker.
 * @param {readonly number[]} stick @param {string} way @param {boolean} isHeld */
function points([x = 0, y = 0], way, isHeld) {
  const reach = [-y, y, -x, x][WAYS.indexOf(way)];
  return isHeld ? reach > 0.35 : reach > 0.6 && reach >= Math.max(Math.abs(x), Math.abs(y));
}

/** Give the keys that are down. @param {Gamepad} pad @param {Map<string, number>} held */
function keysOf(pad, held) {
  const isStandard = pad.mapping === "standard";
  const names = (isStandard ? STANDARD : OTHER).split(" ");
  const sticks = isStandard ? [pad.axes] : [pad.axes, dPadOf(pad)];
  return [
    ...names.filter((key, number) => key !== "-" && pad.buttons[number]?.pressed),
    ...WAYS.filter((way) => sticks.some((stick) => points(stick, way, held.has(way)))),
  ];
}

/** A gamepad sends no events, so it is asked at every frame while there is one. @param {Give} give */
export function listenToGamepads(give) {
  /** @type {Map<string, number>} the keys that are held, and when each repeats */
  const held = new Map();
  let frame = 0;
  /** @param {number} now */
  function poll(now) {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const down = new Set(pads.flatMap((pad) => keysOf(pad, held)));
    for (const key of held.keys()) if (!down.has(key)) held.delete(key);
    for (const key of down) {
      if (now < (held.get(key) ?? 0)) continue;
      const repeats = WAYS.includes(key) || key === "BACKSPACE";
      held.set(key, repeats ? now + (held.has(key) ? 90 : 500) : Number.POSITIVE_INFINITY);
      give(["pad", key]);
    }
    cancelAnimationFrame(frame);
    if (pads.length) frame = requestAnimationFrame(poll);
  }
  window.addEventListener("gamepadconnected", () => poll(performance.now()));
  frame = requestAnimationFrame(poll);
}
