// Files as the browser hands them over, with the folders that they are in.

import { solver } from "../../../app/solver.js";

/** @import { Handed } from "#generated/page" */
/** A file, or with no `blob` a folder. @typedef {{path: string, blob?: Blob, isLocked?: boolean}} Given */

const ARCHIVE = /\.(zip|rar|7z|tar|tar\.gz|tgz)$/i;

/** One source is no class. @param {File[]} files */
export const isClass = (files) => files.length > 1 || files.some(({ name }) => ARCHIVE.test(name));

/** @param {File[]} files @returns {Given[]} */
export const chosenFiles = (files) =>
  files.map((blob) => ({ path: blob.webkitRelativePath || blob.name, blob }));

/** Python can read them, until others are handed over.
 * @param {Given[]} given @returns {Promise<Handed[]>} */
export async function handOver(given) {
  const blobs = given.map(({ blob }) => blob ?? new Blob());
  /** @type {string[]} */
  const paths = await solver.call("mount", blobs);
  return given.map(({ path, blob, isLocked = false }, at) =>
    blob ? { path, mounted: paths[at], size: blob.size } : { path, isLocked },
  );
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
