// Usage: node run-in-pyodide.js LIBRARY SCRIPT ARGUMENT...
// Runs a Python script in the pinned Pyodide, with the checkout as its working folder.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Node would otherwise quote the line that threw, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [stdLibURL, ...argv] = process.argv.slice(2);
const pyodide = await loadPyodide({
  stdLibURL,
  // Bytecode without docstrings, and the same on every build.
  env: { PYTHONOPTIMIZE: "2", PYTHONHASHSEED: "0", SOURCE_DATE_EPOCH: "1000000000" },
});
pyodide.mountNodeFS("/checkout", process.cwd());
pyodide.FS.chdir("/checkout");
pyodide.pyimport("sys").argv = pyodide.toPy(argv);
pyodide.pyimport("builtins").exec(readFileSync(argv[0], "utf8"), pyodide.toPy({}));
