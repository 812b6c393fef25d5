import { GAMES } from "@gridplay/core";
import { expect, it } from "vitest";
import { commandsOf, GAME_TITLES, GUIDES } from "./index.ts";

function pageOf(game) {
  const sections = GUIDES[game].flatMap(({ title, paragraphs, sample }) => [
    `## ${title}`,
    ...paragraphs,
    ...(sample ? [["```text", ...sample, "```"].join("\n")] : []),
  ]);
  const rows = commandsOf(game).map(({ usage, aliases = [], summary, details = "" }) => {
    const spellings = [usage, ...aliases].map((spelling) => `\`${spelling.replaceAll("|", "\\|")}\``);
    return `| ${spellings.join(", ")} | ${`${summary} ${details}`.trim()} |`;
  });
  return `${[
    `# Playing ${GAME_TITLES[game]}`,
    "<!-- Made from the in-game help. Change packages/commands/src, and run `pnpm vitest run -u` there. -->",
    ...sections,
    "## Commands",
    "They work in the [terminal](terminal.md), in the page's command box and through the [API](api.md). Letter case does not count, parameters come in any order, and a line has at most 500 characters.",
    ["| Command | Does |", "| --- | --- |", ...rows].join("\n"),
  ].join("\n\n")}\n`;
}

it.each(GAMES)("the manual's page on %s is the in-game help", async (game) => {
  await expect(pageOf(game)).toMatchFileSnapshot(`../../../docs/${game}.md`);
});
