import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, it } from "vitest";
import { User } from "./command.ts";

const PRACTICE = "practice --size 6 --seed 1";

describe("a saved game", () => {
  it("goes on from the menu after SIGKILL, SIGINT and SIGTERM", async () => {
    const user = new User();
    const shootUntil = async (signal, args, ...lines) => {
      const run = user.start(args);
      run.type(...lines);
      await run.sees("You fire at");
      await run.kill(signal);
    };
    await shootUntil("SIGKILL", PRACTICE, "d1");
    await shootUntil("SIGINT", "", "continue 1", "a1");
    await shootUntil("SIGTERM", "", "continue 1", "a2");

    const { code, output } = await user.run("", "continue 1", "d1", "d2");
    expect(code).toBe(0);
    expect(output).toMatch(/1\. +Practice +3 shots/);
    expect(output).toMatch(/already.*D1|D1.*already/);
    expect(output).toMatch(/You fire at D2: .*destroyer/);
  });

  it("is kept by each of two terminals that start on an empty folder at once", async () => {
    const user = new User();
    const runs = await Promise.all(["a1", "a2"].map((cell) => user.run(PRACTICE, cell)));
    for (const { output } of runs) expect(output).not.toContain("cannot be saved");
    expect((await user.run("")).output.match(/Practice +1 shot/g)).toHaveLength(2);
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
  });

  it("goes on unranked from before shots that a full disk has lost", async () => {
    const user = new User();
    await user.run("battleship --size 6", "quickStart");
    const database = new DatabaseSync(join(user.folder, "data/gridplay.db"));
    database.exec("create trigger no_room before insert on commits begin select raise(fail, 'full'); end");
    expect((await user.run("", "continue 1", "a1")).output).toContain("cannot be saved");
    database.exec("drop trigger no_room");
    database.close();
    expect((await user.run("", "continue 1", "a1", "resign")).output).toMatch(
      /could not be saved.*You fire at a1.*unranked: it had a return to an earlier save/s,
    );
  });

  it("is played on with a notice, and never written over a file that is no database", async () => {
    const user = new User();
    mkdirSync(join(user.folder, "data"));
    user.write("data/gridplay.db", "my diary");
    const { code, output } = await user.run(PRACTICE, "d1");
    expect(code).toBe(0);
    expect(output).toMatch(/cannot be saved.*gridplay\.db[^$]*You fire at D1: hit/);
    expect(user.read("data/gridplay.db")).toBe("my diary");
  });
});

describe("where SQLite's binary cannot be loaded", () => {
  const NO_BINARIES = { NODE_OPTIONS: "--no-addons" };

  it("a game is played unsaved, with a notice", async () => {
    const { code, output } = await new User(NO_BINARIES).run(PRACTICE, "d1");
    expect(code).toBe(0);
    expect(output).toMatch(/cannot be saved.*SQLite cannot be loaded[^$]*You fire at D1: hit/);
  });

  it("a server says so and exits", async () => {
    expect(await new User(NO_BINARIES).run("serve --port 0")).toMatchObject({
      code: 1,
      errors: expect.stringMatching(/^error: SQLite cannot be loaded/),
    });
  });
});
