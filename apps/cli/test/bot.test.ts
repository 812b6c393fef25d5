import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { Author, invite } from "./bot-set-up.ts";
import { sharedServer } from "./server-set-up.ts";

const shared = await sharedServer(["--words", fileURLToPath(new URL("fixtures/words.txt", import.meta.url))]);

describe("gridplay bot", () => {
  it("leaves a program its own flags, though PowerShell has dropped the -- before it", async () => {
    const author = new Author().writeBot("bot", "note(process.argv.slice(2)); play(briefly)");
    const { code, output } = await author.run(`bot --size 6 ${shared.url} --opponent easy ./bot -u --size 9`);
    expect([code, author.notesOf("bot")]).toEqual([0, [["-u", "--size", "9"]]]);
    expect(output).toContain("6x6, easy");
  });

  it("keeps its seat through its own restart, and takes a rematch", async () => {
    const { host, id, link, until } = await invite(shared);
    const author = new Author().writeBot("bot").writeBot("mended");
    const first = author.start(`bot ${link} -- ./bot`);
    await until(({ enemy }) => enemy.ready);
    await first.kill();

    const second = author.start(`bot ${link} -- ./mended`);
    await second.sees("Battleship: against Ann");
    await host.move(id, { type: "quickStart" });
    await host.move(id, { type: "resign" });
    await second.sees(/Waiting 5 minutes for a rematch/);
    await host.move(id, { type: "rematch" });
    const { rematch } = await until((view) => view.rematch.id);
    expect((await until(({ enemy }) => enemy.ready, rematch.id)).names).toEqual(["Ann", "bot"]);
    await host.remove(rematch.id);
    expect(await second.exit).toBe(0);
  });

  it("spends no invitation on another game, or on a program that does not start", async () => {
    const { host, id, link } = await invite(shared);
    const author = new Author().writeBot("bot");
    const refusals = [
      [`${link} --game myscrabble -- ./bot`, /is for Battleship, and this bot plays MyScrabble/],
      [`${link} -- ./nothing`, /there is no program ".\/nothing"/],
    ];
    for (const [args, reason] of refusals) expect(await author.refusal(`bot ${args}`)).toMatch(reason);
    expect((await host.open(id)).view.phase).toBe("waiting");
  });
});
