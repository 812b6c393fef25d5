import type { Setting } from "@gridplay/core";
import * as z from "zod/mini";
import { boardSchema, seed, textPair } from "./parts.ts";

/* The schemas of settings, made from their descriptions in core. */

type Table = Readonly<Record<string, Setting>>;

function requestSchemaOf(setting: Setting): z.ZodMiniType {
  switch (setting.kind) {
    case "choice": {
      const values = [...setting.values, ...(setting.imposed ?? [])];
      return values.every((value) => typeof value === "string") ? z.enum(values) : z.literal(values);
    }
    case "switch":
      return z.boolean();
    case "seconds":
      return z.nullable(z.int().check(z.gte(setting.least), z.lte(setting.most)));
    case "board":
      return z.nullable(z.readonly(z.array(z.string())));
    case "names":
      return z.readonly(z.array(z.string()).check(z.maxLength(2)));
    case "date":
      return z.nullable(z.string());
    case "seed":
      return z.union([seed, z.int()], {
        error: "must be a whole number or a text.",
      });
  }
}

function savedSchemaOf(setting: Setting): z.ZodMiniType {
  if (setting.kind === "board") return z.nullable(boardSchema);
  return setting.kind === "names" ? textPair : requestSchemaOf(setting);
}

function shapeOf<Shape>(table: Table, schemaOf: (setting: Setting) => z.ZodMiniType): Shape {
  return Object.fromEntries(Object.entries(table).map(([key, setting]) => [key, schemaOf(setting)])) as Shape;
}

/** The fields of a request that may give any of these settings. */
export function requestShape<Options>(table: Table): {
  [Key in keyof Options]-?: z.ZodMiniOptional<z.ZodMiniType<Options[Key]>>;
} {
  return shapeOf(table, (setting) => z.optional(requestSchemaOf(setting)));
}

/** The fields that these settings have in a save or an answer. */
export function savedShape<Settings>(table: Table): {
  [Key in keyof Settings]: z.ZodMiniType<Settings[Key]>;
} {
  return shapeOf(table, savedSchemaOf);
}

/** The schema of a game's settings, as its events and views have them. */
export function settingsSchema<Settings extends { readonly seeded: boolean }>(table: Table) {
  return z.object({ ...savedShape<Omit<Settings, "seeded">>(table), seeded: z.boolean() });
}

function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null;
}

/** Something saved, whose `settings` now include those that did not exist then, at their defaults. */
export function withNewSettings(saved: unknown, table: Table): unknown {
  if (!isObject(saved) || !isObject(saved.settings)) return saved;
  const defaults = Object.entries(table).map(([key, setting]) => [key, setting.default]);
  return { ...saved, settings: { ...Object.fromEntries(defaults), ...saved.settings } };
}

/** What any new game may be given besides its settings. */
export interface Seeded {
  readonly seed?: string | number;
}
