// Runs a Python script in Pyodide, with a folder as /stage: node web_python.mjs SCRIPT FOLDER

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/stage", folder);
python.runPython(readFileSync(script, "utf8"));
