// The buttons for the commands of a question.

import { fill, make, part, setText } from "./dom.js";

/** A button has a short label for the eye, such as "7♥", and its full name for the ear. */
const emptyButton = () =>
  make("button", {}, make("span", { ariaHidden: "true" }), make("span", { className: "unseen" }));

/** @param {HTMLElement} parent @param {(Action | null)[]} actions @param {Press} press */
function showActions(parent, actions, press) {
  fill(parent, actions, emptyButton, (button, action) => {
    button.classList.toggle("gap", !action);
    setText(button.children[0], action?.label ?? "");
    setText(button.children[1], action?.name ?? "");
    // Unlike `disabled`, this lets the button keep the focus.
    button.ariaDisabled = action?.isEnabled ? null : "true";
    button.ariaPressed = action?.isOn?.toString() ?? null;
    button.dataset.weight = action?.weight;
    button.toggleAttribute("data-repeats", action?.repeats ?? false);
    button.onclick = () => action?.isEnabled && press(action);
  });
}

/** @param {Question} question @param {Press} press */
export function showButtons({ picks, columns, main, more }, press) {
  part("picks").style.setProperty("--columns", `${columns}`);
  part("picks").hidden = !picks.length;
  showActions(part("picks"), picks, press);
  showActions(part("commands"), main, press);
  showActions(part("more-commands"), more, press);
  part("show-more").ariaDisabled = more.length ? null : "true";
}
