// Turns the buttons and sticks of all gamepads into the names of keys, which repeat while held.

// These are the keys in the order of a standard gamepad's buttons. A "-" has none.
const STANDARD = "ENTER ESC BACKSPACE KEYBOARD PGUP PGDN - - BOSS F12 - - UP DOWN LEFT RIGHT";
// Of any other gamepad, only the first four buttons are known to lie under the thumb.
const OTHER = "ENTER ESC BACKSPACE F12";
const WAYS = ["UP", "DOWN", "LEFT", "RIGHT"];
// Chrome on Windows gives a D-pad as this one axis: eight steps from -1 (up) to 1, clockwise.
const COMPASS_AXIS = 9;
const PRESS_AT = 0.6; // A stick presses a key beyond this share of its travel.
const RELEASE_AT = 0.35; // It holds the key until it is back within this share.
const FIRST_REPEAT = 500; // Milliseconds until a held key repeats.
const NEXT_REPEAT = 90; // Milliseconds between its repeats.

/** @type {Set<string>} The axes that have been seen between their steps, so are no D-pad's. */
const analogAxes = new Set();
/** @type {Set<string>} The axes that have been seen at rest. A trigger rests at one end. */
const centredAxes = new Set();

/** Give the D-pad of a gamepad without the standard mapping as a stick's x and y.
 * @param {Gamepad} pad */
function dPadOf({ id, axes }) {
  if (axes.length === COMPASS_AXIS + 1) {
    // The steps are numbered 0 to 7. At rest, the axis lies beyond them or between two.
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
  if (isHeld) return reach > RELEASE_AT;
  return reach > PRESS_AT && reach >= Math.max(Math.abs(x), Math.abs(y));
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
      const delay = held.has(key) ? NEXT_REPEAT : FIRST_REPEAT;
      held.set(key, repeats ? now + delay : Number.POSITIVE_INFINITY);
      give(["pad", key]);
    }
    cancelAnimationFrame(frame);
    if (pads.length) frame = requestAnimationFrame(poll);
  }
  window.addEventListener("gamepadconnected", () => poll(performance.now()));
  frame = requestAnimationFrame(poll);
}
