import type { Move } from "@gridplay/core";
import * as z from "zod/mini";
import { versionedMove } from "../schemas.ts";
import { COMPONENTS } from "./components.ts";
import { MOVE_DESCRIPTIONS } from "./moves.ts";
import type { Schema } from "./types.ts";

const NAMES = new Map<unknown, string>(Object.entries(COMPONENTS).map(([name, [schema]]) => [schema, name]));

/** Where the document keeps its named schemas. */
export const SCHEMAS_AT = "#/components/schemas/";

/** Takes out what zod says of JavaScript alone, which would mislead a reader or a client generator. */
function tidy(json: z.core.JSONSchema.BaseSchema): void {
  delete json.readOnly;
  if (json.minimum === Number.MIN_SAFE_INTEGER) delete json.minimum;
  if (json.maximum === Number.MAX_SAFE_INTEGER) delete json.maximum;
  if (json.type === "number" && json.enum?.every(Number.isInteger)) json.type = "integer";
  // Every tuple here is a pair of one type. As a tuple, generated clients cannot match it with their own answers.
  if (json.prefixItems === undefined) return;
  const { length, 0: items } = json.prefixItems;
  Object.assign(json, { items, minItems: length, maxItems: length });
  delete json.prefixItems;
}

function refer(json: z.core.JSONSchema.BaseSchema, name: string): void {
  for (const key of Object.keys(json)) delete json[key];
  json.$ref = SCHEMAS_AT + name;
}

/** A schema written out in full, with the named ones inside it as references. */
function expand(schema: z.ZodMiniType): Schema {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, {
    metadata: z.registry(),
    override({ zodSchema, jsonSchema }) {
      const name = (zodSchema as unknown) === schema ? undefined : NAMES.get(zodSchema);
      if (name === undefined) tidy(jsonSchema);
      else refer(jsonSchema, name);
    },
  });
  return json as Schema;
}

/** A zod schema as the document has it. */
export function jsonSchemaOf(schema: z.ZodMiniType): Schema {
  const name = NAMES.get(schema);
  return name === undefined ? expand(schema) : { $ref: SCHEMAS_AT + name };
}

/** The named schemas, with their descriptions. */
export function namedSchemas(): Record<string, Schema> {
  const named = Object.entries(COMPONENTS).map(([name, [schema, description, notes = {}]]) => {
    const json = expand(schema);
    for (const { properties = {} } of json.oneOf ?? [json]) {
      for (const [field, property] of Object.entries(properties)) property.description = notes[field];
    }
    for (const move of schema === versionedMove ? (json.oneOf ?? []) : [])
      move.description = MOVE_DESCRIPTIONS[move.properties?.type?.const as Move["type"]];
    return [name, { description, ...json }];
  });
  return Object.fromEntries(named);
}
