import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { formatLink } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import { Author, invite } from "./bot-set-up.ts";
import { newHome, playerOn, sharedServer } from "./server-set-up.ts";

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

  it("is given its game's own list, as the computer is, by a server that has gone over to another", async () => {
    const author = new Author().writeBot(
      "bot",
      'const words = fs.readFileSync(process.env.GRIDPLAY_WORDS, "utf8"); play(() => (note(words), { type: "quit" }))',
    );
    author.write("words.txt", "żółć\n");
    const home = newHome();
    const before = await home.serve(["--words", join(author.folder, "words.txt"), "--language", "pl"]);
    const { host } = await playerOn(before);
    const request = { game: "myscrabble", rack: false, board: [".ÓŁĆ....", ...Array(7).fill("........")] };
    const duel = await host.create({ ...request, opponent: "friend" });
    const solo = await host.create({ ...request, opponent: "expert" });
    await before.stop();
    const { url } = await home.serve(["--port", String(before.port)]);

    const idle = { type: "place", letter: "A", x: 8, y: 8 };
    expect((await host.move(solo.id, idle)).view.moves[1].words).toMatchObject([{ word: "ŻÓŁĆ" }]);
    const bot = author.start(`bot ${formatLink(url, duel.invite)} --games 1 -- ./bot`);
    await bot.sees("MyScrabble: against");
    await host.move(duel.id, idle);
    expect([await bot.exit, author.notesOf("bot")]).toEqual([0, ["ŻÓŁĆ\n"]]);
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
