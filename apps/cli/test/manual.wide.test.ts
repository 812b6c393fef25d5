import { expect, it } from "vitest";
import { User } from "./command.ts";
import { PAGES, readPage } from "./manual.ts";

/** A line of a shell block that writes a file for an example to read. */
const WRITTEN_FILE = /^echo '(.*)' > (\S+)$/gm;
/** A line of a shell block that runs the command, perhaps on lines from `printf`. */
const EXAMPLE = /^(?:printf '(.*)\\n' \| )?gridplay (.*?)(?: +#.*)?$/gm;
/** A flag whose value is repeated in the title of a game or of the arena's report. */
const TITLE_FLAG = /--(?:size|map|rules|opponent|player|vs) (\S+)/g;

/** What each command shows when it has done what an example asks. */
const SHOWS = {
  battleship: /^Battleship: [^$]*[Ss]till to place/,
  myscrabble: /^MyScrabble: [^$]*Ann/,
  daily: /^The puzzles of [^$]*Puzzle> |^MyScrabble puzzle: /,
  backup: /^Saved .*\.json\n/,
  arena: /: 2 games, seed manual\n[^$]*Time per move/,
};

// The guide to bots needs its files and a server, and has a test of its own.
const manual = PAGES.filter((page) => page !== "docs/bots.md")
  .map(readPage)
  .join("\n");
const examples = [...manual.matchAll(EXAMPLE)].map(([, input, args]) => [args, input?.split("\\n") ?? []]);

it.each(examples)("the manual's example does what it says: gridplay %s", async (args, lines) => {
  const user = new User();
  for (const [, text, name] of manual.matchAll(WRITTEN_FILE)) user.write(name, `${text}\n`);
  const { code, output, errors } = await user.run(args.replace(/--games \d+/, "--games 2"), ...lines);
  expect({ code, errors }).toEqual({ code: 0, errors: "" });
  expect(output).toMatch(SHOWS[args.split(" ")[0]]);
  for (const [, value] of args.matchAll(TITLE_FLAG)) expect(output.split("\n")[0]).toContain(value);
  for (const cell of lines.filter((line) => /^[a-j]\d+$/.test(line)))
    expect(output).toContain(`You fire at ${cell}`);
});
