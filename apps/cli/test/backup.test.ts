import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { User } from "./command.ts";
import { sharedServer } from "./server-set-up.ts";

const { url } = await sharedServer();

describe("a backup", () => {
  it("takes a player's games and their seat on a server to another machine, unless a token is broken", async () => {
    const [old, fresh] = [new User(), new User()];
    await Promise.all([old.run("practice", "a1"), old.run(`myscrabble --server ${url}`)]);
    expect((await old.run("backup all.json")).output).toMatch(
      /1 game and your token for 1 server\.\nKeep this file private/,
    );
    if (process.platform !== "win32") expect(statSync(join(old.folder, "all.json")).mode & 0o777).toBe(0o600);

    fresh.write("broken.json", old.read("all.json").replace(url, "two words"));
    expect(await fresh.refusal("restore broken.json")).toContain("is damaged");
    fresh.write("all.json", old.read("all.json"));
    expect((await fresh.run("restore all.json")).output).toContain(
      "Added 1 game and your token for 1 server.",
    );
    const { output: menu } = await fresh.run("");
    expect(menu).toMatch(/Practice +1 shot/);
    expect(menu).toMatch(/MyScrabble.*127\.0\.0\.1/);
  });

  it("is the server's with --server, before or after the command, and is restored only once", async () => {
    const [old, fresh] = [new User(), new User()];
    expect(await old.refusal(`backup none.json --server ${url}`)).toContain("You have not played on");
    await old.run(`battleship --opponent easy --server ${url}`, "quickStart", "resign");
    expect((await old.run(`--server ${url} backup all.json`)).output).toContain(
      "holds 1 game, your progress",
    );

    fresh.write("all.json", old.read("all.json"));
    expect((await fresh.run(`restore all.json --server ${url}`)).output).toContain("Added 1 game");
    expect((await fresh.run(`--server ${url} restore all.json`)).output).toBe(
      "All of this backup is here already.\n",
    );
    expect((await fresh.run("restore all.json")).output).toContain("Added 1 game");
  });

  it("is written over nothing but an earlier backup, and only when asked", async () => {
    const user = new User();
    user.write("diary.txt", "my diary");
    await user.run("backup all.json");
    expect(await user.refusal("backup diary.txt")).toContain("exists already");
    expect(await user.refusal("backup diary.txt --replace")).toContain("only replaces an earlier backup");
    await user.run("practice", "a1");
    expect((await user.run("backup all.json --replace")).output).toContain("holds 1 game");
    expect(JSON.parse(user.read("all.json")).games).toHaveLength(1);
    expect(user.read("diary.txt")).toBe("my diary");
    expect(readdirSync(user.folder).sort()).toEqual(["all.json", "data", "diary.txt"]);
  });

  it("is not made of a database that cannot be opened", async () => {
    const user = new User();
    user.write("data", "a file in the folder's place");
    const { code } = await user.run("backup all.json");
    expect([code, readdirSync(user.folder)]).toEqual([1, ["data"]]);
  });
});
