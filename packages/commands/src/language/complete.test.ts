import { createBattleship, replay, unwrap, viewOf } from "@gridplay/core";
import { expect, it } from "vitest";
import { completeLine } from "./complete.ts";

const view = viewOf(replay(unwrap(createBattleship({}, { seed: "1", seeded: true }))), 0);

it.each([
  ["qu", "quickStart ", []],
  ["SH", "shuffle ", []],
  ["li", "list", ["list", "listTags"]],
  ["put ", "put ", ["n/", "c/", "r/", "t/"]],
  ["put n/a", "put n/aircraft carrier ", []],
  ["put n/aircraft c", "put n/aircraft carrier ", []],
  ["put n/cruiser c/a1 ", "put n/cruiser c/a1 ", ["r/", "t/"]],
  ["put n/cruiser c/a1 r/V", "put n/cruiser c/a1 r/vertical ", []],
  ["init 8 op", "init 8 opponent/", []],
  ["init 8 opponent/e", "init 8 opponent/e", ["easy", "expert"]],
  ["stats h", "stats highscore ", []],
  ["pattern i/load p/my", "pattern i/load p/My corner", ["My corner", "my corners"]],
  ["help pa", "help pattern ", []],
  ["nonsense x", "nonsense x", []],
])("completes %j to %j, offering %j", (typed, line, candidates) => {
  expect(completeLine(typed, view, ["My corner", "my corners"])).toEqual({ line, candidates });
});
