// This module lets Pyodide recognise an iPad from inside a worker.
//
// WebAssembly's garbage collection can crash iOS 18, so Pyodide avoids it there. An iPad calls
// itself a Mac, and Pyodide tells the two apart by `maxTouchPoints`, which a worker lacks. The page
// therefore gives its own number as the worker's name.

Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name) });
