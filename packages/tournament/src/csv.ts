import type { Standing, Tournament } from "@gridplay/protocol";
import { stringify } from "csv-stringify/sync";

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

/**
 * A spreadsheet that splits lines at semicolons, tabs or spaces does not see a name's quotes, which are then in the
 * middle of a cell, so it begins new cells inside the name. This finds the signs that could make one a formula.
 */
const INNER_FORMULA = /(?<=[;\t][\s"]*)[=+\-@＝＋－＠]|(?<=[^\p{L}\p{N}'])=/gu;

/** The standings for a spreadsheet. Any part of a name that could be taken for a formula gets an apostrophe before it. */
export function standingsCsv({ standings }: Pick<Tournament, "standings">): string {
  return stringify([...standings], {
    header: true,
    columns: COLUMNS,
    escape_formulas: true,
    cast: { string: (text) => text.replace(INNER_FORMULA, "'$&") },
    // For a spreadsheet that splits at both commas and semicolons.
    quoted_match: ";",
    // Without it, Excel does not read the file as UTF-8.
    bom: true,
    record_delimiter: "windows",
  });
}
