import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { User } from "./command.ts";

const read = ({ folder }, name) => readFileSync(join(folder, name), "utf8");

describe("a backup", () => {
  it("takes a player's games and their seat on a server to another machine, and only once", async () => {
    const server = await new User().start("serve --port 0").sees(/http:\/\/127\.0\.0\.1:\d+/);
    const [old, fresh] = [new User(), new User()];
    await Promise.all([old.run("practice", "a1"), old.run(`myscrabble --server ${server}`)]);
    expect((await old.run("backup all.json")).output).toMatch(
      /1 game and your token for 1 server\.\nKeep this file private/,
    );
    if (process.platform !== "win32") expect(statSync(join(old.folder, "all.json")).mode & 0o777).toBe(0o600);

    fresh.write("all.json", read(old, "all.json"));
    expect((await fresh.run("restore all.json")).output).toContain(
      "Added 1 game and your token for 1 server.",
    );
    const [again, menu] = await Promise.all([fresh.run("restore all.json"), fresh.run("")]);
    expect(again.output).toBe("All of this backup is here already.\n");
    expect(menu.output).toMatch(/Practice +1 shot/);
    expect(menu.output).toMatch(/MyScrabble.*127\.0\.0\.1/);
  });

  it("is the server's with --server, before or after the command, and restores on another", async () => {
    const serve = () => new User().start("serve --port 0").sees(/http:\/\/127\.0\.0\.1:\d+/);
    const [[first, second], user] = [await Promise.all([serve(), serve()]), new User()];
    expect((await user.run(`backup none.json --server ${first}`)).errors).toContain("You have not played on");
    await user.run("practice", "a1");
    await user.run(`battleship --server ${first}`, "quickStart", "resign");
    expect((await user.run(`--server ${first} backup all.json`)).output).toContain(
      "holds 1 game, your progress",
    );
    expect((await user.run(`restore all.json --server ${second}`)).output).toContain("Added 1 game");
    expect((await user.run(`--server ${second} restore all.json`)).output).toContain("here already");
    expect((await user.run("restore all.json")).output).toContain("Added 1 game");
  });

  it("lists both versions of a game that was played on in two places, and says which came with it", async () => {
    const [desk, laptop] = [new User(), new User()];
    const carry = async () => {
      await desk.run("backup all.json --replace");
      laptop.write("all.json", read(desk, "all.json"));
      return (await laptop.run("restore all.json")).output;
    };
    await desk.run("practice");
    await carry();
    await Promise.all([desk.run("", "continue 1", "a1"), laptop.run("", "continue 1", "b2")]);
    expect(await carry()).toContain("both versions");
    expect((await laptop.run("")).output.match(/1 shot(, from a backup)?/g).sort()).toEqual([
      "1 shot",
      "1 shot, from a backup",
    ]);
  });

  it("is written over nothing but an earlier backup, and only when asked", async () => {
    const user = new User();
    user.write("diary.txt", "my diary");
    const [, ...refusals] = await Promise.all(
      ["all.json", "diary.txt", "diary.txt --replace"].map((args) => user.run(`backup ${args}`)),
    );
    expect(refusals).toMatchObject([
      { code: 2, errors: expect.stringContaining("exists already") },
      { code: 2, errors: expect.stringContaining("only replaces an earlier backup") },
    ]);
    await user.run("practice", "a1");
    expect((await user.run("backup all.json --replace")).output).toContain("holds 1 game");
    expect(JSON.parse(read(user, "all.json")).games).toHaveLength(1);
    expect(read(user, "diary.txt")).toBe("my diary");
    expect(readdirSync(user.folder).sort()).toEqual(["all.json", "data", "diary.txt"]);
  });

  it("is not made of a database that cannot be opened, nor restored with a broken token", async () => {
    const [broken, user] = [new User(), new User()];
    broken.write("data", "a file in the folder's place");
    const [refused] = await Promise.all([broken.run("backup all.json"), user.run("backup all.json")]);
    expect([refused.code, readdirSync(broken.folder)]).toEqual([1, ["data"]]);
    user.write(
      "all.json",
      JSON.stringify({ ...JSON.parse(read(user, "all.json")), servers: { "two words": "t" } }),
    );
    expect(await user.run("restore all.json")).toMatchObject({
      code: 2,
      errors: expect.stringContaining("is damaged"),
    });
  });
});
