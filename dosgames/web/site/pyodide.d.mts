// The build puts pyodide.mjs here.
export { loadPyodide } from "pyodide";
