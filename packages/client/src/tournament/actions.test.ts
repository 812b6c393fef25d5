import { expect, it } from "vitest";
import { tournamentActions } from "./actions.ts";

const [ANN, BO] = ["Ann", "Bo"].map((name) => ({ name, status: "in" }));
const GAME = { round: 1, board: 2, names: ["Ann", "Bo"], status: "playing" };
const ORGANISER = { name: null, organiser: true };
const PLAYER = { name: "Ann", organiser: false };

function actionsOf(phase, you, standings = [ANN, BO]) {
  const actions = tournamentActions({
    tournament: { phase, you, standings, settings: { game: "myscrabble" } },
  });
  return { ...actions, remove: actions.remove(BO), decide: actions.decide(phase === "playing" ? GAME : {}) };
}

it.each([
  ["waiting", ORGANISER, "start addComputer join handover end remove"],
  ["waiting", PLAYER, "handover leave"],
  ["waiting", undefined, "join"],
  ["playing", ORGANISER, "handover end remove decide"],
  ["playing", PLAYER, "handover leave"],
  ["playing", undefined, ""],
  ["ended", { ...PLAYER, organiser: true }, ""],
])("offers in a tournament that is %s, to %j: %s", (phase, you, names) => {
  const offered = Object.entries(actionsOf(phase, you)).filter(
    ([, action]) => [action ?? []].flat().length > 0,
  );
  expect(offered.map(([name]) => name).join(" ")).toBe(names);
});

it("asks before the start, which it refuses with too few players", () => {
  expect(actionsOf("waiting", ORGANISER).start).toMatchObject({
    confirm: { question: "Start with 2 players?" },
    refusal: undefined,
  });
  expect(actionsOf("waiting", ORGANISER, [ANN]).start.refusal).toContain("It takes 2 players");
});

it.each([
  ["remove", ORGANISER],
  ["leave", PLAYER],
])("warns before %s only once there is no way back", (name, you) => {
  expect(actionsOf("waiting", you)[name].confirm).toBeUndefined();
  expect(actionsOf("playing", you)[name].confirm.consequence).toMatch(/lose any game/);
});

it("offers each result for a stuck game", () => {
  expect(actionsOf("playing", ORGANISER).decide.map(({ label, result }) => `${label}: ${result}`)).toEqual([
    "Ann wins: Ann beat Bo",
    "Bo wins: Bo beat Ann",
    "A draw: Ann and Bo drew",
  ]);
});
