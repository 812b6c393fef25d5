import { fileURLToPath } from "node:url";
import { freePort } from "@gridplay/store/testing";
import { describe, expect, it } from "vitest";
import { Author, badConnectionTo, mishaps } from "./bot-set-up.ts";
import { sharedServer } from "./server-set-up.ts";

const END = /You (win|lose)|wins/;
const shared = await sharedServer(["--words", fileURLToPath(new URL("fixtures/words.txt", import.meta.url))]);

describe("gridplay bot, when things go wrong", () => {
  it("plays the computer through 429s and lost answers, making no game and no move twice", async () => {
    const trouble = mishaps(
      [/POST .*players/, "429"],
      [/POST .*games$/, "answer lost"],
      [/moves/, "answer lost"],
      [/moves/, "429"],
    );
    const requests = [];
    const url = await badConnectionTo(
      shared.url,
      (request) => requests.push(request) && trouble.next(request),
    );
    const author = new Author().writeBot(
      "bot",
      "play((view) => (note(view.enemy.shots.length), briefly(view)))",
    );
    const { code, output, errors } = await author.run(
      `bot ${url} --size 6 --opponent easy --games 2 -- ./bot`,
    );
    expect(code, errors).toBe(0);
    expect(trouble.left).toEqual([]);
    expect(errors).toContain("Too many requests. Waiting to try again.\nThe server answers again.");
    expect(output.match(/Battleship: standard 6x6, easy\n/g)).toHaveLength(2);
    expect(requests.filter((request) => /POST .*games$/.test(request))).toHaveLength(1);
    expect(author.notesOf("bot").slice(0, 5)).toEqual([0, 0, 1, 2, 3]);
  });

  it("meets another bot from the same folder, on the server's word list, and leaves the person's game alone", async () => {
    const author = new Author().writeBot(
      "bot",
      'note(fs.readFileSync(process.env.GRIDPLAY_WORDS, "utf8")); play(briefly)',
    );
    const { url } = shared;
    const own = await author.run(`myscrabble --server ${url} --opponent friend --plain`);
    const [link] = own.output.match(/http\S+#join-\S+/);

    const inviter = author.start(`bot ${url} --game myscrabble --opponent friend --games 2 -- ./bot`);
    const botsLink = await inviter.sees(/http\S+#join-\S+/);
    expect(botsLink).not.toBe(link);
    const guest = await author.run(`bot ${botsLink} --games 2 --name Guest -- ./bot`);
    expect([guest.code, await inviter.exit]).toEqual([0, 0]);
    expect(inviter.output.match(/MyScrabble: against Guest/g)).toHaveLength(2);
    expect(author.notesOf("bot")).toEqual(["BOAT\n", "BOAT\n"]);
    await author.start(`bot ${link} -- ./bot`).sees("MyScrabble: against Player 1");
  });

  it("gives up on an address at which no server has ever answered", async () => {
    const author = new Author().writeBot("bot");
    const { code, errors } = await author.run(`bot 127.0.0.1:${await freePort()} -- ./bot`);
    expect(code).toBe(1);
    expect(errors).toMatch(/^error: .* cannot be reached/);
  });

  it("stops for a bot that keeps failing, and goes on once that is mended", async () => {
    const { url } = shared;
    const author = new Author().writeBot("bot", 'play(() => ({ type: "shoot", at: "a1" }))');
    const broken = await author.run(`bot ${url} --size 6 --opponent easy -- ./bot`);
    expect(broken.code).toBe(2);
    expect(broken.errors).toMatch(
      /asked again.*\n +View .*\n +Answer .*"a1"}\n +Refusal +You have already shot.*\nerror: bot cannot move/,
    );
    author.writeBot("bot", "play((view) => (note(view.enemy.shots.length), briefly(view)))");
    expect((await author.run(`bot ${url} --size 6 --opponent easy -- ./bot`)).output).toMatch(END);
    expect(author.notesOf("bot")[0]).toBe(1);
  });
});
