import { expect, it } from "vitest";
import { GAMES, rulesOf } from "./games.ts";

const typesOf = (schemas) => schemas.map(({ shape }) => shape.type.def.values[0]);

it.each(GAMES)("%s has a schema for each of its events", (game) => {
  expect(typesOf(rulesOf(game).schemas.events)).toEqual(Object.keys(rulesOf(game).events));
});

it.each(["moves", "events"])("no two games give one type to their %s", (part) => {
  const types = GAMES.flatMap((game) => typesOf(rulesOf(game).schemas[part]));
  expect(types).toEqual([...new Set(types)]);
});

it.each(GAMES)("%s refuses a seed against a friend", (game) => {
  const created = rulesOf(game).create(
    { opponent: "friend" },
    { seed: "1", seeded: true },
    { id: "", name: "" },
  );
  expect(created.message).toContain("seed would give secrets away");
});
