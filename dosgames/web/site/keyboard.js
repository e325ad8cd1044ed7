// Gives the game its keys, and leaves the others to the browser.

import { around } from "./dom.js";

const REPEATS = /^(Arrow|Backspace$|.$)/;

/** @param {KeyboardEvent} event */
const letterOf = ({ key, code }) => (/^[a-z]$/i.test(key) ? key : code.replace(/^Key/, ""));

/** @param {KeyboardEvent} event */
const isBossKey = (event) => event.ctrlKey && !event.altKey && /^b$/i.test(letterOf(event));

/** Whether the key is for the field, button or dialog that has the focus.
 * @param {KeyboardEvent} event */
function isForTheFocus({ key, target, isComposing }) {
  if (isComposing || /^(Dead|Process|Unidentified)$/.test(key)) return true;
  if (around(target, "dialog.own")) return true;
  if (around(target, "form")) return !/^(F\d+|Escape)$/.test(key);
  // The game may be a key ahead of the page, so only the game knows where a box's cursor is.
  if (around(target, ".has-cursor")) return false;
  return (
    around(target, "button, a, [tabindex]:not(canvas)") !== null && /^(Enter|Tab| )$/.test(key)
  );
}

/** @param {KeyboardEvent} event */
function isAShortcut(event) {
  const { key, ctrlKey, altKey, metaKey, shiftKey } = event;
  if (metaKey || /^F(5|11)$/.test(key) || (shiftKey && key === "Tab")) return true;
  // AltGr and a Mac's Option type characters.
  if (altKey) return !ctrlKey && (key.length > 1 || /[a-z0-9]/i.test(key));
  return ctrlKey && !/^[ABDFS]$/i.test(letterOf(event));
}

/** @param {Give} give @param {() => boolean} wantsKeys */
export function listenToKeyboard(give, wantsKeys = () => true) {
  window.addEventListener("keydown", (event) => {
    if (!wantsKeys() || isAShortcut(event)) return;
    if (!isBossKey(event) && isForTheFocus(event)) return;
    event.preventDefault();
    const ctrl = event.ctrlKey && !event.altKey;
    if (event.repeat && (ctrl || !REPEATS.test(event.key))) return;
    give(["key", event.key, event.code, ctrl, event.shiftKey]);
  });
}
