// The fields into which a name or a number is typed.

import { isByTouch } from "./device.js";
import { around, part, setText } from "./dom.js";

/** @type {HTMLInputElement} */
const field = part("entry-field");
/** @type {HTMLInputElement} */
const accents = part("accents");

/** Show the field that a question wants, or none.
 * @param {TextEntry | null} entry @param {boolean} isNew @param {(text: string) => void} submit */
export function showEntry(entry, isNew, submit) {
  part("entry").hidden = !entry;
  if (!entry) return;
  setText(part("entry-label"), entry.label);
  field.maxLength = entry.longest;
  field.inputMode = entry.isNumber ? "numeric" : "text";
  part("entry").onsubmit = (event) => {
    event.preventDefault();
    submit(field.value);
    if (entry.isNumber) field.value = entry.value; // The same question may come again.
  };
  if (isNew || field.defaultValue !== entry.value) field.value = field.defaultValue = entry.value;
  // A number can mostly be picked with buttons, which a phone's keyboard would cover.
  const usesButtons = isByTouch() || around(document.activeElement, "#panel") !== null;
  if (isNew && !entry.isNumber && usesButtons) {
    field.focus();
    field.select();
  }
}

/**
 * A player with a keyboard types a name straight into the picture. But dead keys and input methods
 * work only in a field, so an unseen one has the focus meanwhile, and passes on what they compose.
 * @param {Give} give
 */
export function passOnAccents(give) {
  function passOn() {
    for (const letter of accents.value.normalize()) give(["key", letter, "", false, false]);
    accents.value = "";
  }
  accents.addEventListener("compositionend", passOn);
  accents.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) passOn();
  });
}

/** @param {boolean} wantsText Whether the game waits for a name. */
export function catchAccents(wantsText) {
  const isNeeded = wantsText && !isByTouch();
  if (!isNeeded && document.activeElement === accents) part("screen").focus();
  accents.hidden = !isNeeded;
  if (isNeeded && document.activeElement === part("screen")) accents.focus();
}
