import type * as z from "zod/mini";

/** A schema that the document names, what it is, and notes on its fields. The schemas carry no prose, since the page loads them. */
export type Component = readonly [
  schema: z.ZodMiniType,
  about: string,
  notes?: Readonly<Record<string, string>>,
];

/** The parts of JSON Schema that the document uses. */
export interface Schema {
  $ref?: string;
  description?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
}

/** A part of a path, or a field of a query. */
export interface Parameter {
  readonly name: string;
  readonly in: "path" | "query";
  readonly required: boolean;
  readonly description: string | undefined;
  readonly schema: Schema;
}

/** By media type. */
export type Content = Record<string, { readonly schema: Schema; readonly example?: unknown }>;

interface Answer {
  readonly description: string;
  readonly content?: Content;
  /** What it is in each format that `Accept` can ask for besides JSON. */
  readonly "x-accept"?: Readonly<Record<string, string>>;
}

/** One method of one path. */
export interface Operation {
  readonly operationId: string;
  readonly tags: readonly string[];
  readonly summary: string;
  readonly description: string;
  /** An empty requirement means that no token is needed. */
  readonly security: readonly Readonly<Record<string, []>>[];
  readonly parameters: readonly Parameter[];
  readonly requestBody?: { readonly required: boolean; readonly content: Content };
  readonly responses: Record<string, Answer>;
}

/** The parts of OpenAPI 3.1 that the document uses. */
export interface OpenApiDocument {
  readonly openapi: string;
  readonly info: { readonly title: string; readonly version: string; readonly description: string };
  readonly servers: readonly { readonly url: string; readonly description: string }[];
  readonly tags: readonly { readonly name: string }[];
  readonly paths: Record<string, Record<string, Operation>>;
  readonly components: { readonly securitySchemes: object; readonly schemas: Record<string, Schema> };
}
