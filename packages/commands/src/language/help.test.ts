import { GAMES } from "@gridplay/core";
import { expect, it } from "vitest";
import { commandsOf, GAME_TITLES, guideOf } from "../index.ts";

/** A paragraph that explains one word. A run of them is a table in the manual. */
const ENTRY = /^(`\w+`): (.*)/;
const ENTRY_HEADINGS = {
  Opponents: "Opponent | What to expect",
  Settings: "Setting | Means",
  "Four sets of rules": "Rules | Fleet and turns",
};

function tableOf(heading, rows) {
  return [heading, "--- | ---", ...rows].map((row) => `| ${row} |`).join("\n");
}

function blocksOf({ title, paragraphs, sample }) {
  const entries = paragraphs.filter((text) => ENTRY.test(text)).map((text) => text.replace(ENTRY, "$1 | $2"));
  return [
    `## ${title}`,
    ...(entries.length > 0 ? [tableOf(ENTRY_HEADINGS[title], entries)] : []),
    ...paragraphs.filter((text) => !ENTRY.test(text)),
    ...(sample ? [["```text", ...sample, "```"].join("\n")] : []),
  ];
}

function commandTableOf(commands) {
  const rows = commands.map(({ usage, aliases = [], summary, details = "" }) => {
    const spellings = [usage, ...aliases].map((spelling) => `\`${spelling.replaceAll("|", "\\|")}\``);
    return `${spellings.join(", ")} | ${`${summary} ${details}`.trim()}`;
  });
  return tableOf("Command | Does", rows);
}

/** The manual has a page of its own for what these sections say. */
const TOLD_ELSEWHERE = ["The daily puzzle", "A puzzle from your own words", "With a friend"];

function pageOf(title, ...blocks) {
  const note = "<!-- Made from the help in packages/commands. -->";
  return `${[`# ${title}`, note, ...blocks].join("\n\n")}\n`;
}

it.each(GAMES)("the manual's page on %s is the in-game help", async (game) => {
  const page = pageOf(
    `Playing ${GAME_TITLES[game]}`,
    `Start a game with \`gridplay ${game}\` in [the terminal](terminal.md), or with Play on [the page](page.md).`,
    ...guideOf(game)
      .filter(({ title }) => !TOLD_ELSEWHERE.includes(title))
      .flatMap(blocksOf),
    "## Commands",
    "There are also [commands for both games](commands.md).",
    commandTableOf(commandsOf(game).filter((command) => command.game === game)),
  );
  await expect(page).toMatchFileSnapshot(`../../../../docs/${game}.md`);
});

it.each(GAMES)("the manual's page on commands has those that %s shares", async (game) => {
  const page = pageOf(
    "Commands",
    "Commands work in the terminal, in the page's command box and through the [API](api.md). Letter case does not count, parameters come in any order, and a line has at most 500 characters. [Battleship](battleship.md#commands) and [MyScrabble](myscrabble.md#commands) have more of their own.",
    commandTableOf(commandsOf(game).filter((command) => command.game !== game)),
  );
  await expect(page).toMatchFileSnapshot("../../../../docs/commands.md");
});
