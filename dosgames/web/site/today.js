// Today's game on the page: the link to a day, sharing its line, and which games are done.

import { setText } from "./dom.js";

/** The front page loads no Python, so a running game leaves it a note. @param {string} game */
const noteOf = (game) => `dosgames-days-${game}`;

/** Give the option for a link's `?day=`. It is used up, so that a reload offers to resume. */
export function takeDayOption() {
  const address = new URL(location.href);
  const day = address.searchParams.get("day");
  if (day === null) return [];
  address.searchParams.delete("day");
  history.replaceState(null, "", address);
  return [`--today=${day}`];
}

/** Pass on a day's line and link, through the device's own sheet or else the clipboard.
 * @param {Shared} shared @param {Give} give */
export async function share({ line, day }, give) {
  const text = `${line}\n${new URL(`?day=${day}`, location.href)}`;
  try {
    if (navigator.share) return await navigator.share({ text });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (wasCancelled) return;
  }
  try {
    await navigator.clipboard.writeText(text);
    give(["notify", "The line and the link are copied."]);
  } catch {
    give(["notify", `This browser does not let the page copy. Please copy this:\n${text}`]);
  }
}

/** @param {Record<string, Outcomes>} games */
export function noteDays(games) {
  try {
    for (const [game, outcomes] of Object.entries(games))
      localStorage.setItem(noteOf(game), JSON.stringify(outcomes));
  } catch (error) {
    console.info("The front page will not know which games are done:", error);
  }
}

/** @param {string} game @returns {string | undefined} */
function todaysOutcome(game) {
  const now = new Date();
  const local = new Date(now.getTime() - 60_000 * now.getTimezoneOffset());
  try {
    return JSON.parse(localStorage.getItem(noteOf(game)) ?? "{}")[local.toISOString().slice(0, 10)];
  } catch {
    return undefined; // The link works all the same.
  }
}

/** Mark those of today's games on the front page that are done. */
export function showDays() {
  for (const link of document.querySelectorAll("a")) {
    const [game, state] = [link.dataset.today, link.querySelector("span")];
    if (!game || !state) continue;
    const outcome = todaysOutcome(game);
    link.classList.toggle("done", outcome !== undefined);
    setText(state, outcome === undefined ? "Not done yet" : `Done: ${outcome}`);
  }
}
