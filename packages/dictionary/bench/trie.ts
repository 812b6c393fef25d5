// The dictionary's speed and size, each beside its target.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { loadBuiltIn } from "../src/node.ts";

interface ColdStart {
  ms: number;
  cpuMs: number;
  bytes: number;
}

const COLD_STARTS = 7;
const LOOKUP_ROUNDS = 15;

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

function report(what: string, figure: string, target: string, met: boolean): void {
  console.log(`${what.padEnd(30)}${figure.padEnd(42)}target ${target.padEnd(15)}${met ? "met" : "MISSED"}`);
}

function coldStart(): ColdStart {
  const script = fileURLToPath(new URL("cold-start.ts", import.meta.url));
  const output = execFileSync(process.execPath, [...process.execArgv, "--expose-gc", script]);
  return JSON.parse(output.toString());
}

/** Each word and a near miss of it, in a scattered order, one to a line. */
function queriesFor(words: string[]): string {
  const STRIDE = 48_271;
  return words
    .flatMap((_, index) => {
      const word = words[(index * STRIDE) % words.length] ?? "";
      const at = index % word.length;
      return [word, word.slice(0, at) + String.fromCharCode(65 + (index % 26)) + word.slice(at + 1)];
    })
    .join("\n");
}

function timeLookups(
  words: { has(word: string): boolean },
  queries: string[],
): { ns: number; found: number } {
  let found = 0;
  const start = performance.now();
  for (const query of queries) if (words.has(query)) found++;
  return { ns: ((performance.now() - start) * 1e6) / queries.length, found };
}

const starts = Array.from({ length: COLD_STARTS }, coldStart);
const ms = median(starts.map((start) => start.ms));
const cpuMs = median(starts.map((start) => start.cpuMs));
const megabytes = median(starts.map((start) => start.bytes)) / 1e6;
report("Trie ready, cold", `${ms.toFixed(0)} ms (${cpuMs.toFixed(0)} ms of CPU)`, "100 ms", ms <= 100);
report("Memory kept", `${megabytes.toFixed(2)} MB`, "under 3 MB", megabytes < 3);

const { trie } = await loadBuiltIn();
const set = new Set(trie.words());
const queries = queriesFor([...set]);
const reused = queries.split("\n");
// A string keeps its hash, so a Set is quicker when it is asked about the very same string again.
const workloads = { new: (): string[] => queries.split("\n"), reused: (): string[] => reused };
for (const [kind, strings] of Object.entries(workloads)) {
  const rounds = Array.from({ length: LOOKUP_ROUNDS }, () => ({
    trie: timeLookups(trie, strings()),
    set: timeLookups(set, strings()),
  }));
  if (rounds.some((round) => round.trie.found !== round.set.found)) throw new Error("Trie and Set disagree.");
  const trieNs = Math.min(...rounds.map((round) => round.trie.ns));
  const setNs = Math.min(...rounds.map((round) => round.set.ns));
  const speed = setNs / trieNs;
  const figure = `${speed.toFixed(2)}x a Set (${trieNs.toFixed(0)} ns against ${setNs.toFixed(0)} ns)`;
  report(`Lookups, ${kind} strings`, figure, "0.8x or more", speed >= 0.8);
}
