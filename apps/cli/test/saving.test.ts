import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, it } from "vitest";
import { User } from "./command.ts";

const PRACTICE = "practice --size 6 --seed 1";

describe("a saved game", () => {
  it.each(["SIGKILL", "SIGINT", "SIGTERM"])("goes on from the menu after %s", async (signal) => {
    const user = new User();
    const first = user.start(PRACTICE);
    first.type("a1", "d1");
    await first.sees("You fire at D1: hit");
    await first.kill(signal);

    const { code, output } = await user.run("", "continue 1", "d1", "d2");
    expect(code).toBe(0);
    expect(output).toMatch(/1\. +Practice +2 shots/);
    expect(output).toMatch(/already.*D1|D1.*already/);
    expect(output).toMatch(/You fire at D2: .*destroyer/);
  });

  it("is shared by two terminals, each of which sees the other's moves", async () => {
    const user = new User();
    const first = user.start(PRACTICE);
    await first.sees("Guess a cell.");
    const second = user.start("");
    second.type("continue 1", "a1");
    await first.sees("You fire at A1");
    first.type("b1");
    await second.sees("You fire at B1");
    await Promise.all([first.finish(), second.finish()]);
    expect((await user.run("")).output).toMatch(/1\. +Practice +2 shots/);
  });

  it("is kept by each of several terminals that start on an empty folder at once", async () => {
    const user = new User();
    const runs = await Promise.all(["a1", "a2", "a3"].map((cell) => user.run(PRACTICE, cell)));
    for (const { output } of runs) expect(output).not.toContain("cannot be saved");
    expect((await user.run("")).output.match(/Practice +1 shot/g)).toHaveLength(3);
  });

  it("is played on, with a notice, where there can be no data folder", async () => {
    const user = new User();
    user.write("data", "a file in the folder's place");
    const { code, output } = await user.run(PRACTICE, "d1");
    expect(code).toBe(0);
    expect(output).toContain("cannot be saved");
    expect(output).toContain("You fire at D1: hit");
  });

  it("goes on unranked from before shots that a full disk has lost", async () => {
    const user = new User();
    await user.run("battleship --size 6", "quickStart");
    const database = new DatabaseSync(join(user.folder, "data/gridplay.db"));
    database.exec("create trigger no_room before insert on commits begin select raise(fail, 'full'); end");
    expect((await user.run("", "continue 1", "a1")).output).toContain("cannot be saved");
    database.exec("drop trigger no_room");
    database.close();
    expect((await user.run("", "continue 1", "a1")).output).toMatch(/could not be saved.*You fire at a1/s);
    expect((await user.run("", "continue 1", "resign")).output).toMatch(
      /unranked: it had a return to an earlier save/,
    );
  });

  it("is never written over a file that is no database", async () => {
    const user = new User();
    mkdirSync(join(user.folder, "data"));
    user.write("data/gridplay.db", "my diary");
    expect((await user.run(PRACTICE, "d1")).output).toMatch(/cannot be saved.*gridplay\.db/);
    expect(readFileSync(join(user.folder, "data/gridplay.db"), "utf8")).toBe("my diary");
  });
});

describe("an exported game", () => {
  it.each([
    ["battleship --size 6 --opponent expert --seed 1", ["quickStart", "a1", "c3", "resign"], /Luck: /],
    ["myscrabble --opponent hard --no-rack --seed 1", ["e 44", "s 45", "quit"], /no luck of the draw/],
  ])("of %s is reviewed by someone else", async (args, lines, summary) => {
    const [player, friend] = [new User(), new User()];
    await player.run(args, ...lines, "export game.json");
    const record = readFileSync(join(player.folder, "game.json"), "utf8");
    friend.write("game.json", record);
    expect(await friend.run("review game.json")).toMatchObject({
      code: 0,
      output: expect.stringMatching(summary),
    });

    friend.write("cut.json", record.slice(0, -40));
    expect(await friend.run("review cut.json")).toMatchObject({
      code: 2,
      errors: expect.stringMatching(/"cut\.json" .*damaged/),
    });
  });
});
