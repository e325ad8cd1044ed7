// Shows a box of the launcher, such as the menu, as a dialog.

import { drawChart } from "./chart.js";
import { fill, make, part, setText } from "./dom.js";
import { noteChange } from "./taps.js";

/** @type {Record<string, number>} */
const PAGE_TURNS = { PageUp: -1, PGUP: -1, PageDown: 1, PGDN: 1 };

/** Make paragraphs. Neighbours that have a tab in them become one list of two columns.
 * @param {string[]} text */
function paragraphs(text) {
  /** @type {HTMLElement[]} */
  const blocks = [];
  let followsGap = false;
  for (const line of text) {
    if (line.trim()) {
      const [term, meaning] = line.split("\t");
      const className = followsGap ? "after-gap" : "";
      if (meaning === undefined) blocks.push(make("p", { className }, line));
      else {
        if (followsGap || blocks.at(-1)?.tagName !== "DL") blocks.push(make("dl", { className }));
        if (term) blocks.at(-1)?.append(make("dt", {}, term));
        blocks.at(-1)?.append(make("dd", {}, meaning));
      }
    }
    followsGap = !line.trim();
  }
  return blocks;
}

/** A row has the item's own button, and two more for a setting's previous and next value. */
function emptyRow() {
  const spans = ["key", "label", "value", "remark"].map((className) => make("span", { className }));
  spans[0].ariaHidden = "true"; // A screen reader hears of the key as a shortcut.
  return make(
    "li",
    {},
    make("button", { className: "item" }, ...spans),
    make("button", { className: "step" }, "◄"),
    make("button", { className: "step" }, "►"),
  );
}

export class Box {
  /** @type {HTMLDialogElement} */
  #dialog = part("box");
  /** @type {Dialog | undefined} */
  #shown;
  #give;

  /** @param {Give} give */
  constructor(give) {
    this.#give = give;
    const close = () => this.#choose("close", 0);
    part("box-close").onclick = close;
    this.#dialog.oncancel = (event) => {
      event.preventDefault(); // The game closes it, once it has the answer.
      close();
    };
    // The dialog itself is hit only beside its frame. A finger may have slipped there.
    this.#dialog.onpointerdown = ({ target, pointerType }) => {
      if (target === this.#dialog && pointerType === "mouse") close();
    };
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @param {"item" | "previous" | "close"} what @param {number} number */
  #choose(what, number) {
    if (this.#shown) this.#give(["choose", this.#shown.kind, what, `${number}`]);
  }

  /** Scroll a long text, if the event is a key that turns pages. Say whether it was.
   * @param {Input} event */
  scrollsBy([kind, key]) {
    const text = part("box-text");
    const pages = (kind === "key" || kind === "pad") && PAGE_TURNS[key];
    if (!pages || !this.isOpen || text.scrollHeight <= text.clientHeight) return false;
    text.scrollBy(0, 0.9 * pages * text.clientHeight);
    return true;
  }

  close() {
    if (this.#shown) noteChange();
    this.#shown = undefined;
    this.#dialog.close();
  }

  /** @param {string[]} notices The dialog covers the place where they are shown otherwise. */
  showNotices(notices) {
    setText(part("box-notices"), notices.join("\n"));
  }

  /** @param {Dialog} dialog */
  show(dialog) {
    const before = this.isOpen ? this.#shown : undefined;
    const isNew = dialog.kind !== before?.kind;
    this.#shown = dialog;
    setText(part("box-title"), dialog.title);
    const text = paragraphs(dialog.text);
    if (dialog.chart) text.unshift(drawChart(dialog.chart));
    part("box-text").replaceChildren(...text);
    part("box-text").hidden = !text.length;
    if (isNew) part("box-items").replaceChildren();
    fill(part("box-items"), dialog.items, emptyRow, (...facts) => this.#showItem(...facts));
    if (!this.isOpen) this.#dialog.showModal();
    if (isNew) {
      noteChange();
      part("box-text").scrollTop = 0;
    }
    const row = part("box-items").children[dialog.cursor];
    if (isNew || (dialog.cursor !== before?.cursor && !row.contains(document.activeElement))) {
      row.querySelector("button")?.focus({ preventScroll: true });
      row.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {HTMLElement} row @param {DialogItem} item @param {number} number */
  #showItem(row, { label, value, note, key, weight }, number) {
    const [button, previous, next] = row.querySelectorAll("button");
    const spans = button.querySelectorAll("span");
    for (const [place, text] of [key, label, value, note].entries()) setText(spans[place], text);
    button.ariaKeyShortcuts = key || null;
    button.classList.toggle("has-cursor", number === this.#shown?.cursor);
    row.dataset.weight = button.dataset.weight = weight;
    previous.ariaLabel = `${label}: previous value`;
    next.ariaLabel = `${label}: next value`;
    previous.hidden = next.hidden = !value;
    button.onclick = next.onclick = () => this.#choose("item", number);
    previous.onclick = () => this.#choose("previous", number);
  }
}
