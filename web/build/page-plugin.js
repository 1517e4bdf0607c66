// The parts of index.html that Vite does not make by itself.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import en from "../../solver/strange_lift/wording/en/page.json" with { type: "json" };
import zh from "../../solver/strange_lift/wording/zh/page.json" with { type: "json" };

/** @param {string} path from web/ */
const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

/** @param {string | Buffer} contents */
export const integrityOf = (contents) =>
  `sha256-${createHash("sha256").update(contents).digest("base64")}`;

/** @returns {import("vite").Plugin} */
export function pagePlugin() {
  return {
    name: "strange-lift",
    transformIndexHtml(html) {
      const preflight = read("src/preflight.js").replace(/^ *(\/\/|\/\*\*).*\n|^ +/gm, "");
      return html
        .replace("<!-- src/preflight.js -->", () => `<script>${preflight}</script>`)
        .replace("%preflight-hash%", integrityOf(preflight))
        .replace(/%(name|intro)%/g, (_, /** @type {keyof typeof zh} */ code) => {
          return `<span lang="en">${en[code]}</span><span lang="zh-Hans">${zh[code]}</span>`;
        })
        .replace(/%(unfit\.\w+)%/g, (_, /** @type {keyof typeof zh} */ code) => {
          return `${en[code]}<br /><span lang="zh-Hans">${zh[code]}</span>`;
        });
    },
  };
}
