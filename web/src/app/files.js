import { Refusal } from "../runtime/refusal.js";

/** UTF-8, unless a byte-order mark says otherwise. @param {File} file @returns {Promise<string>} */
export function readText(file, encoding = "utf-8") {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal("error.file", { name: file.name }));
    reader.readAsText(file, encoding);
  });
}
