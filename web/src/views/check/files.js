// Files as the browser hands them over, with the folders that they are in.

import names from "#generated/file-names.json";
import { solver } from "../../app/solver.js";
import { say } from "../../app/words.js";
import { Refusal } from "../../runtime/refusal.js";

/** @import { Handed, Message } from "#generated/page" */
/** A file, or with no `blob` a folder. @typedef {{path: string, blob?: Blob, isLocked?: boolean}} Given */

/** By Python's own patterns. @param {keyof typeof names} kind @param {{name: string}} file */
export const isNamedAs = (kind, { name }) => new RegExp(names[kind], "i").test(name);

/** @param {File[]} files @returns {Given[]} */
export const chosenFiles = (files) =>
  files.map((blob) => ({ path: blob.webkitRelativePath || blob.name, blob }));

/** @type {Promise<unknown>} */
let lastHandOver = Promise.resolve();

/** Python can read them while it is asked, so one lot waits for another.
 * @template Reply @param {Given[]} given @param {(handed: Handed[]) => Promise<Reply>} ask */
export function handOver(given, ask) {
  const reply = lastHandOver.then(async () => {
    const blobs = given.map(({ blob }) => blob ?? new Blob());
    /** @type {string[]} */
    const paths = await solver.call("mount", blobs);
    const handed = given.map(({ path, blob, isLocked = false }, at) =>
      blob ? { path, mounted: paths[at], size: blob.size } : { path, isLocked },
    );
    return ask(handed);
  });
  lastHandOver = reply.catch(() => {});
  return reply;
}

/** @template {{refusal?: Message, file?: string}} Reply @param {Reply} reply */
export function unlessRefused(reply) {
  const { refusal, file } = reply;
  if (refusal && file) throw new Refusal("class.about", { name: file, why: say(refusal) });
  if (refusal) throw new Refusal(refusal.code, refusal.values);
  return reply;
}

/** All that was dropped, if a folder is among it. Call it during the drop.
 * @param {DataTransfer | null | undefined} drop @returns {Promise<Given[]> | null} */
export function droppedFolders(drop) {
  const entries = [...(drop?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some((entry) => entry.isDirectory) ? filesOf(entries) : null;
}

/** @param {FileSystemEntry[]} entries @returns {Promise<Given[]>} */
async function filesOf(entries) {
  const shown = entries.filter(({ name }) => !name.startsWith("."));
  return (await Promise.all(shown.map(walk))).flat();
}

/** @param {FileSystemEntry} entry @returns {Promise<Given[]>} */
async function walk(entry) {
  const path = entry.fullPath;
  try {
    if (entry.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      return [{ path, blob: await new Promise((resolve, reject) => file.file(resolve, reject)) }];
    }
    const inside = await listing(/** @type {FileSystemDirectoryEntry} */ (entry));
    return [{ path }, ...(await filesOf(inside))];
  } catch {
    return [{ path, isLocked: true }];
  }
}

/** Chromium gives a hundred at a time. @param {FileSystemDirectoryEntry} folder */
async function listing(folder) {
  const reader = folder.createReader();
  /** @returns {Promise<FileSystemEntry[]>} */
  const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const entries = [];
  for (let some = await more(); some.length; some = await more()) entries.push(...some);
  return entries;
}
