import * as z from "zod/mini";

/*
 * A shape on the wire or in a save is said once, as a schema. Its type is inferred with `Infer`, and the OpenAPI
 * document takes its name and its descriptions from zod's registry. Descriptions are Markdown, for the API's users.
 */

type DeepReadonly<T> = { readonly [Key in keyof T]: DeepReadonly<T[Key]> };

/** The type of a schema, read-only throughout. Declared as `interface X extends Infer<…> {}`, it keeps its name in errors. */
export type Infer<Schema extends z.core.$ZodType> = DeepReadonly<z.output<Schema>>;

/** The shape of a game's id. */
export const GAME_ID = /^[0-9a-z]{20}$/;

/** A game's id. */
export const gameIdSchema = z.string().check(z.regex(GAME_ID));
/** A list of texts. */
export const textsSchema = z.array(z.string());
/** A moment as `toISOString` writes it. */
export const momentSchema = z.iso.datetime({ precision: 3 });
/** A count of shots or points. No game has this many. */
export const scoreSchema = between(0, 100_000);
/** A chance or a share, from 0 to 1. */
export const fractionSchema = z.number().check(z.gte(0), z.lte(1));
/** The seed of a game. */
export const seedSchema = textUpTo(100);
/** A field that is either true or left out. */
export const flagSchema = z.optional(z.literal(true));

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

/** One type of move. Its schema checks only the shape: the rules say better what is wrong with a cell or a letter. */
export function defineMove<Type extends string, Fields extends z.core.$ZodLooseShape>(
  type: Type,
  description: string,
  fields: Fields,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & Fields, z.core.$strict> {
  return z.strictObject({ type: doc(z.literal(type), description), ...fields });
}

/** One type of event. */
export function defineEvent<Type extends string, Fields extends z.core.$ZodLooseShape>(
  type: Type,
  description: string,
  fields: Fields,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & Fields> {
  return z.object({ type: doc(z.literal(type), description), ...fields });
}

/** A whole number from `least` to `most`. */
export function between(least: number, most: number): z.ZodMiniInt {
  return z.int().check(z.gte(least), z.lte(most));
}

/** A text of at most this many UTF-16 units. */
export function textUpTo(length: number): z.ZodMiniString<string> {
  return z.string().check(z.maxLength(length));
}

/** A list of at most this many items. */
export function listUpTo<Item extends z.ZodMiniType>(length: number, item: Item): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(length));
}

/** One of something for each seat. */
export function pairOf<Item extends z.ZodMiniType>(item: Item): z.ZodMiniTuple<[Item, Item], null> {
  return z.tuple([item, item]);
}
