// Makes a font for the page's buttons and dialogs of the VGA's letters.
// Its arguments are the bitmaps' file, the characters in their order, and the file to write.

import { readFileSync, writeFileSync } from "node:fs";
import opentype from "opentype.js";

const [WIDTH, HEIGHT, ROWS_ABOVE_BASELINE] = [8, 16, 12];
const UNIT = 64; // A pixel has so many of the font's units.

/** Give a rectangle for each run of pixels. `rows` has a byte for each row. */
function outline(rows) {
  const path = new opentype.Path();
  rows.forEach((bits, row) => {
    const top = (ROWS_ABOVE_BASELINE - row) * UNIT;
    for (const run of bits.toString(2).padStart(WIDTH, "0").matchAll(/1+/g)) {
      const [left, right] = [run.index * UNIT, (run.index + run[0].length) * UNIT];
      path.moveTo(left, top);
      path.lineTo(left, top - UNIT);
      path.lineTo(right, top - UNIT);
      path.lineTo(right, top);
      path.close();
    }
  });
  return path;
}

const [source, characters, target] = process.argv.slice(2);
const bitmaps = readFileSync(source);
const glyphs = JSON.parse(characters).map(
  (unicode, code) =>
    new opentype.Glyph({
      name: code ? `code${code}` : ".notdef",
      unicode,
      advanceWidth: WIDTH * UNIT,
      path: outline(bitmaps.subarray(code * HEIGHT, (code + 1) * HEIGHT)),
    }),
);
const font = new opentype.Font({
  familyName: "VGA",
  styleName: "Regular",
  license: "CC BY-SA 4.0. Adapted from The Ultimate Oldschool PC Font Pack by VileR.",
  unitsPerEm: HEIGHT * UNIT,
  ascender: ROWS_ABOVE_BASELINE * UNIT,
  descender: (ROWS_ABOVE_BASELINE - HEIGHT) * UNIT,
  glyphs,
});
writeFileSync(target, new Uint8Array(font.toArrayBuffer()));
