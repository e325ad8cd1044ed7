// The panel beside the picture has the game's question: its words, buttons and fields.
// It is seen on a touch screen. Elsewhere it is there for screen readers, and while it has the focus.

import { showButtons } from "./buttons.js";
import { around, make, part } from "./dom.js";
import { showEntry } from "./fields.js";
import { findMove } from "./moves.js";
import { showSections } from "./sections.js";
import { noteChange } from "./taps.js";

// After so many milliseconds of an animation, the buttons may no longer be those that come next.
const STALE = 400;

/** @type {Question} */
const NO_QUESTION = {
  type: "question",
  kind: "",
  news: "",
  asks: "",
  columns: 1,
  picks: [],
  main: [],
  more: [],
  sections: [],
  entry: null,
};

export class Panel {
  #question = NO_QUESTION;
  /** @type {number | undefined} When the game stopped listening. */
  #busySince;
  #give;

  /** @param {Give} give */
  constructor(give) {
    this.#give = give;
    part("move").onsubmit = (event) => {
      event.preventDefault();
      this.#makeTypedMove(part("move-field"));
    };
  }

  get kind() {
    return this.#question.kind;
  }

  get #isStale() {
    return this.#busySince !== undefined && performance.now() - this.#busySince > STALE;
  }

  /** @param {boolean} isListening */
  setListening(isListening) {
    this.#busySince = isListening ? undefined : (this.#busySince ?? performance.now());
    part("controls").ariaBusy = isListening ? null : "true";
  }

  /** @param {TouchPlaces} places */
  touchPicture(places) {
    if (!this.#isStale) this.#give(["touch", this.kind, ...places]);
  }

  /** @param {Question | null} asked */
  show(asked) {
    const [before, question] = [this.#question, asked ?? NO_QUESTION];
    const { kind } = question;
    const isNew = kind !== before.kind;
    const focused = around(document.activeElement, "#panel *");
    const focusedName = focused?.textContent;
    this.#question = question;
    if (isNew) noteChange();
    if (isNew || question.news !== before.news || question.asks !== before.asks) {
      this.#say(question.news, question.asks);
    }
    showButtons(question, (action) => this.#press(action));
    if (isNew) part("picks").scrollTop = 0;
    showSections(question.sections, (text) => this.#give(["choose", kind, "line", text]));
    showEntry(question.entry, isNew, (text) => this.#give(["type", kind, text]));

    // The focus must not vanish with its button, nor stay on one that now does something else.
    if (focused && [focused, document.body].includes(/** @type {any} */ (document.activeElement))) {
      // checkVisibility() would do this, but Safari has it only since 17.4.
      const isGone =
        !focused.getClientRects().length || getComputedStyle(focused).visibility !== "visible";
      if (isGone || (isNew && focused.matches("button") && focused.textContent !== focusedName))
        part("your-move").focus();
    }
  }

  /** @param {Action} action */
  #press(action) {
    const { kind, picks, main, more } = this.#question;
    if (action.repeats) {
      // The press before may change this one's name, and the page may not have heard of that yet.
      this.#give(["choose", kind, "repeat", `${[...picks, ...main, ...more].indexOf(action)}`]);
    } else if (!this.#isStale) this.#give(["choose", kind, "action", action.name]);
  }

  /** The nodes are new each time, so a screen reader says even the same words again.
   * @param {string} news @param {string} asks */
  #say(news, asks) {
    part("words").replaceChildren(make("p", {}, `${news} `, make("strong", {}, asks)));
  }

  /** @param {HTMLInputElement} field */
  #makeTypedMove(field) {
    const text = field.value.trim();
    const { kind, entry, asks } = this.#question;
    field.value = "";
    if (entry?.isNumber && /^\d+$/.test(text)) return this.#give(["type", kind, text]);
    const move = findMove(this.#question, text);
    if (typeof move === "string") this.#say(move, asks);
    else this.#give(["choose", kind, move.part, move.name]);
  }
}
