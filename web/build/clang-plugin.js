/** @yowasp/clang fetches its own files, by URLs that Vite would follow. Make it ask for them by
 * name, from whatever `fetch` is at the time: clang-worker.js answers with the packs.
 * @returns {import("vite").Plugin} */
export function clangPlugin() {
  return {
    name: "clang-from-packs",
    enforce: "pre",
    transform(code, id) {
      if (!id.includes("@yowasp/clang")) return;
      return code
        .replace(/new URL\((["`])\.\/(.*?), import\.meta\.url\)/g, "$1$2")
        .replaceAll('await import("node:fs/promises")', "{}")
        .replace(
          /^var fetch2;[\s\S]*?^var fetch_default = fetch2;/m,
          "var fetch_default = (name) => fetch(name);",
        );
    },
  };
}
