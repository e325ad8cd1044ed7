// Makes a link wait until the keys that came before it are played and stored.

const PATIENCE = 8000; // Milliseconds. This outlasts the wait for a frozen tab in locks.js.

/** @param {HTMLAnchorElement} link @param {import("./player.js").Player} player */
export function leaveOnceStored(link, player) {
  link.addEventListener("click", async (event) => {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (opensElsewhere) return;
    event.preventDefault();
    await Promise.race([player.catchUp(), new Promise((end) => setTimeout(end, PATIENCE))]);
    location.assign(link.href);
  });
}
