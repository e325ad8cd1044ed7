// Keyboard, mouse, fingers and gamepads.

const FINGERTIP = 22; // CSS pixels from its middle
const NOTCH = 50; // of a wheel that reports pixels
const BUTTONS = ["left", "middle", "right"];
// In the order of a standard gamepad. The last four are also the ways of the left stick.
const PAD = "ENTER ESC BACKSPACE KEYBOARD PGUP PGDN - - BOSS F12 - - UP DOWN LEFT RIGHT".split(" ");
const REPEATS = /^(Arrow|Backspace$|.$)/;

/** @typedef {(event: Input) => void} Give */

/** @param {KeyboardEvent} event */
function isTheBrowsers({ key, code, ctrlKey, altKey, metaKey, shiftKey, target }) {
  if (target instanceof Element && target.closest("button, a") && /^(Enter|Tab| )$/.test(key)) {
    return true;
  }
  if (metaKey || /^F(5|11)$/.test(key) || (shiftKey && key === "Tab")) return true;
  if (altKey) return !ctrlKey && (key.length > 1 || /[a-z0-9]/i.test(key)); // else AltGr or Option
  return ctrlKey && !/^(Key)?[ABDFS]$/i.test(/^[a-z]$/i.test(key) ? key : code);
}

/** @param {HTMLCanvasElement} canvas @param {Give} give */
function keyboard(canvas, give) {
  window.addEventListener("keydown", (event) => {
    if (!canvas.offsetParent || document.querySelector("#saves[open]")) return;
    if (isTheBrowsers(event)) return;
    event.preventDefault();
    const ctrl = event.ctrlKey && !event.altKey;
    if (event.repeat && (ctrl || !REPEATS.test(event.key))) return;
    give(["key", event.key, event.code, ctrl, event.shiftKey]);
  });
}

/** @param {HTMLCanvasElement} canvas @param {Give} give */
function pointer(canvas, give) {
  /** @param {MouseEvent} event @returns {[number, number, number, number]} */
  function place({ clientX, clientY }) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [across, down] = [canvas.width / width, canvas.height / height];
    const [x, y] = [Math.floor((clientX - left) * across), Math.floor((clientY - top) * down)];
    return [x, y, Math.round(FINGERTIP * across), Math.round(FINGERTIP * down)];
  }
  let [pressedAt, turned] = [0, 0];
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointerdown = (event) => {
    pressedAt = event.timeStamp;
  };
  canvas.onpointermove = (event) => {
    const [x, y] = place(event);
    if (event.pointerType === "mouse") give(["point", x, y]);
  };
  canvas.onpointerup = (event) => {
    const [x, y, ...reach] = place(event);
    if (event.pointerType === "mouse") {
      if (event.button in BUTTONS) give(["click", x, y, BUTTONS[event.button]]);
    } else if (event.timeStamp - pressedAt > 600) give(["click", x, y, "right"]);
    else give(["tap", x, y, ...reach]);
  };
  canvas.onwheel = (event) => {
    if (event.ctrlKey) return; // it zooms
    event.preventDefault();
    turned -= event.deltaY * (event.deltaMode ? NOTCH : 1);
    if (Math.abs(turned) < NOTCH) return;
    give(["wheel", Math.sign(turned)]);
    turned = 0;
  };
}

/** A gamepad sends no events, so it is asked at every frame while there is one. @param {Give} give */
function gamepads(give) {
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

/** @param {HTMLCanvasElement} canvas @param {Give} give */
export function listen(canvas, give) {
  keyboard(canvas, give);
  pointer(canvas, give);
  gamepads(give);
}
