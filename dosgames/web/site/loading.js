// This stands inside every page, before all else, so that it runs even if no script arrives.
// It must stay readable to old browsers, since it tells them that they are too old.

(() => {
  const PATIENCE = 20000; // milliseconds without any progress
  const ADVICE = " Reload the page to try again.";
  const lastPart = location.pathname.split("/").pop();

  // Some hosts answer "/games/crazy" without adding the slash, on which our links depend.
  if (!/^(index(\.html)?)?$/.test(lastPart || "")) {
    const base = document.createElement("base");
    base.href = `${location.origin}${location.pathname}/`;
    document.head.appendChild(base);
  }

  /** @param {string} text */
  function tell(text) {
    const note = /** @type {HTMLElement} */ (document.getElementById("unable"));
    note.textContent = text;
    note.hidden = !text;
  }

  /** @param {string} text */
  function giveUp(text) {
    document.body.classList.add("stopped");
    tell(text);
  }

  /** A host that was asked for "index.html" may have no answer for a folder. */
  function nameIndexInLinks() {
    for (const link of Array.from(document.querySelectorAll("a"))) {
      if (link.origin === location.origin && link.pathname.endsWith("/")) {
        link.pathname += "index.html";
      }
    }
  }

  let brokenScript = "";
  window.addEventListener("error", (event) => {
    brokenScript = brokenScript || event.filename.split("/").pop() || "";
  });

  /** Say why the page's own script has not run to its end. */
  function explain() {
    const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]"));
    const failed = "The page could not be loaded: ";
    giveUp(`${failed}${brokenScript || "one of its scripts"} did not arrive whole.${ADVICE}`);
    fetch(script.src)
      .then((response) => {
        const type = response.headers.get("Content-Type") || "no type";
        if (response.ok && !/script/i.test(type)) {
          giveUp(`${failed}the host serves its scripts as ${type}, and not as text/javascript.`);
        }
      })
      .catch(() => {}); // What has been said stays true.
  }

  /** Say so while a download stands still, and take that back when it moves. */
  function watchProgress() {
    let [progress, movedAt] = ["", Date.now()];
    const timer = setInterval(() => {
      const { classList } = document.body;
      const bar = document.getElementById("progress");
      const now = (bar ? bar.getAttribute("value") : "") || "";
      if (now !== progress) [progress, movedAt] = [now, Date.now()];
      const isLoading = classList.contains("loading");
      if (!classList.contains("stopped")) {
        const hasStalled = isLoading && Date.now() - movedAt > PATIENCE;
        tell(hasStalled ? `Loading has stood still for a while. Wait, or reload the page.` : "");
      }
      if (!isLoading || classList.contains("stopped")) clearInterval(timer);
    }, 500);
  }

  // The oldest browsers that know both of these are those named below.
  const isNewEnough = CSS.supports("selector(&)") && CSS.supports("selector(:has(a))");

  // This comes when the page has been read, even if its scripts are still on their way.
  document.addEventListener("readystatechange", () => {
    if (document.readyState !== "interactive") return;
    if (lastPart === "index.html") nameIndexInLinks();
    if (isNewEnough) watchProgress();
    else {
      const versions = "Safari 16.5, Firefox 121 or Chrome 112";
      giveUp(`This browser is too old for the games. They need ${versions}, or a later one.`);
    }
  });
  // A page's script sets this mark in its last line.
  document.addEventListener("DOMContentLoaded", () => {
    if (isNewEnough && !document.body.dataset.hasScript) explain();
  });
})();
