"""The host in a browser. This half runs in a worker, on Pyodide; `site` has the page."""
