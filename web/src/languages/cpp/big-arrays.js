// Clang writes every zero of a global array into its object file, so 400 MB of them cost it 4 GB.
// The linker writes none. So in the assembly, a long run of zeros becomes one byte in each megabyte,
// each in a section that is aligned to it, and the linker leaves the gaps.

const ALIGNMENT = 20; // bits
const GAP = 2 ** ALIGNMENT;
const ZEROS = /(\t\.section\t\.bss\..*\n(?:\t\..*\n)*(\S+):\n)\t\.skip\t(\d+)\n\t\.size\t.*\n/g;
const QUOTED_NAME = /"([^"\n]*[^\s -~][^"\n]*)"/g; // a Chinese one, which the assembler refuses

/** @param {string} _ @param {string} name */
const inAscii = (_, name) => encodeURIComponent(name).replaceAll("%", "_");

/** "R" keeps the linker from dropping it. @param {string} name */
const spacer = (name) => `.section .bss.${name},"R",@\n.p2align ${ALIGNMENT}\n.int8 0\n`;

/** @param {string} assembly */
export function withoutLongZeros(assembly) {
  return assembly.replace(QUOTED_NAME, inAscii).replace(ZEROS, (whole, head, name, bytes) => {
    if (bytes < GAP) return whole;
    const length = Math.ceil(bytes / GAP) + 1;
    const spacers = Array.from({ length }, (_, at) => spacer(`${name}.${at}`));
    return `${head}.int8 0\n.size ${name}, 1\n${spacers.join("")}`;
  });
}
