// Finds the move that a player has typed by its name.

/** @typedef {{part: "action" | "line", name: string, label: string, weight: Weight}} Move */

/** Give a text's words in small letters, each with a space on both sides, so that a search for
 * them finds only whole words. @param {string} text */
function words(text) {
  const found = text.toLowerCase().match(/[\p{L}\p{N}+-]+/gu) ?? [];
  return ` ${found.join(" ")} `;
}

/** @param {Question} question @returns {Move[][]} The buttons, and then the lines. */
function movesOf({ main, picks, more, sections }) {
  const actions = [...main, ...picks, ...more].flatMap((one) => (one?.isEnabled ? [one] : []));
  const lines = sections.flatMap(({ lines }) => lines).filter(({ canPick }) => canPick);
  return [
    actions.map(({ name, label, weight }) => ({ part: "action", name, label, weight })),
    lines.map(({ text }) => ({ part: "line", name: text, label: text, weight: "usual" })),
  ];
}

/** @param {Move[]} moves */
const listed = (moves) => moves.map(({ name }) => name).join("; ");

/**
 * Give the move that a text names, or else what to tell the player. A whole name goes before
 * the first words of one, and those go before any other part. What erases needs its whole name.
 * @param {Question} question @param {string} text @returns {Move | string}
 */
export function findMove(question, text) {
  const [actions, lines] = movesOf(question);
  const typed = words(text);
  if (!typed.trim()) return `The moves are: ${listed(actions)}.`;
  /** @type {((move: Move) => boolean)[]} */
  const tests = [
    ({ name, label }) => words(name) === typed || words(label) === typed,
    ({ name, label }) => words(name).startsWith(typed) || words(label).startsWith(typed),
    ({ name }) => words(name).startsWith(typed.trimEnd()),
    ({ name }) => words(name).includes(typed),
  ];
  for (const moves of [actions, lines]) {
    for (const fits of tests) {
      const found = moves.filter(fits);
      if (found.length > 1) return `Which one? ${listed(found)}.`;
      if (!found.length) continue;
      const isSafe = found[0].weight !== "erases" || fits === tests[0];
      return isSafe ? found[0] : `That erases something, so type all of it: ${found[0].name}.`;
    }
  }
  return `There is no move "${text}" now. The moves are: ${listed(actions)}.`;
}
