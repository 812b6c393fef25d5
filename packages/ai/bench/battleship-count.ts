/* Counts every layout of the classic fleet on an empty map, which is too slow for a test. It fails on a wrong count. */
import { deepStrictEqual } from "node:assert";
import { evidenceFrom } from "../src/battleship/evidence.ts";
import { countLayouts } from "../src/battleship/odds/counting.ts";

const { layouts = 0, covering = [] } = countLayouts(evidenceFrom(10, [5, 4, 3, 3, 2], []), Infinity) ?? {};
const percents = (...cells: number[]): string =>
  String([...new Set(cells.map((cell) => ((100 * (covering[cell] ?? 0)) / layouts).toFixed(2)))]);
const found = { layouts, "a corner, %": percents(0, 9, 90, 99), "the centre, %": percents(44, 45, 54, 55) };

console.table({ "classic fleet": found });
deepStrictEqual(found, { layouts: 30_093_975_536, "a corner, %": "8.00", "the centre, %": "21.36" });
