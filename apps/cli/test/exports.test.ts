import { expect, it } from "vitest";
import released from "./fixtures/exports-1.0.0.json" with { type: "json" };

it.each(Object.entries(released))("%s still exports all that version 1.0.0 did", async (entry, names) => {
  const exported = await import(entry);
  expect(names.split(" ").filter((name) => !(name in exported))).toEqual([]);
});
