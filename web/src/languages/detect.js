// Whether a text is a program, and in which language.

const OTHER =
  /^\s*(import java\.|(public\s+)?class\s+\w+[^:]*\{[^#]*static void main)|^\s*begin\b[\s\S]*\bend\.\s*$/im;
const C_FAMILY =
  /^\s*[#＃]\s*include\s*[<"＜《]|^\s*using namespace|\bmain\s*[(（][^\n]*[)）]\s*\{/m;
const CPP = /#\s*include\s*<(bits\/|\w+>)|\b(namespace|cin|cout)\b|\btemplate\s*<|\bclass\s+\w|::/;
const OWN_BOOL = /stdbool|\btypedef\b[^;]*\bbool\s*;|#\s*define\s+bool\b/;

/** @param {string} source @returns {"cpp" | "c" | "python" | "other"} */
export function detect(source) {
  if (OTHER.test(source) && !/^\s*#\s*include/m.test(source)) return "other";
  if (!C_FAMILY.test(source)) return "python";
  const hasBool = /\bbool\b/.test(source) && !OWN_BOOL.test(source);
  const hasCppHeaders = source.includes("include") && !source.includes(".h"); // C may have none
  return CPP.test(source) || hasBool || hasCppHeaders ? "cpp" : "c";
}

const CODE =
  /#[ \t]*include[ \t]*[<"]|\bmain[ \t]*\(|\b(input|raw_input|print|readln|write)\(|\bsys\.stdin\b/;
const COMMENT = /\/\*[\s\S]*?(\*\/|$)|("""|''')[\s\S]*?(\2|$)/g;
const ROW_OF_NUMBERS = /^[ \t]*\d+[ \t]+\d+[ \t]+\d[\d \t]*$/m;

/** A blog's page has code too, but its sample stands outside any comment. @param {string} text */
export function isProgram(text) {
  const plain = text.normalize("NFKC").replace(COMMENT, "");
  return CODE.test(plain) && !ROW_OF_NUMBERS.test(plain);
}
