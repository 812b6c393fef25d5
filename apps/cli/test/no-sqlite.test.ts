import { describe, expect, it } from "vitest";
import { User } from "./command.ts";

describe("where SQLite's binary cannot be loaded", () => {
  const NO_BINARIES = { NODE_OPTIONS: "--no-addons" };

  it("the help is shown", async () => {
    expect(await new User(NO_BINARIES).run("--help")).toMatchObject({ code: 0, errors: "" });
  });

  it("a game is played unsaved, with a notice", async () => {
    const { code, output } = await new User(NO_BINARIES).run("practice --size 6 --seed 1", "d1");
    expect(code).toBe(0);
    expect(output).toMatch(/cannot be saved.*SQLite cannot be loaded/);
    expect(output).toContain("You fire at D1: hit");
  });

  it("a server says so and exits", async () => {
    const outcome = await new User(NO_BINARIES).run("serve --port 0");
    expect(outcome).toMatchObject({
      code: 1,
      errors: expect.stringMatching(/^error: SQLite cannot be loaded/),
    });
  });
});
