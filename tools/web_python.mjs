// Runs a Python script in Pyodide, with a folder as /stage: node web_python.mjs SCRIPT FOLDER

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
// Bytecode without the columns of its source is smaller, and a traceback still has its lines.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/stage", folder);
python.runPython(readFileSync(script, "utf8"));
