import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { available } from "../../../scripts/available.ts";
import { isInstalled, newHome, runProgram } from "./server-set-up.ts";

const GUIDE = fileURLToPath(new URL("../../../docs/api.md", import.meta.url));
const guide = readFileSync(GUIDE, "utf8");
const GUIDE_URL = "http://127.0.0.1:4747";

/** A command of a console block, and the lines of its answer. */
const EXCHANGE = /^\$ (.*)\n(?:(?!\$ |```).*\n)*/gm;
/** What differs from run to run, and the reader is told to copy from the first answer. */
const TOKEN_AND_ID = /"token":"(.+?)","id":"(.+?)"/;

function replaceEach(text, from, to) {
  return from.reduce((replaced, value, index) => replaced.replaceAll(value, to[index]), text);
}

describe.runIf(available("curl and bash", isInstalled("curl") && isInstalled("bash")))(
  "the guide's game",
  () => {
    it("has the real server's answers; `vitest run server-guide -u` captures them anew", async () => {
      const { url } = await newHome().serve();
      const shown = [GUIDE_URL, ...TOKEN_AND_ID.exec(guide).slice(1)];
      const real = [url, ...shown.slice(1)];
      // The commands that print nothing are those that set up the shell, so each later one is run after them.
      const setUp = [];
      const answers = [];
      for (const [, command] of guide.matchAll(EXCHANGE)) {
        const answer = await runProgram(
          "bash",
          "-ec",
          replaceEach([...setUp, command].join("\n"), shown, real),
        );
        if (answer === "") setUp.push(command);
        real.splice(1, 2, ...(TOKEN_AND_ID.exec(answer) ?? real).slice(1));
        answers.push(replaceEach(answer, real, shown));
      }
      expect(answers.join("")).toMatch(/You win/);
      const captured = guide.replace(EXCHANGE, (_, command) => `$ ${command}\n${answers.shift()}`);
      await expect(captured).toMatchFileSnapshot(GUIDE);
    });
  },
);
