// The files that a running program sees. Any that it reads holds the input, and all that it writes
// are one. With contest files, any other name leads nowhere.

import { Fd, File, OpenFile, PreopenDirectory, wasi } from "@bjorn3/browser_wasi_shim";
import limits from "#generated/limits.json";

/** @import { Facts, RunRequest } from "#generated/page" */

const SHOWN = 1000; // characters from each end of standard error

/** Thrown through the program, to end it: at a limit that it has exceeded, or at its own wish. */
export class Stop extends Error {
  /** @param {Facts["limitExceeded"]} [limitExceeded] */
  constructor(limitExceeded) {
    super();
    this.limitExceeded = limitExceeded;
  }
}

class Sink extends Fd {
  text = "";
  bytes = 0;
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #limit;

  /** @param {"output" | "errors"} limit */
  constructor(limit) {
    super();
    this.#limit = limit;
  }

  /** @override */
  fd_fdstat_get() {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0);
    fdstat.fs_rights_base = BigInt(wasi.RIGHTS_FD_WRITE);
    return { ret: 0, fdstat };
  }

  /** @override @param {Uint8Array} data */
  fd_write(data) {
    if (this.bytes <= limits.MAX_OUTPUT_BYTES)
      this.text += this.#decoder.decode(data, { stream: true });
    this.bytes += data.length;
    const most = this.#limit === "output" ? limits.MAX_OUTPUT_BYTES : limits.MAX_ERROR_BYTES;
    if (this.bytes > most) throw new Stop(this.#limit);
    return { ret: 0, nwritten: data.length };
  }

  bothEnds() {
    const { text } = this;
    return text.length <= 2 * SHOWN ? text : `${text.slice(0, SHOWN)}\n…\n${text.slice(-SHOWN)}`;
  }
}

/** @param {RunRequest} request @param {(note: string) => void} note */
export function filesFor({ input, files }, note) {
  /** @param {string} text one character for each byte */
  function reader(text) {
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return new OpenFile(new File(bytes, { readonly: true }));
  }
  const output = new Sink("output");
  const written = new Sink("output");
  const errors = new Sink("errors");

  /** @param {string} name */
  function toRead(name) {
    if (name.startsWith("dev/")) return reader(files ? "" : input);
    return !files || name === `${files}.in` ? reader(input) : null;
  }
  /** @param {string} name */
  function toWrite(name) {
    if (name.startsWith("dev/")) return name.endsWith("out") ? output : errors;
    return !files || name === `${files}.out` ? written : new Sink("errors");
  }

  const folder = new PreopenDirectory("/", new Map());
  folder.path_open = (_, path, flags) => {
    const name = path.replace(/^\.\//, "");
    if (!name.startsWith("dev/")) note(`opens ${name}`);
    const file = flags & wasi.OFLAGS_CREAT ? toWrite(name) : toRead(name);
    return { ret: file ? 0 : wasi.ERRNO_NOENT, fd_obj: file };
  };
  const descriptors = [reader(files ? "" : input), output, errors, folder];
  return { descriptors, output, errors, written };
}
