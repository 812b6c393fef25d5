import { stringify } from "csv-stringify/sync";
import type { Standing, Tournament } from "./tournament.ts";

const COLUMNS = {
  rank: "Place",
  name: "Name",
  points: "Points",
  tieBreak: "Tie-break",
  wins: "Won",
  draws: "Drawn",
  losses: "Lost",
  byes: "Byes",
  status: "Status",
} satisfies Partial<Record<keyof Standing, string>>;

/** The standings for a spreadsheet. A name that would be taken for a formula gets an apostrophe before it. */
export function standingsCsv({ standings }: Pick<Tournament, "standings">): string {
  return stringify([...standings], {
    header: true,
    columns: COLUMNS,
    escape_formulas: true,
    // Where semicolons separate the cells, a spreadsheet would otherwise begin a new one inside a name.
    quoted_match: ";",
    // Without it, Excel does not read the file as UTF-8.
    bom: true,
    record_delimiter: "windows",
  });
}
