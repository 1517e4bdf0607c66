// What can be compiled once for many sources.

import { includes } from "./headers.js";

// Most solutions queue floors. The code by which that queue grows takes longer to compile than all
// of theirs, so the header leaves it out, and it is compiled once, from QUEUE_SOURCE.
const QUEUE_GROWTH = "template void std::deque<int>::__add_back_capacity();\n";
export const GROWTH_SYMBOL = "dequeIiNS_9allocatorIiEEE19__add_back_capacity";
export const QUEUE_SOURCE = includes("deque") + QUEUE_GROWTH;

// This is never called, but makes the header instantiate the rest of that queue.
const USUAL_QUEUE = `extern ${QUEUE_GROWTH}
inline void __lift_usual_queue() {
  std::queue<int> floors;
  floors.push(1);
  floors.push(floors.front());
  floors.pop();
}
`;

/** The system headers that this source starts with. @param {string} source */
export function headerOf(source) {
  const code = source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|^\s*#\s*pragma.*/gm, "");
  const lead = code.match(/^(\s*#\s*include\s*<[\w./+]+>)*/)?.[0] ?? "";
  const names = [...lead.matchAll(/<(.*?)>/g)].map((match) => match[1]);
  if (names.includes("bits/stdc++.h")) return includes("bits/stdc++.h") + USUAL_QUEUE;
  const lines = includes(...names);
  return names.includes("queue") ? lines + USUAL_QUEUE : lines;
}
