// The objects that programs are linked with. In the page they would add seconds to a first check,
// so the build compiles them (build/compile-ahead.js), and puts them among Clang's libraries.

import watchSource from "../../../../solver/strange_lift/runners/watch.c?raw";
import { CHECKED, use } from "./clang.js";
import { usualFlags, WITH_EXCEPTIONS } from "./dialect.js";
import exceptionsSource from "./exceptions.cpp?raw";
import { QUEUE_SOURCE } from "./precompiled.js";
import supportSource from "./support.c?raw";

/** @param {"clang" | "clang++"} tool @param {string[]} flags @param {string} source */
async function object(tool, flags, source) {
  const { said, made } = await use(tool, [...flags, "-c", "source"], { source });
  if (!made) throw new Error(said);
  return made;
}

/** @param {number} megabytes a program's limit */
export async function readyMade(megabytes) {
  const c = ["-O2", "-fno-builtin", "-w", `-DMOST_MEGABYTES=${megabytes}`, "-x", "c"];
  const cpp = [...usualFlags(false), "-O1", "-x", "c++"];
  return {
    "lift-support.o": await object("clang", c, watchSource + supportSource),
    "lift-queue.o": await object("clang++", [...cpp, ...CHECKED], QUEUE_SOURCE),
    "lift-exceptions.o": await object("clang++", [...cpp, ...WITH_EXCEPTIONS], exceptionsSource),
  };
}
