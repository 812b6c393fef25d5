import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

const LAUNCHER = fileURLToPath(new URL("../../../scripts/launch.mjs", import.meta.url));

/** What the launcher says, given no task, on a Node that claims this version. */
function launchOn(version) {
  const claim = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
  return spawnSync(process.execPath, ["--import", claim, LAUNCHER], { encoding: "utf8" }).stderr;
}

it.each(["18.20.4", "20.18.3", "21.7.3", "22.0.0", "22.11.0"])("refuses Node %s at once", (version) => {
  expect(launchOn(version)).toBe(
    `Gridplay needs Node 20.19 or a later 20, or 22.12 or later; this is ${version}.\n`,
  );
});

it.each(["20.19.0", "22.12.0", "24.0.0"])("accepts Node %s", (version) => {
  expect(launchOn(version)).toContain("Give one of these tasks");
});
