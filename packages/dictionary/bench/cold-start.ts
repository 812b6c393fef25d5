// One cold load, run in a process of its own by trie.ts. Prints its figures as JSON.
import { loadBuiltIn } from "../src/node.ts";

async function bytesInUse(): Promise<number> {
  // Array buffers are released a little after the collection that finds them.
  for (let round = 0; round < 3; round++) {
    globalThis.gc?.();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

const before = await bytesInUse();
const cpuStart = process.cpuUsage();
const start = performance.now();
const dictionary = await loadBuiltIn();
const ms = performance.now() - start;
const { user, system } = process.cpuUsage(cpuStart);
const bytes = (await bytesInUse()) - before;
console.log(JSON.stringify({ ms, cpuMs: (user + system) / 1000, bytes, words: dictionary.trie.size }));
