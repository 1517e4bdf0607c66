const source = fetch("textbook.py").then((response) => response.text());

const solver = import(new URL("pyodide/pyodide.mjs", location.href).href).then(async (module) => {
  const pyodide = await module.loadPyodide();
  pyodide.runPython(await source);
  return pyodide.globals.get("solve");
});

self.onmessage = async ({ data }) => postMessage((await solver)(data));
