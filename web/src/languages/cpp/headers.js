// What a judge's library has, and libc++ for wasm lacks: stand-ins, for as much as solutions use.
// toolchain/unsupported.py sees to a program that uses more.

import everyHeader from "../../../../solver/strange_lift/runners/stdc++.h?raw";

/** @import { Tree } from "@yowasp/clang" */

/** @type {Record<string, string>} */
const written = import.meta.glob("./**", {
  base: "./headers",
  query: "?raw",
  import: "default",
  eager: true,
});

export const includes = (/** @type {string[]} */ ...names) =>
  names.map((name) => `#include <${name}>\n`).join("");

// Many a template includes these, and uses nothing of them.
const POLICIES = ["tree", "hash", "trie", "list_update"].map((x) => `ext/pb_ds/${x}_policy.hpp`);
const UNUSED = [
  ...POLICIES,
  ...["ext/pb_ds/exception.hpp", "ext/pb_ds/detail/standard_policies.hpp"],
  ...["immintrin.h", "emmintrin.h", "xmmintrin.h", "x86intrin.h"],
];
const NOTHING_BUT_NAMES = `#ifdef __cplusplus\n${includes("ext/pb_ds/tag_and_trait.hpp")}#endif\n`;

/** @param {Record<string, string>} files by their paths */
function inFolders(files) {
  /** @type {Tree} */
  const root = {};
  for (const [path, text] of Object.entries(files)) {
    const folders = path.replace("./", "").split("/");
    const name = String(folders.pop());
    let folder = root;
    for (const inner of folders) {
      folder[inner] ??= {};
      folder = /** @type {Tree} */ (folder[inner]);
    }
    folder[name] = text;
  }
  return root;
}

export const HEADERS = inFolders({
  ...written,
  ...Object.fromEntries(UNUSED.map((path) => [path, NOTHING_BUT_NAMES])),
  "bits/stdc++.h": everyHeader,
});
