// What can be compiled once for many sources.

import { includes } from "./headers.js";

// Most solutions queue floors. The code by which that queue grows takes longer to compile than all
// of theirs, so the header leaves it out, and it is compiled once, from QUEUE_SOURCE.
const QUEUE_GROWTH = "template void std::deque<int>::__add_back_capacity();\n";
export const GROWTH_SYMBOL = "dequeIiNS_9allocatorIiEEE19__add_back_capacity";
export const QUEUE_SOURCE = includes("deque") + QUEUE_GROWTH;

// These two are never called, but make the header instantiate what they use.
const USUAL_QUEUE = `extern ${QUEUE_GROWTH}
inline void __lift_usual_queue() {
  std::queue<int> floors;
  floors.push(1);
  floors.push(floors.front());
  floors.pop();
}
`;
const USUAL_VECTOR = `
inline void __lift_usual_vector() {
  std::vector<int> floors(1), presses(1, 1);
  floors.push_back(1);
  for (int floor : presses) floors.push_back(floor);
  floors.assign(1, floors[0]);
  floors.resize(2);
  presses = floors;
}
`;

// libc++'s way to print a text or a character takes up to a quarter of a program's compile.
// This does the same with `write` and `put`, which the library has prebuilt.
const QUICK_PRINTING = `
template <>
inline std::ostream &std::__put_character_sequence(std::ostream &out, const char *text, size_t size) {
  bool is_left = (out.flags() & out.adjustfield) == out.left;
  if (is_left) out.write(text, size);
  for (std::streamsize room = out.width(0); room > std::streamsize(size); room--) out.put(out.fill());
  if (!is_left) out.write(text, size);
  return out;
}
`;

const AFTER_HEADER = { queue: USUAL_QUEUE, vector: USUAL_VECTOR, iostream: QUICK_PRINTING };

/** The system headers that this source starts with. @param {string} source */
export function headerOf(source) {
  const code = source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|^\s*#\s*pragma.*/gm, "");
  const lead = code.match(/^(\s*#\s*include\s*<[\w./+]+>)*/)?.[0] ?? "";
  const names = [...lead.matchAll(/<(.*?)>/g)].map((match) => match[1]);
  const hasEvery = names.includes("bits/stdc++.h");
  let header = hasEvery ? includes("bits/stdc++.h") : includes(...names);
  for (const [name, addition] of Object.entries(AFTER_HEADER)) {
    if (hasEvery || names.includes(name)) header += addition;
  }
  return header;
}
