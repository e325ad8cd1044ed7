// Runs a Python script in Pyodide, with a folder as /work: node web_python.mjs SCRIPT FOLDER

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/work", folder);
python.runPython(readFileSync(script, "utf8"));
