import files from "../../generated/files.json";
import workerUrl from "../workers/python-worker.js?worker&url";
import { Python } from "./python.js";

/** The Python that answers the page. Users' programs never run in it. */
export const solver = new Python(
  async () => new Worker(workerUrl, { type: "module" }),
  files.stdlib,
);
