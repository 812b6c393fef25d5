import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadBuiltIn } from "@gridplay/dictionary/node";
import { describe, expect, it } from "vitest";
import { User } from "./command.ts";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

/** Lays out what npm would install, far from the repository's other libraries, and gives the command's path. */
function install(folder) {
  const product = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const path of ["package.json", ...product.files])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  for (const name of Object.keys({ ...product.dependencies, ...product.optionalDependencies })) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(ROOT, "node_modules", name)), link, "junction");
  }
  return join(folder, product.bin.gridplay);
}

describe("the built package", () => {
  it("saves, thinks and explains words with only what it declares, from the words that it was made of", async () => {
    const user = new User({ NODE_PATH: "" }, install(new User().folder));
    const lines = ["e 44", "define boat", "quit", "export game.json"];
    const { code, output, errors } = await user.run(
      "myscrabble --opponent hard --no-rack --seed 1",
      ...lines,
    );
    expect({ code, errors }).toEqual({ code: 0, errors: "" });
    expect(output).not.toContain("cannot be saved");
    expect(output).toMatch(/Computer.* [1-8]{2}[^$]*vessel/);
    expect(user.read("game.json")).toContain(`"${(await loadBuiltIn()).id}"`);
  });

  it("has the licence's text for the libraries whose code is in it", () => {
    const notices = readFileSync(new URL("../dist/LICENSES.txt", import.meta.url), "utf8").split(/^## /m);
    for (const name of ["blessed", "commander", "express", "pg", "zod"])
      expect(
        notices.find((notice) => notice.startsWith(`${name} `)),
        name,
      ).toMatch(/Copyright[^$]*Permission is hereby granted/);
  });
});
