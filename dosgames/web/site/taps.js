// Decides whether a finger has meant its tap. If not, its click is kept from the buttons.

import { around } from "./dom.js";

const SETTLING = 400; // Milliseconds in which nobody can have read a new question.
const DOUBLE_TAP = 400; // Milliseconds from the end of one tap to the start of its double.
const SAME_SPOT = 24; // CSS pixels between a tap and its double.
const SWIPE = 12; // CSS pixels that a finger must travel for a swipe.
const CLICK_DELAY = 1000; // A click that comes so much later than a touch is not that touch's.

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {HTMLElement | null} button
 * @property {boolean} isMeant
 * @property {number} [endedAt]
 */

/** @type {Tap | undefined} */
let latest;
let changedAt = Number.NEGATIVE_INFINITY;

/** @param {EventTarget | null} target */
const buttonAt = (target) => around(target, "button, a");

/** @param {Tap} tap @param {PointerEvent} event */
const distance = (tap, event) => Math.hypot(event.clientX - tap.x, event.clientY - tap.y);

/** Note that places on the page have got another meaning, perhaps under a finger. */
export function noteChange() {
  changedAt = performance.now();
  if (latest && latest.endedAt === undefined) latest.isMeant = false;
}

/** Give where the finger that has just been lifted came down, if its tap was meant. */
export const meantTap = () => (latest?.isMeant ? latest : undefined);

/** Whether a touch is the second half of a double tap, on a button that is not meant to repeat.
 * @param {PointerEvent} event @param {HTMLElement | null} button */
function isUnwantedDouble(event, button) {
  if (latest?.endedAt === undefined || performance.now() - latest.endedAt > DOUBLE_TAP) {
    return false;
  }
  const isSameButton = button !== null && button === latest.button;
  if (isSameButton && "repeats" in button.dataset) return false;
  return isSameButton || distance(latest, event) < SAME_SPOT;
}

/** A browser gives a near miss to the nearest button, but one that ends a turn or erases must be hit.
 * @param {PointerEvent} event @param {HTMLElement | null} button */
function missesHeavyButton({ clientX, clientY }, button) {
  const isHeavy = (button?.dataset.weight ?? "usual") !== "usual";
  return isHeavy && buttonAt(document.elementFromPoint(clientX, clientY)) !== button;
}

/** @param {PointerEvent} event */
function begin(event) {
  if (event.pointerType === "mouse") {
    latest = undefined;
    return;
  }
  const button = buttonAt(event.target);
  const isMeant =
    event.isPrimary &&
    performance.now() - changedAt >= SETTLING &&
    !isUnwantedDouble(event, button) &&
    !missesHeavyButton(event, button);
  latest = { x: event.clientX, y: event.clientY, button, isMeant };
}

/** @param {PointerEvent} event */
function move(event) {
  if (latest && latest.endedAt === undefined && distance(latest, event) > SWIPE) {
    latest.isMeant = false;
  }
}

/** @param {PointerEvent} event */
function end(event) {
  if (!latest) return;
  move(event);
  latest.endedAt = performance.now();
  if (event.type === "pointercancel" || missesHeavyButton(event, latest.button)) {
    latest.isMeant = false;
  }
}

/** Stop the click that follows a tap which was not meant. @param {MouseEvent} event */
function filterClick(event) {
  // A keyboard, a screen reader and a script all click without a finger.
  if (!event.detail || latest?.endedAt === undefined) return;
  if (performance.now() - latest.endedAt > CLICK_DELAY) return;
  if (latest.isMeant && buttonAt(event.target) === latest.button) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

window.addEventListener("pointerdown", begin, true);
window.addEventListener("pointermove", move, true);
window.addEventListener("pointerup", end, true);
window.addEventListener("pointercancel", end, true);
window.addEventListener("click", filterClick, true);
