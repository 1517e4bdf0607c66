// Habits that g++ allows and Clang has no flag for. They are rewritten, line for line.

/** A habit shows by its `sign`, in what Clang says of one line.
 * @typedef {{sign: RegExp, rewrite: (line: string, isC: boolean) => string}} Habit */

const FILLED_ARRAY =
  /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*(?:\{[{\s]*([^{}]*)\}[\s}]*?(?=\s*[,;])|"")/g;
const COMPARISON = /operator\s*\(\s*\)\s*\([^{;]*?\)(?=\s*(\{|\/\/|$))/;
const VOID_FUNCTION = /(?<=^|[;}])\s*void(?=\s+\w+\s*\()/;
const QUIETLY = String.raw`_Pragma("clang diagnostic ignored \"-Wreturn-type\"")`;
const NO_TEXT = /undefined template 'std::char_traits</;
const STRING_OF_OTHERS = /\bbasic_string(?=\s*<(?!\s*char\s*>))/g;
const MAIN_OF_ONE = /\bmain\s*\(\s*int\s+\w+(?=\s*\))/;
const MAIN_OF_THREE = /(\bmain\s*\(\s*int\b[^,()]*,[^,()]*),[^,()\n]*/;
const LINUX = /\b__(linux|unix)(__)?\b/g;

/** An array whose length is a variable takes no initialiser. Another declarator does its work.
 * @param {string} line @param {boolean} isC */
function withArraysFilled(line, isC) {
  return line.replace(FILLED_ARRAY, (_, name, lengths, list = "") => {
    const first = `&${name}${lengths.replace(/\[[^\]]*\]/g, "[0]")}`;
    const steps = [`__builtin_memset(${name}, 0, sizeof ${name})`];
    for (const [at, value] of list.split(",").entries()) {
      if (!["", "0", "false"].includes(value.trim())) steps.push(`(${first})[${at}] = ${value}`);
    }
    steps.push(isC ? "(void *)0" : "nullptr");
    return `${name}${lengths}, *${name}_filled_ = (${steps.join(", ")})`;
  });
}

/** @type {Habit[]} */
const HABITS = [
  { sign: /error: variable-sized object/, rewrite: withArraysFilled },
  {
    sign: /error: a type specifier is required/,
    rewrite: (line) => line.replace(/(^|[;}])\s*main\b/, "$1 signed main"),
  },
  {
    sign: /note: candidate .* method is not marked const/,
    rewrite: (line) => line.replace(COMPARISON, "$& const"),
  },
];

/** C takes a function that is called above its definition to give an int. GCC lets it be void.
 * @type {Habit} */
const CALLED_EARLY = {
  sign: /error: conflicting types/,
  rewrite: (line) => line.replace(VOID_FUNCTION, `${QUIETLY} signed`),
};

/** So that it takes the branches that it would on a judge, and starts: in wasm, only a `main` of
 * the usual type does. One that is void ends well on a judge only by `exit`.
 * @param {string} source @param {boolean} isC */
export function asOnLinux(source, isC) {
  const text = source
    .replace(/^\s*#\s*(if|elif).*/gm, (test) => test.replace(LINUX, "__wasi__"))
    .replace(MAIN_OF_ONE, "$&, char **__words")
    .replace(MAIN_OF_THREE, "$1");
  const exits = isC && /\bexit\s*\(/.test(text);
  return exits ? text.replace(/\bvoid(?=\s+main\b)/, `${QUIETLY} signed`) : text;
}

/** @param {string} source @param {string} compilerOutput by Clang, of it @param {boolean} isC */
export function withHabitsRewritten(source, compilerOutput, isC) {
  if (NO_TEXT.test(compilerOutput)) return source.replace(STRING_OF_OTHERS, "__string_of");
  const habits = compilerOutput.includes("previous implicit declaration")
    ? [...HABITS, CALLED_EARLY]
    : HABITS;
  const lines = source.split("\n");
  for (const [, number, words] of compilerOutput.matchAll(/^main\.\w+:(\d+):\d+: (.*)/gm)) {
    const at = Number(number) - 1;
    for (const { sign, rewrite } of habits) {
      if (sign.test(words) && at < lines.length) lines[at] = rewrite(lines[at], isC);
    }
  }
  return lines.join("\n");
}
