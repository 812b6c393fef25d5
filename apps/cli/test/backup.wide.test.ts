import { expect, it } from "vitest";
import { User } from "./command.ts";

it("a restore lists both versions of a game that was played on in two places, and says which came with it", async () => {
  const [desk, laptop] = [new User(), new User()];
  const carry = async () => {
    await desk.run("backup all.json --replace");
    laptop.write("all.json", desk.read("all.json"));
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
