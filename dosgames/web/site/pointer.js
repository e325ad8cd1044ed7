// Passes the mouse, its wheel and fingers on the picture to the game, in the picture's pixels.

import { meantTap } from "./taps.js";

const FINGERTIP = 16; // A fingertip reaches so many CSS pixels from its middle.
const NOTCH = 50; // A wheel that reports pixels turns by so many.
const BUTTONS = ["left", "middle", "right"];

/**
 * @param {HTMLCanvasElement} canvas @param {Give} give
 * @param {(touch: TouchPlaces) => void} touched It is called for each tap that was meant.
 */
export function listenToPointer(canvas, give, touched) {
  /** Give the picture's pixel at a place on the page.
   * @param {number} x @param {number} y @returns {[number, number]} */
  function pixelAt(x, y) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [
      Math.floor(((x - left) * canvas.width) / width),
      Math.floor(((y - top) * canvas.height) / height),
    ];
  }
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointermove = ({ pointerType, clientX, clientY }) => {
    if (pointerType === "mouse") give(["point", ...pixelAt(clientX, clientY)]);
  };
  canvas.onpointerup = ({ pointerType, button, clientX, clientY }) => {
    const [x, y] = pixelAt(clientX, clientY);
    const tap = meantTap();
    if (pointerType === "mouse") {
      if (button in BUTTONS) give(["click", x, y, BUTTONS[button]]);
    } else if (tap) {
      const reach = FINGERTIP / (visualViewport?.scale ?? 1);
      const [edgeX, edgeY] = pixelAt(clientX + reach, clientY + reach);
      touched([...pixelAt(tap.x, tap.y), x, y, edgeX - x, edgeY - y]);
    }
  };
  let turned = 0;
  canvas.onwheel = (event) => {
    if (event.ctrlKey) return; // It zooms.
    event.preventDefault();
    turned -= event.deltaY * (event.deltaMode ? NOTCH : 1);
    if (Math.abs(turned) < NOTCH) return;
    give(["wheel", Math.sign(turned)]);
    turned = 0;
  };
}
