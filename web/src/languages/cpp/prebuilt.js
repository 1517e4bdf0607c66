// The objects that programs are linked with. In the page they would add seconds to a first check,
// so the build compiles them (build/compile-ahead.js), and puts them among Clang's libraries.

import traceSource from "../../../../solver/strange_lift/runners/trace.c?raw";
import { CHECKED, use, usualFlags } from "./clang.js";
import exceptionsSource from "./exceptions.cpp?raw";
import { QUEUE_SOURCE } from "./precompiled.js";
import streamsSource from "./streams.cpp?raw";
import supportSource from "./support.c?raw";

/** @param {"clang" | "clang++"} tool @param {string[]} flags @param {string} source */
async function object(tool, flags, source) {
  const { compilerOutput, made } = await use(tool, [...flags, "-c", "source"], { source });
  if (!made) throw new Error(compilerOutput);
  return made;
}

/** @param {string[]} defines from limits.py */
export async function prebuilt(defines) {
  const c = ["-O2", "-fno-builtin", "-w", ...defines, "-x", "c"];
  const cpp = [...usualFlags(false), "-O1", "-x", "c++"];
  return {
    "lift-support.o": await object("clang", c, traceSource + supportSource),
    "lift-queue.o": await object("clang++", [...cpp, ...CHECKED], QUEUE_SOURCE),
    "lift-streams.o": await object("clang++", cpp, streamsSource),
    "lift-exceptions.o": await object(
      "clang++",
      [...cpp, "-fexceptions", "-fwasm-exceptions"],
      exceptionsSource,
    ),
  };
}
