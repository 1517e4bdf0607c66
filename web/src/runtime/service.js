// A worker that starts when it is first needed, and again after it has failed or been stopped.

import { deliver } from "./delivery.js";
import { Refusal } from "./refusal.js";
import { connect } from "./rpc.js";

/** @import { Call } from "./rpc.js" */
/** @import { Pack } from "./packs.js" */
/** @typedef {{call: Call, signal: AbortSignal}} Connection */

/** Sends "change" when any service's `percent`, `fault` or `isReady` changes. */
export const services = new EventTarget();

export class Service {
  isReady = false;
  /** Of the download. */
  percent = 0;
  /** Why it is not working. A stall is shown here too, but clears if the bytes come after all.
   * @type {Refusal | null} */
  fault = null;

  #spawn;
  #life = new AbortController();
  #laterPacks;
  /** @type {Promise<Connection> | null} */
  #started = null;
  /** @type {Promise<Connection> | null} */
  #completed = null;

  /** @param {string} name for messages @param {(signal: AbortSignal) => Promise<Worker>} spawn
   * @param {Record<string, Pack>} packs
   * @param {Record<string, Pack>} laterPacks which the worker can start without */
  constructor(name, spawn, packs = {}, laterPacks = {}) {
    this.name = name;
    this.packs = packs;
    this.#spawn = spawn;
    this.#laterPacks = laterPacks;
  }

  /** The way to call the worker, and a signal that aborts when that worker ends. */
  ready() {
    this.#started ??= this.#start();
    return this.#started;
  }

  /** As `ready`, but once the worker has its later packs too. */
  complete() {
    this.#completed ??= this.#complete();
    return this.#completed;
  }

  /** @type {Call} */
  async call(name, ...values) {
    return (await this.ready()).call(name, ...values);
  }

  /** End the worker, and reject all that waits on it. */
  stop() {
    this.#life.abort();
    this.#show({ percent: 0, fault: null });
  }

  async #start() {
    const life = new AbortController();
    const { signal } = life;
    this.#life = life;
    signal.addEventListener("abort", () => {
      this.#started = null;
      this.#completed = null;
      this.#show({
        isReady: false,
        fault: signal.reason instanceof Refusal ? signal.reason : null,
      });
    });
    this.#show({ percent: 0, fault: null });
    try {
      const worker = this.#spawn(signal).then(async (spawned) => {
        const { call, opened } = connect(spawned, this.name, life);
        await opened;
        return call;
      });
      await this.#deliver(this.packs, worker, signal);
      const call = await worker;
      await call("start", { maxTouchPoints: navigator.maxTouchPoints });
      this.#show({ isReady: true });
      return { call, signal };
    } catch (error) {
      throw this.#end(life, error);
    }
  }

  async #complete() {
    const started = this.ready();
    const life = this.#life;
    const connection = await started;
    try {
      this.#show({ isReady: false });
      await this.#deliver(this.#laterPacks, Promise.resolve(connection.call), connection.signal);
      connection.signal.throwIfAborted();
      this.#show({ isReady: true });
      return connection;
    } catch (error) {
      throw this.#end(life, error);
    }
  }

  /** @param {Record<string, Pack>} packs @param {Promise<Call>} worker @param {AbortSignal} signal */
  async #deliver(packs, worker, signal) {
    if (!Object.keys(packs).length) return;
    await deliver(packs, worker, signal, (percent, file) =>
      this.#show({ percent, fault: file ? new Refusal("download.stalled", { file }) : null }),
    );
  }

  /** Gives the reason that the worker ended with, which may be an earlier one.
   * @param {AbortController} life @param {unknown} error */
  #end(life, error) {
    const values = { name: this.name, why: String(error) };
    life.abort(error instanceof Refusal ? error : new Refusal("error.failed", values));
    return life.signal.reason;
  }

  /** @param {Partial<Pick<Service, "isReady" | "percent" | "fault">>} status */
  #show(status) {
    const before = [this.isReady, this.percent, this.fault];
    Object.assign(this, status);
    const isSame = [this.isReady, this.percent, this.fault].every((x, i) => x === before[i]);
    if (!isSame) services.dispatchEvent(new Event("change"));
  }
}
