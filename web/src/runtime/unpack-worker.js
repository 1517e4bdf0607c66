// Checks and decompresses packs, away from the page. Its memory goes when it is ended.

// Not crypto.subtle, which a page on plain HTTP lacks.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { ZSTDDecoder } from "zstddec";
import { serve } from "./serve.js";

const decoder = new ZSTDDecoder();
const started = decoder.init();

serve({
  /** Null if it is damaged. @param {Uint8Array} packed @param {string} hash */
  async unpack(packed, hash) {
    await started;
    return bytesToHex(sha256(packed)) === hash ? decoder.decode(packed) : null;
  },
});
