// Says how safe the saves are in this browser, and offers their download at the end of a game.

import { part, setText } from "./dom.js";

// The front page shows these without starting Python, so they are kept in localStorage.
const HAS_SAVES = "dosgames-has-saves";
const DOWNLOADED = "dosgames-downloaded";

const LASTING = "This browser has agreed to keep your saves until you clear the site's data.";
const NOT_LASTING =
  "This browser has not agreed to keep your saves, and may delete them when the disk is short. " +
  "Safari deletes them once you have used it on seven days without a visit here.";
const ADD_TO_HOME_SCREEN =
  "On an iPhone or iPad they are safer in an app: tap Share, then Add to Home Screen. " +
  "The app starts without your saves, so download them here, and choose that file in the app.";
const CARRY_TO_HOME_SCREEN =
  "This app does not share Safari's saves. Download them in Safari, and choose that file here.";

/** @type {Map<string, string>} This page's own notes stand in if localStorage is refused. */
const notes = new Map();
let isLasting = false;
let hasAsked = false;
let isOfferDeclined = false;

/** @param {string} name */
function recall(name) {
  try {
    return localStorage.getItem(name) ?? notes.get(name);
  } catch {
    return notes.get(name);
  }
}

/** @param {string} name @param {string} value */
function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    notes.set(name, value);
  }
}

function lastDownload() {
  const time = new Date(recall(DOWNLOADED) ?? "");
  if (Number.isNaN(time.getTime())) return "You have not downloaded them yet.";
  return `You last downloaded them on ${time.toLocaleDateString("en-GB", { dateStyle: "long" })}.`;
}

/** @param {boolean} hasSaves */
function homeScreenAdvice(hasSaves) {
  // Only Apple's browsers have this field. It is true in an app on the Home Screen.
  const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);
  if (standalone === true && !hasSaves) return CARRY_TO_HOME_SCREEN;
  if (standalone === false && hasSaves && !isLasting) return ADD_TO_HOME_SCREEN;
  return "";
}

/** @param {string} id @param {string} text */
function showText(id, text) {
  setText(part(id), text);
  part(id).hidden = !text;
}

function show() {
  const hasSaves = Boolean(recall(HAS_SAVES));
  showText("safety", hasSaves ? `${isLasting ? LASTING : NOT_LASTING} ${lastDownload()}` : "");
  showText("home-screen", homeScreenAdvice(hasSaves));
  const risk = isLasting
    ? "Your saves are only in this browser."
    : "This browser may delete your saves.";
  setText(part("backup-text"), `${risk} ${lastDownload()}`);
}

/** @param {Promise<boolean> | undefined} answer Whether the storage is lasting. */
async function showAnswer(answer) {
  isLasting = (await answer?.catch(() => false)) ?? false;
  show();
}

/** Show what is known of the saves, and keep that up to date. */
export function showSafety() {
  const refresh = () => showAnswer(navigator.storage?.persisted?.());
  refresh();
  for (const name of ["storage", "pageshow"]) window.addEventListener(name, refresh);
  part("backup-later").onclick = () => {
    isOfferDeclined = true;
    offerBackup(false);
  };
}

/**
 * Note whether there is something to lose. Only then is the browser asked to keep it, because
 * Firefox passes that question on to the player.
 * @param {boolean} hasSaves
 */
export function noteSaves(hasSaves) {
  remember(HAS_SAVES, hasSaves ? "yes" : "");
  show();
  if (hasSaves && !hasAsked) {
    hasAsked = true;
    showAnswer(navigator.storage?.persist?.());
  }
}

export function noteDownload() {
  remember(DOWNLOADED, new Date().toISOString());
  offerBackup(false);
  show();
}

/** Show or hide the bar that offers the download. @param {boolean} isDue */
export function offerBackup(isDue) {
  part("backup").hidden = !isDue || isOfferDeclined;
}
