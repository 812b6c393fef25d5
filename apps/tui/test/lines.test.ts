import { mkdtempSync, readFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { PRACTICE } from "@gridplay/core";
import { BOAT, WORD_GAME } from "@gridplay/host/testing";
import { parseRecord } from "@gridplay/protocol";
import { describe, expect, it, vi } from "vitest";
import { canDrawScreen, Places, playLines } from "../src/index.ts";
import { NO_SERVERS } from "../src/testing.ts";
import { openLines, placesOf } from "./set-up.ts";

async function transcript(request, typed, { places } = placesOf(), terminal = {}) {
  const output = Object.assign(new PassThrough({ encoding: "utf8", highWaterMark: 1e6 }), terminal);
  const opening = request ? await places.create(request) : { kind: "menu" };
  await playLines({ input: Readable.from([typed]), output, env: {} }, places, opening);
  return output.read();
}

describe("line mode", () => {
  it("asks for a guess, again after a bad one, and ends with the input", async () => {
    const text = await transcript({ game: "battleship", ...PRACTICE, seed: 1 }, "Z99\r\nG1");
    expect(text).toContain('Guess, such as B7> \n"Z99" is off the map. A cell is a letter from A to J');
    expect(text).toContain("You fire at G1: hit!");
    expect(text).toContain(" 1 | ~ | ~ | ~ | ~ | ~ | S |[X]|");
    expect(text).toMatch(/^[\n -~]*$/);
  });

  it("shows what nemesis has learned after a game against it, until it is told to forget", async () => {
    const request = { game: "battleship", size: 6, opponent: "nemesis" };
    const text = await transcript(request, "quickStart\na1\nresign\nforget\nmemory\n");
    expect(text).toMatch(
      /What nemesis has learned\n.*It expects \d+%[^$]* f \|( ?\d+ ){6}\|[^$]*knows nothing of you/,
    );
    expect(await transcript({ ...request, seed: 1 }, "quickStart\nresign\n")).not.toContain("learned");
  });

  it("starts a person's game as the form would, whatever damage its answers have", async () => {
    const kept = { name: "n".repeat(99), server: 5, "myscrabble.opponent": "easy", "myscrabble.rules": [] };
    const preferences = { read: () => kept, write() {} };
    const places = new Places({ local: placesOf().host, servers: NO_SERVERS, preferences });
    const lines = openLines(places, { kind: "menu" }, { isAttended: true });
    lines.type("myscrabble");
    await lines.sees(/against easy, double[^$]*> You/);
  });

  it("calls a lone player You in the stats, and offers no review of a game without a shot", async () => {
    const text = await transcript({ game: "battleship" }, "stats\nresign\nb4\n");
    expect(text).toMatch(/ You +Computer\nShots/);
    expect(text).toContain("Now you can type rematch, export, help or exit.");
  });

  it("says who fired each shot in the review of a hotseat game", async () => {
    const request = { game: "battleship", rules: "classic", opponent: "hotseat", names: ["Ann", "Bo"] };
    const text = await transcript(request, "quickStart\nquickStart\na1\nb2\nresign\nreview\n");
    expect(text).toMatch(/1\. +Ann +a1 .*\n2\. +Bo +b2 /);
  });

  it("colours a hit red on a terminal", async () => {
    const text = await transcript({ game: "battleship", ...PRACTICE, seed: 1 }, "G1", undefined, {
      isTTY: true,
    });
    expect(text).toContain("48;5;160m[X]");
  });

  it("plays a MyScrabble turn in two questions, and reviews and exports the game", async () => {
    const file = join(mkdtempSync(join(tmpdir(), "gridplay-")), "my game.json");
    const text = await transcript(
      WORD_GAME,
      `b\n09\n41\nquit\nreview\nexport ${file}\nexport ${file}\nexit\nrematch\n`,
    );
    expect(text).toContain('Square for B, as xy> \n"09" is not a square.');
    expect(text).toContain("Player 1 wins, 6 to 0!");
    expect(text).toMatch(/1\. +Player 1 +B 41, BOAT 6/);
    expect(text).toContain("exists already");
    expect(text).toMatch(/The game is kept\.\n$/);
    expect(parseRecord(readFileSync(file, "utf8"), file).entries).toHaveLength(4);
  });

  it("starts with init from the menu, and continues or deletes that game later", async () => {
    const place = placesOf();
    await transcript(undefined, "init 6\nput n/cruiser c/c1 r/h t/kept\n", place);
    expect(await transcript(undefined, "continue 2\npractise\n1\nlist\n", place)).toMatch(
      /from 1 to 1\.[^$]*Did you mean practice\?[^$]*\[kept\]/,
    );
    expect(await transcript(undefined, "delete 1\n", place)).toContain(
      "Deleted.\nYou have no game to continue.",
    );
  });

  it("lists first the oldest of 130 games, when it was played last", async () => {
    let time = 0;
    const place = placesOf(undefined, { local: { now: () => (time += 1000) } });
    const { id } = await place.host.create(WORD_GAME);
    for (let count = 1; count < 130; count++) await place.host.create({ game: "battleship", size: 6 });
    await place.host.move(id, BOAT);
    expect(await transcript(undefined, "", place)).toMatch(/Your games:\n +1\. +MyScrabble[^$]*\n130\./);
  });

  it("asks a person before it deletes a game, and reads the menu in full-width characters", async () => {
    const { places, host } = placesOf();
    await host.create(WORD_GAME);
    const answer = async (word) => {
      const input = Object.assign(Readable.from([`ｄｅｌｅｔｅ　１\n${word}\n`]), { isTTY: true });
      await playLines({ input, output: new PassThrough().resume(), env: {} }, places, { kind: "menu" });
      return (await host.list()).games.length;
    };
    expect([await answer("no"), await answer("yes")]).toEqual([1, 0]);
  });

  it("does not deny the saved games when their folder cannot be opened", async () => {
    const places = new Places({ local: placesOf().host, servers: NO_SERVERS, unsaved: "read-only" });
    const text = await transcript(undefined, "continue\n", { places });
    expect(text).toContain("saved earlier cannot be read");
    expect(text).not.toContain("no game to continue");
  });

  it("leaves no file behind when the disk fills up during an export", async () => {
    const file = join(mkdtempSync(join(tmpdir(), "gridplay-")), "game.json");
    const handle = await open(import.meta.filename);
    const full = Object.assign(new Error("full"), { code: "ENOSPC" });
    vi.spyOn(Object.getPrototypeOf(handle), "writeFile").mockRejectedValueOnce(full);
    await handle.close();
    const text = await transcript(WORD_GAME, `quit\nexport ${file}\nexport ${file}\n`);
    expect(text).toMatch(/the disk is full[^$]*Saved the game/);
  });

  it("tells a move from elsewhere while it waits for a line", async () => {
    const { places, host } = placesOf();
    const [input, output] = [new PassThrough(), new PassThrough()];
    let text = "";
    output.on("data", (chunk) => {
      text += chunk;
    });
    const open = await places.create(WORD_GAME);
    const playing = playLines({ input, output, env: {} }, places, open);
    await host.move(open.game.id, BOAT);
    await vi.waitFor(() => expect(text).toContain("Player 2's turn."), 20_000);
    input.end("c 88\n");
    await playing;
    expect(text).toContain("Player 2 plays C on 88");
  });

  it.each([
    [true, true, "xterm", true],
    [false, true, "xterm", false],
    [true, false, "xterm", false],
    [true, true, "dumb", false],
  ])(
    "with terminals for input %s and output %s, and TERM=%s, a screen is drawn: %s",
    (input, output, TERM, expected) => {
      expect(canDrawScreen({ input: { isTTY: input }, output: { isTTY: output }, env: { TERM } })).toBe(
        expected,
      );
    },
  );
});
