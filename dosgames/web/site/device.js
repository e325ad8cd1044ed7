// Fits the page and the game to the player's device and preferences.

import { noteChange } from "./taps.js";

export const isByTouch = () => document.body.classList.contains("touch");

/** @param {HTMLCanvasElement} canvas @param {Give} give */
export function followDevice(canvas, give) {
  /** @param {boolean} byTouch */
  function use(byTouch) {
    if (byTouch === isByTouch()) return;
    document.body.classList.toggle("touch", byTouch);
    noteChange();
    give(["device", byTouch ? "touch" : "mouse"]);
  }
  use(matchMedia("(pointer: coarse)").matches);
  // Only the picture switches, so that no button moves away while it is being pressed.
  canvas.addEventListener("pointerdown", ({ pointerType }) => pointerType !== "mouse" && use(true));
  window.addEventListener("pointerup", ({ pointerType, target }) => {
    if (pointerType === "mouse" && target === canvas) use(false);
  });

  const reduced = matchMedia("(prefers-reduced-motion: reduce)");
  const tellOfMotion = () => give(["blinking", !reduced.matches]);
  reduced.addEventListener("change", tellOfMotion);
  tellOfMotion();
}
