import * as z from "zod/mini";

/*
 * A shape on the wire or in a save is said once, as a schema. Its type is inferred with `Infer`, and the OpenAPI
 * document takes its name and its descriptions from zod's registry. Descriptions are Markdown, for the API's users.
 */

type DeepReadonly<T> = { readonly [Key in keyof T]: DeepReadonly<T[Key]> };

/** The type of a schema, read-only throughout. Declared as `interface X extends Infer<…> {}`, it keeps its name in errors. */
export type Infer<Schema extends z.core.$ZodType> = DeepReadonly<z.output<Schema>>;

/** A field's schema with its description. It is a copy, so other fields can describe the same schema in other words. */
export function doc<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  const copy = schema.clone();
  z.globalRegistry.add(copy, { description });
  return copy;
}

/** Makes a schema a component of the OpenAPI document, under this name. */
export function named<Schema extends z.ZodMiniType>(
  name: string,
  description: string,
  schema: Schema,
): Schema {
  z.globalRegistry.add(schema, { id: name, description });
  return schema;
}

/** A {@link named} object with these fields. */
export function namedObject<Fields extends z.core.$ZodLooseShape>(
  name: string,
  description: string,
  fields: Fields,
): z.ZodMiniObject<z.core.util.Writeable<Fields>> {
  return named(name, description, z.object(fields));
}
