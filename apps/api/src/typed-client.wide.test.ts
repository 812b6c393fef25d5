import { execFile } from "node:child_process";
import { copyFile, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import openapiTS, { astToString } from "openapi-typescript";
import { expect, it, onTestFinished } from "vitest";
import { testServer } from "./testing/server.ts";

const PROGRAM = fileURLToPath(new URL("../typed-client/play.ts", import.meta.url));
const TSC = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin", "tsc");
const COMPILER_OPTIONS = {
  strict: true,
  module: "nodenext",
  target: "es2022",
  types: ["node"],
  skipLibCheck: true,
};

it("a client made by openapi-typescript and openapi-fetch compiles under strict with no cast, and plays a game", async () => {
  const { url } = await testServer();
  // Inside the package, where the program finds its library.
  const folder = await mkdtemp(fileURLToPath(new URL("../typed-client/built-", import.meta.url)));
  onTestFinished(() => rm(folder, { recursive: true }));
  const node = (...args) =>
    promisify(execFile)(process.execPath, args, { cwd: folder }).then(
      ({ stdout }) => stdout,
      ({ stdout, stderr }) => `failed: ${stdout}${stderr}`,
    );

  const document = await (await fetch(`${url}/openapi.json`)).json();
  await writeFile(join(folder, "gridplay.d.ts"), astToString(await openapiTS(document)));
  await writeFile(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions: COMPILER_OPTIONS }));
  await copyFile(PROGRAM, join(folder, "play.ts"));
  expect(await readFile(PROGRAM, "utf8")).not.toMatch(/\bas\b|\bany\b|@ts-/);
  expect(await node(TSC)).toBe("");
  const server = new URL(document.servers[0].url, `${url}/openapi.json`);
  expect(await node("play.js", server.href)).toMatch(/^(Ada|Computer) won after \d\d shots\.\n$/);
});
