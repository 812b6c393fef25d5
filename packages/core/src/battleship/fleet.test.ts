import { expect, it } from "vitest";
import { refusal } from "../testing.ts";
import { fleetOf, parseShip, SHIP_NAMES, shipLetter } from "./fleet.ts";

const STANDARD = { rules: "standard", size: 10 };
const spelt = (settings) =>
  fleetOf(settings)
    .map(({ ship, length }) => shipLetter(ship) + length)
    .join(" ");

it.each([
  [6, "A5 D3 C2"],
  [7, "A5 D3 C2 C2"],
  [8, "A5 D3 D3 C2 C2 C2"],
  [9, "A5 D3 D3 C2 C2 C2 C2"],
  [10, "A5 D3 D3 C2 C2 C2 C2 C2"],
])("has at size %i the standard fleet %s, and the classic one of each", (size, fleet) => {
  expect(spelt({ rules: "standard", size })).toBe(fleet);
  expect(spelt({ rules: "classic", size })).toBe("A5 B4 C3 S3 D2");
});

it("gives every type of ship its own letter", () => {
  expect(new Set(SHIP_NAMES.map(shipLetter)).size).toBe(5);
});

it.each(["aircraft carrier", " Aircraft   CARRIER ", "carrier"])(
  "reads %j as the aircraft carrier",
  (text) => {
    expect(parseShip(text, STANDARD).value).toEqual({ ship: "aircraft carrier", length: 5 });
  },
);

it.each([
  ["destoyer", "Did you mean destroyer?"],
  ["carier", "Did you mean carrier?"],
  ["submarine", 'no "submarine". Its ships are aircraft carrier, destroyer and cruiser.'],
])("helps with the unknown ship %s", (text, words) => {
  expect(parseShip(text, STANDARD)).toEqual(refusal("unknown-ship", words));
});
