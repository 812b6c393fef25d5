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
  ["Al;=1+1;", `"Al;'=1+1;"`],
  ["Al; +1;-1;@A1", `"Al; '+1;'-1;'@A1"`],
  ['Al;"-1"', `"Al;""'-1"""`],
  ["Al\t-1", "Al\t'-1"],
  ["Al =1|=2", "Al '=1|'=2"],
  ["Ann-Marie - C++ E=mc2", "Ann-Marie - C++ E=mc2"],
])("writes the name %s as %s", (name, cell) => {
  expect(standingsCsv({ standings: [{ name, ...figures }] })).toBe(
    `\ufeffPlace,Name,Points,Tie-break,Won,Drawn,Lost,Byes,Status\r\n1,${cell},2.5,4,2,1,0,0,in\r\n`,
  );
});
