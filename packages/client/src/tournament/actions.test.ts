import { expect, it } from "vitest";
import { tournamentActions } from "./actions.ts";

const [ANN, BO] = ["Ann", "Bo"].map((name) => ({ name, status: "in" }));
const GAME = { round: 1, board: 2, names: ["Ann", "Bo"], status: "playing" };
const ORGANISER = { name: null, organiser: true };
const PLAYER = { name: "Ann", organiser: false };

function actionsOf(phase, you, standings = [ANN, BO], more = {}) {
  const stage = { format: "round-robin", round: 1, rounds: 3, ...more };
  const actions = tournamentActions({
    tournament: { ...stage, phase, you, standings, settings: { game: "myscrabble" } },
  });
  const { game = phase === "playing" ? GAME : {} } = more;
  return { ...actions, rename: actions.rename(BO), remove: actions.remove(BO), decide: actions.decide(game) };
}

it.each([
  ["waiting", ORGANISER, "start addComputer join handover end deletion rename remove"],
  ["waiting", PLAYER, "handover leave"],
  ["waiting", undefined, "join"],
  ["waiting", { removed: true }, ""],
  ["playing", ORGANISER, "handover pause end deletion rename remove decide"],
  [
    "playing",
    ORGANISER,
    "handover resume end deletion allow rename remove decide",
    { paused: true, removed: ["Cy"] },
  ],
  ["playing", PLAYER, "handover leave"],
  ["playing", PLAYER, "comeBack handover leave", { status: "away" }],
  ["playing", PLAYER, "comeBack", { status: "left" }],
  ["playing", PLAYER, "", { status: "left", round: 3 }],
  ["playing", undefined, ""],
  ["playing", undefined, "join", { format: "swiss" }],
  ["playing", undefined, "", { format: "swiss", round: 3 }],
  ["ended", { ...PLAYER, organiser: true }, "deletion rename"],
])("offers in a tournament that is %s, to %j: %s", (phase, you, names, more = {}) => {
  const standings = [{ ...ANN, status: more.status ?? "in" }, BO];
  const offered = Object.entries(actionsOf(phase, you, standings, more)).filter(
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

it("says what leaving and a removal cost, before the start and after it", () => {
  const costs = (phase) =>
    [actionsOf(phase, PLAYER).leave, actionsOf(phase, ORGANISER).remove].map(
      ({ confirm }) => confirm?.consequence,
    );
  expect(costs("waiting")).toEqual([undefined, "They cannot join again unless you allow it."]);
  expect(costs("playing")).toEqual([
    expect.stringMatching(/lose any game.*can come back/),
    expect.stringMatching(/lose any game.*come last/),
  ]);
});

it("offers the other results in place of a decided one, after the end too", () => {
  const game = { ...GAME, status: "won", winner: 0, decided: true };
  const { decide } = actionsOf("ended", ORGANISER, undefined, { game });
  expect(decide.map(({ label, confirm }) => `${confirm.label}: ${label}`)).toEqual([
    "Correct: Bo wins",
    "Correct: A draw",
  ]);
});

it("offers each result for a stuck game", () => {
  expect(actionsOf("playing", ORGANISER).decide.map(({ label, result }) => `${label}: ${result}`)).toEqual([
    "Ann wins: Ann beat Bo",
    "Bo wins: Bo beat Ann",
    "A draw: Ann and Bo drew",
  ]);
});
