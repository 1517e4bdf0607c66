// One Python in one worker: starts it, calls it, and notices every way that it can fail.

import files from "../../generated/files.json";
import { messageOf, Refusal } from "../refusal.js";
import { update } from "../state.js";
import { distrust, download, downloaded, nameOf } from "./download.js";

/** @import { Message } from "../types" */
/** @import { RuntimeFile } from "./download.js" */
/** @typedef {{resolve: (value: any) => void, reject: (error: unknown) => void}} Waiter */

const STALL = 8000; // milliseconds without a byte of any file
const READY = 0; // the id under which we wait for Python to start

export class Python {
  /** Of the download. */
  percent = 0;
  /** Why it is not working. A stall is shown here too, but clears if the bytes come after all.
   * @type {Message | null} */
  fault = null;

  #spawn;
  #files;
  /** @type {Promise<void> | undefined} */
  #started;
  /** Set while it is ready for calls. @type {Worker | undefined} */
  #worker;
  #life = new AbortController();
  /** @type {Map<number, Waiter>} */
  #waiters = new Map();
  #lastId = READY;
  #isAlive = false;
  #stallTimer = 0;

  /** @param {(signal: AbortSignal) => Promise<Worker>} spawn @param {RuntimeFile} stdlib */
  constructor(spawn, stdlib) {
    const { wasm, glue, loader, wheel } = files;
    this.#spawn = spawn;
    this.#files = { loader, glue, wheel, stdlib, wasm };
  }

  get isReady() {
    return this.#worker !== undefined;
  }

  /** Starts it, unless it is started. After a failure, that is a new try. */
  ready() {
    this.#started ??= this.#start();
    return this.#started;
  }

  /** Call a function of strange_lift.page. Bytes are given away, not copied.
   * @param {string} name @param {unknown[]} values */
  call(name, ...values) {
    return this.callWithin(0, name, ...values);
  }

  /** The same, but Python gets SIGINT after so many `seconds`.
   * @param {number} seconds @param {string} name @param {unknown[]} values */
  async callWithin(seconds, name, ...values) {
    // Sent at once if it can be, so that Python works while the page draws.
    if (!this.isReady) await this.ready();
    if (!this.#worker) throw this.fault;
    const id = ++this.#lastId;
    const handedOver = values.filter((value) => value instanceof Uint8Array).map((x) => x.buffer);
    this.#worker.postMessage({ id, name, values, seconds }, handedOver);
    return this.#reply(id);
  }

  /** End the worker, and reject all that waits on it. @param {Message | null} fault */
  stop(fault = null) {
    this.#life.abort();
    clearTimeout(this.#stallTimer);
    for (const waiter of this.#waiters.values()) waiter.reject(fault);
    this.#waiters.clear();
    this.#started = this.#worker = undefined;
    this.#isAlive = false;
    this.fault = fault;
    update();
  }

  /** @param {number} id @returns {Promise<any>} */
  #reply(id) {
    return new Promise((resolve, reject) => this.#waiters.set(id, { resolve, reject }));
  }

  async #start() {
    this.#life = new AbortController();
    const { signal } = this.#life;
    /** @param {unknown} error */
    const fail = (error) => signal.aborted || this.stop(messageOf(error));
    const isReady = this.#reply(READY);
    const spawned = this.#spawn(signal).then((worker) => this.#adopt(worker, signal, fail));
    const total = Object.values(this.#files).reduce((sum, file) => sum + file.size, 0);
    let loaded = 0;
    /** @param {number} count */
    const onBytes = (count) => {
      loaded += count;
      if (!signal.aborted) this.#moved(Math.floor((100 * loaded) / total));
    };
    spawned.catch(fail);
    this.#moved(0);
    for (const [name, file] of Object.entries(this.#files)) {
      Promise.all([spawned, download(file, signal, onBytes)])
        .then(([worker, bytes]) => worker.postMessage({ file: name, bytes }))
        .catch(fail);
    }
    await isReady;
    this.#worker = await spawned;
    this.#moved(100);
    update();
  }

  /** @param {number} percent */
  #moved(percent) {
    if (percent !== this.percent || this.fault) update();
    this.percent = percent;
    this.fault = null;
    clearTimeout(this.#stallTimer);
    this.#stallTimer = window.setTimeout(() => {
      const missing = Object.values(this.#files).find(({ url }) => !downloaded.has(url));
      if (!missing && this.#isAlive) return; // only a slow device
      this.fault = { code: "download.stalled", values: { file: nameOf(missing?.url ?? "worker") } };
      update();
    }, STALL);
  }

  /** @param {Worker} worker @param {AbortSignal} signal @param {(error: unknown) => void} fail */
  #adopt(worker, signal, fail) {
    signal.addEventListener("abort", () => worker.terminate());
    if (signal.aborted) worker.terminate();
    worker.onerror = (event) => {
      event.preventDefault();
      fail(this.#isAlive ? event.message : new Refusal("download.unreachable", { file: "worker" }));
    };
    worker.onmessage = ({ data }) => {
      if (data.isAlive) this.#isAlive = true;
      else if (data.lock) navigator.locks.request(data.lock, () => fail(new Refusal("error.died")));
      else if ("failure" in data) {
        if (!this.isReady) Object.values(this.#files).forEach(distrust);
        fail(data.failure);
      } else {
        const id = data.isReady ? READY : data.id;
        this.#waiters.get(id)?.resolve(data.result);
        this.#waiters.delete(id);
      }
    };
    worker.postMessage({ lock: `strange-lift:${Math.random()}` });
    return worker;
  }
}
