// What is on the screen, as text under headings for a screen reader.

import { fill, make, part, setText } from "./dom.js";

/** @param {HTMLElement} item @param {Line} line @param {(text: string) => void} pick */
function showLine(item, { text, canPick }, pick) {
  const tag = canPick ? "button" : "span";
  if (item.firstElementChild?.localName !== tag) item.replaceChildren(make(tag));
  const content = /** @type {HTMLElement} */ (item.firstElementChild);
  setText(content, text);
  if (canPick) content.onclick = () => pick(text);
}

/** @param {Section[]} sections @param {(text: string) => void} pick */
export function showSections(sections, pick) {
  fill(
    part("sections"),
    sections,
    () => make("section", {}, make("h2"), make("ul")),
    ({ children: [title, list] }, { heading, lines }) => {
      setText(title, heading);
      fill(
        list,
        lines.filter(({ text }) => text.trim()),
        () => make("li"),
        (item, line) => showLine(item, line, pick),
      );
    },
  );
}
