// Usage: node compile-ahead.js FOLDER DEFINE...
// Writes the objects of prebuilt.js, which takes Vite to load.

import { writeFileSync } from "node:fs";
import { runnerImport } from "vite";

const [folder, ...defines] = process.argv.slice(2);
const { module } = await runnerImport("./src/languages/cpp/prebuilt.js");
for (const [name, bytes] of Object.entries(await module.prebuilt(defines))) {
  writeFileSync(`${folder}/${name}`, bytes);
}
