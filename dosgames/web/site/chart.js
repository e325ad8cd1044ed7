// The chart in History.

import { make } from "./dom.js";

/** Draw a bar for each game: full for a success, and else hollow. @param {Chart} chart */
export function drawChart({ heights, successes, goal }) {
  const bottom = Math.min(0, ...heights);
  const top = Math.max(goal, ...heights, bottom < 0 ? 0 : 1); // The range must not be empty.
  /** @param {number} points */
  const share = (points) => `${(100 * points) / (top - bottom)}%`;

  const bars = heights.map((height, number) => {
    const bar = make("div", { className: successes[number] ? "bar success" : "bar" });
    bar.style.height = share(Math.abs(height));
    bar.style.bottom = share(Math.min(0, height) - bottom);
    return bar;
  });
  const lines = [...new Set([0, goal])].map((height) => {
    const line = make("div", { className: height ? "line goal" : "line" });
    line.style.bottom = share(height - bottom);
    return line;
  });
  return make(
    "div",
    { className: "chart", role: "img", ariaLabel: `Chart, oldest first: ${heights.join(", ")}` },
    make("div", { className: "scale" }, make("span", {}, `${top}`), make("span", {}, `${bottom}`)),
    make("div", { className: "bars" }, ...lines, ...bars),
  );
}
