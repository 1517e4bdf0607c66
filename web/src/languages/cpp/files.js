// The files that a running program sees. Any that it reads holds the input, and all that it writes
// are one.

import { Fd, File, OpenFile, PreopenDirectory, wasi } from "@bjorn3/browser_wasi_shim";
import limits from "#generated/limits.json";

/** Thrown through the program, to end it. */
export class Stop extends Error {}

class Sink extends Fd {
  text = "";
  #decoder = new TextDecoder();
  #isLog;

  constructor(isLog = false) {
    super();
    this.#isLog = isLog;
  }

  /** @override */
  fd_fdstat_get() {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0);
    fdstat.fs_rights_base = BigInt(wasi.RIGHTS_FD_WRITE);
    return { ret: 0, fdstat };
  }

  /** @override @param {Uint8Array} data */
  fd_write(data) {
    if (this.text.length <= limits.MAX_OUTPUT_BYTES) {
      this.text += this.#decoder.decode(data, { stream: true });
    } else if (!this.#isLog) throw new Stop("flooded");
    return { ret: 0, nwritten: data.length };
  }
}

/** @param {string} input */
export function filesFor(input) {
  const reader = () => new OpenFile(new File(new TextEncoder().encode(input), { readonly: true }));
  const [output, log, written] = [new Sink(), new Sink(true), new Sink()];
  /** @type {Set<string>} */
  const names = new Set();
  const folder = new PreopenDirectory("/", new Map());
  folder.path_open = (_, name, flags) => {
    const isWriting = flags & wasi.OFLAGS_CREAT;
    if (name.startsWith("dev/"))
      return { ret: 0, fd_obj: isWriting ? (name.endsWith("out") ? output : log) : reader() };
    if (names.size < 10) names.add(name);
    return { ret: 0, fd_obj: isWriting ? written : reader() };
  };
  return { descriptors: [reader(), output, log, folder], output, log, written, names };
}
