// What the front page and the games' pages share: messages, the player's files, working offline.

import { noteDownload, noteSaves, showSafety } from "./backup.js";
import { make, part } from "./dom.js";
import { Python } from "./python.js";

const SAVES = "dosgames-saves.zip";

/** Lines may hold names from files, so they are only ever text. @param {string[]} lines */
export function say(...lines) {
  part("said").replaceChildren(...lines.map((line) => make("p", {}, line)));
  part("message").hidden = !lines.length;
}

/** @param {string} what @returns {(error: Error) => void} */
export const complain = (what) => (error) => {
  const advice = navigator.onLine ? "Reload the page to try again." : "You are offline.";
  say(`${what}: ${error.message.replace(/\.$/, "")}. ${advice}`);
};

/** @param {string} name @param {Uint8Array<ArrayBuffer>} data */
export function offer(name, data) {
  const href = URL.createObjectURL(new Blob([data]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {Python | undefined} */
let started;

/** It starts when it is first needed. */
export function python() {
  if (started) return started;
  const it = new Python();
  it.addEventListener("trouble", () => {
    part("cause").textContent = it.trouble;
    part("trouble").hidden = !it.trouble;
  });
  window.addEventListener("beforeunload", (event) => it.trouble && event.preventDefault());
  it.addEventListener("saves", () => noteSaves(Boolean(it.hasSaves)));
  // WebKit freezes a page that is left, for the Back button. Its worker would keep its locks.
  window.addEventListener("pagehide", () => it.end());
  window.addEventListener("pageshow", ({ persisted }) => persisted && comeBack(it));
  started = it;
  return it;
}

/** Start anew after Back, unless that would drop play. @param {Python} ended */
function comeBack(ended) {
  if (!ended.trouble) return location.reload();
  document.body.classList.add("stopped");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  say("The game stopped when you left. Download your saves, and then reload the page.");
}

async function downloadSaves() {
  const zip = await python().pack();
  if (!zip) return say("There are no saves in this browser yet.");
  offer(SAVES, zip);
  noteDownload();
  say(`The download of ${SAVES} has begun.`);
}

/** @param {FileSystemEntry} entry @returns {Promise<Given[]>} */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [[entry.fullPath.slice(1), await new Promise((...ends) => file.file(...ends))]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...ends) => reader.readEntries(...ends));
    if (!some.length) return found.flat();
    found.push(...(await Promise.all(some.map(filesIn))));
  }
}

/** @param {DataTransferItem} item @returns {Promise<Given[]>} */
async function dropped(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) return filesIn(entry);
  return file ? [[file.name, file]] : [];
}

/** Connect the buttons for files, and dropping. @param {(files: Given[]) => Promise<void>} take */
export function handleFiles(take) {
  /** @param {Promise<Given[]>[]} parts */
  async function bringIn(parts) {
    say();
    const files = (await Promise.all(parts)).flat();
    if (files.length) await take(files);
    else say("There is no file in that.");
  }
  const failed = complain("Nothing was imported");
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    if (items.length) bringIn(items.map(dropped)).catch(failed);
  });
  for (const name of ["files", "folder"]) {
    /** @type {HTMLInputElement} */
    const input = part(name);
    part(`pick-${name}`).onclick = () => input.click();
    input.onchange = () => {
      /** @type {Given[]} */
      const files = [...(input.files ?? [])].map((file) => [
        file.webkitRelativePath || file.name,
        file,
      ]);
      input.value = "";
      bringIn([Promise.resolve(files)]).catch(failed);
    };
  }
  showSafety();
  for (const id of ["download", "rescue", "backup-now"]) {
    part(id).onclick = () => downloadSaves().catch(complain("The saves cannot be packed"));
  }
  part("dismiss").onclick = () => {
    say();
    (part("screen") ?? part("pick-files")).focus({ preventScroll: true });
  };
}

/** Where the browser refuses, the site works all the same, but only online. */
export async function keepOffline() {
  try {
    await navigator.serviceWorker.register(new URL("../offline.js", import.meta.url));
  } catch (error) {
    console.info("The site is not kept for use offline:", error);
  }
}
