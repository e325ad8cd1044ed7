// The buttons above the game, and the two dialogs that are the page's own: Saves and More.

import { around, part } from "./dom.js";
import { noteChange } from "./taps.js";

/** @type {HTMLDialogElement[]} */
const dialogs = [part("saves"), part("more")];

export const hasOwnDialog = () => dialogs.some(({ open }) => open);

export function closeOwnDialogs() {
  if (hasOwnDialog()) noteChange();
  for (const dialog of dialogs) dialog.close();
}

/** @param {"saves" | "more"} id */
export function showOwnDialog(id) {
  closeOwnDialogs();
  noteChange();
  /** @type {HTMLDialogElement} */ (part(id)).showModal();
}

/** Browsers have two ways to leave Esc to the game. Where neither works, Esc ends full screen. */
async function switchFullScreen() {
  if (document.fullscreenElement) return document.exitFullscreen();
  const page = document.documentElement;
  // A browser that knows the option, but cannot lock keys, refuses the whole request.
  await page.requestFullscreen({ keyboardLock: "browser" }).catch(() => page.requestFullscreen());
  await navigator.keyboard?.lock(["Escape"]).catch(() => {});
}

/** @param {Give} give */
export function connectToolbar(give) {
  // After a click the keys are for the game again, or the next Enter would press the button anew.
  window.addEventListener(
    "click",
    ({ target, detail }) => detail && around(target, "nav, .notes") && part("screen").focus(),
    true,
  );
  part("show-menu").onclick = () => give(["key", "F12", "", false, false]);
  part("boss").onclick = () => give(["key", "b", "", true, false]);
  part("show-saves").onclick = () => showOwnDialog("saves");
  part("show-more").onclick = () => part("show-more").ariaDisabled || showOwnDialog("more");
  for (const dialog of dialogs) {
    // The dialog itself is hit only beside its frame.
    dialog.onclick = ({ target }) => {
      if (target === dialog || around(target, "button")) closeOwnDialogs();
    };
  }
  part("full-screen").hidden = !document.fullscreenEnabled;
  part("full-screen").onclick = switchFullScreen;
  window.addEventListener("keydown", ({ altKey, key }) => {
    if (altKey && key === "Enter") switchFullScreen();
  });
}
