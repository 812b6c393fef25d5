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

function pageOf(game) {
  return `${[
    `# Playing ${GAME_TITLES[game]}`,
    "<!-- Made from the in-game help. Change packages/commands/src, and run `pnpm vitest run -u` there. -->",
    `Start a game with \`gridplay ${game}\` in [the terminal](terminal.md), or with Play on [the page](page.md). In a game, \`help\` opens this guide. See also [how the computer plays](computer.md), [the daily puzzles](daily.md) and [tournaments](tournaments.md).`,
    ...guideOf(game).flatMap(blocksOf),
    "## Commands",
    "They work in the terminal, in the page's command box and through the [API](api.md). Letter case does not count, parameters come in any order, and a line has at most 500 characters.",
    commandTableOf(commandsOf(game).filter((command) => command.game === game)),
    "These work in both games:",
    commandTableOf(commandsOf(game).filter((command) => command.game !== game)),
  ].join("\n\n")}\n`;
}

it.each(GAMES)("the manual's page on %s is the in-game help", async (game) => {
  await expect(pageOf(game)).toMatchFileSnapshot(`../../../../docs/${game}.md`);
});
