import { expect, it } from "vitest";
import { newGameForm } from "./forms.ts";

const formOf = (game, texts = {}, canInvite = true) =>
  newGameForm(game, { text: (key) => texts[key], canInvite });
const keysOf = ({ fields }) => fields.map(({ key }) => key).join(" ");

it.each([
  ["battleship", {}, "opponent rules size map letters touch open seed"],
  ["battleship", { opponent: "friend" }, "opponent rules size map letters touch clock name"],
  ["myscrabble", {}, "opponent rules rack vocabulary name board seed"],
  ["myscrabble", { opponent: "hotseat" }, "opponent rules rack vocabulary name second board seed"],
  ["myscrabble", { opponent: "friend" }, "opponent rules rack vocabulary clock name board"],
])("%s with %j offers %s", (game, texts, keys) => {
  expect(keysOf(formOf(game, texts))).toBe(keys);
});

it("leaves out of the request what it no longer offers", () => {
  const texts = { opponent: "friend", size: "7", open: "true", seed: "5", name: " Ann " };
  expect(formOf("battleship", texts).request).toEqual({
    game: "battleship",
    opponent: "friend",
    clock: 259_200,
    rules: "standard",
    size: 7,
    map: "square",
    letters: "rows",
    touch: true,
    names: ["Ann"],
  });
});

it("lets racks follow the opponent until they are chosen", () => {
  const rackOf = (texts) => formOf("myscrabble", texts).request.rack;
  expect(
    [{ opponent: "hotseat" }, { opponent: "hard" }, { opponent: "hard", rack: "false" }].map(rackOf),
  ).toEqual([false, true, false]);
});

it("falls back on its start for a value that is not on offer", () => {
  const { request } = formOf("myscrabble", { opponent: "friend" }, false);
  expect(request).toMatchObject({ opponent: "normal", rules: "double" });
});

it("starts at everyday words, and at racks against a friend but not at one screen", () => {
  expect(formOf("myscrabble", { opponent: "friend" }).request).toMatchObject({
    rack: true,
    vocabulary: "everyday",
  });
  expect(formOf("myscrabble", { opponent: "hotseat", vocabulary: "full" }).request).toMatchObject({
    rack: false,
    vocabulary: "full",
  });
});

it.each([
  [undefined, 259_200],
  ["60", 60],
  ["none", undefined],
])("gives a friend's game with the clock at %s a clock of %s seconds", (clock, seconds) => {
  const { request, fields } = formOf("myscrabble", { opponent: "friend", clock });
  expect(request.clock).toBe(seconds);
  const labels = fields.find(({ key }) => key === "clock").choices.map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(["none", "1 minute", "3 days"]));
});

it.each([
  [{ opponent: "easy" }, { rules: "double", rack: true }],
  [{ opponent: "friend" }, { rules: "double", rack: true }],
  [{ opponent: "hotseat" }, { rules: "original", rack: false }],
  [
    { opponent: "hotseat", rules: "double" },
    { rules: "double", rack: true },
  ],
])("starts a word game with %j at %j", (texts, settings) => {
  expect(formOf("myscrabble", texts).request).toMatchObject(settings);
});
