import { expect, it } from "vitest";
import { standingsCsv } from "./csv.ts";

const figures = {
  rank: 1,
  points: 2.5,
  tieBreak: 4,
  wins: 2,
  draws: 1,
  losses: 0,
  byes: 0,
  level: null,
  status: "in",
};

it.each([
  ["Zoë", "Zoë"],
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-1", "'-1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ['=A1,"x"', `"'=A1,""x"""`],
  ["Ann;=1+1", `"Ann;=1+1"`],
])("writes the name %s as %s", (name, cell) => {
  expect(standingsCsv({ standings: [{ name, ...figures }] })).toBe(
    `\ufeffPlace,Name,Points,Tie-break,Won,Drawn,Lost,Byes,Status\r\n1,${cell},2.5,4,2,1,0,0,in\r\n`,
  );
});
