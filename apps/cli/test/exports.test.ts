import { expect, it } from "vitest";
import released from "./fixtures/exports-1.0.0.json" with { type: "json" };

it.each(Object.entries(released))(
  "%s exports the names that it has kept since version 1.0.0",
  async (entry, names) => {
    const exported = await import(entry);
    expect(names.split(" ").filter((name) => !(name in exported))).toEqual([]);
  },
);
