import {
  type Access,
  API_PREFIX,
  CODES,
  healthSchema,
  PROBLEM_TYPE,
  type ProblemCode,
  problemSchema,
  ROUTE_GROUPS,
  type Route,
} from "@gridplay/protocol";
import type {
  OpenAPIObject,
  OperationObject,
  ParameterObject,
  RequestBodyObject,
  ResponseObject,
  SchemaObject,
  SecuritySchemeObject,
} from "openapi3-ts/oas31";
import * as z from "zod/mini";

/* OpenAPI's types, narrowed to what our document has: it refers to schemas, and to nothing else. */

/** A schema, or a reference to one. */
export type Schema = Omit<SchemaObject, `x-${string}`>;

/** One method of one path. */
export interface Operation extends OperationObject {
  parameters: ParameterObject[];
  requestBody?: RequestBodyObject;
  responses: Record<string, ResponseObject & { "x-accept"?: Record<string, string> }>;
}

/** The whole document. */
export interface OpenApiDocument extends OpenAPIObject {
  paths: Record<string, Record<string, Operation>>;
  components: { securitySchemes: Record<string, SecuritySchemeObject>; schemas: Record<string, Schema> };
}

/** Where the document keeps its named schemas. */
export const SCHEMAS_AT = "#/components/schemas/";

/** What each parameter in a path is. A key may begin with the first word of the paths that it is for. */
const PATH_PARAMETERS: Readonly<Record<string, string>> = {
  id: "The game's id.",
  code: "An `invite`, or what follows the `#` in a link.",
  name: "The pattern's name, in any letter case.",
  word: "In any letter case.",
  "watch code": "A watch code, or what follows the `#` in its link.",
  "tournaments code": "The tournament's code, or what follows the `#` in its link.",
  "tournaments name": "The player's name, in any letter case.",
};

const ANY_ROUTE: readonly ProblemCode[] = ["malformed", "too-large", "rate-limited", "unavailable"];
const SUCCESS = { 200: "Done.", 201: "Created.", 204: "Done, with nothing to say." };
const HEALTH_GROUP = "Upkeep";

const SECURITY: Record<Access, Operation["security"]> = {
  anyone: [{}],
  player: [{ token: [] }],
  "player-or-new": [{ token: [] }, {}],
  "player-or-anyone": [{ token: [] }, {}],
};

const INTRODUCTION = `Play Battleship and MyScrabble from any language. Every route but \`/healthz\` is under \`${API_PREFIX}\`. Bodies are JSON, whatever their content type says.

A player is a token, sent as \`Authorization: Bearer TOKEN\`. Starting a game without one makes a player, so one request is enough to begin.`;

/** Takes out what zod says of JavaScript alone, which would mislead a reader or a client generator. */
function tidy({ jsonSchema: json }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (json.minimum === Number.MIN_SAFE_INTEGER) delete json.minimum;
  if (json.maximum === Number.MAX_SAFE_INTEGER) delete json.maximum;
  if (json.type === "number" && json.enum?.every(Number.isInteger)) json.type = "integer";
  // Every tuple here is a pair of one type. As a tuple, generated clients cannot match it with their own answers.
  if (json.prefixItems === undefined) return;
  const { length, 0: items } = json.prefixItems;
  Object.assign(json, { items, minItems: length, maxItems: length });
  delete json.prefixItems;
}

/** Every schema that has a name, in alphabetical order. */
function namedSchemas(): Record<string, Schema> {
  const { schemas } = z.toJSONSchema(z.globalRegistry, { uri: (name) => SCHEMAS_AT + name, override: tidy });
  const sorted = Object.entries(schemas).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(
    sorted.map(([name, { $schema: _dialect, $id: _id, ...json }]) => [name, json as Schema]),
  );
}

/** A reference to a named schema. Any other is written out, with references to the named ones inside it. */
function jsonSchemaOf(schema: z.ZodMiniType): Schema {
  const name = z.globalRegistry.get(schema)?.id;
  if (name !== undefined) return { $ref: SCHEMAS_AT + name };
  const { $schema: _dialect, $defs: _named, ...json } = z.toJSONSchema(schema, { override: tidy });
  return JSON.parse(JSON.stringify(json).replaceAll("#/$defs/", SCHEMAS_AT));
}

function parametersOf({ path, query }: Route): ParameterObject[] {
  const group = path.split("/")[1];
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name = ""]): ParameterObject => {
    const description = PATH_PARAMETERS[`${group} ${name}`] ?? PATH_PARAMETERS[name];
    return { name, schema: { type: "string" }, in: "path", required: true, description };
  });
  const fields = Object.entries((query && jsonSchemaOf(query).properties) ?? {});
  const inQuery = fields.map(([name, { description, ...schema }]): ParameterObject => {
    return { name, schema, in: "query", required: false, description };
  });
  return [...inPath, ...inQuery];
}

/** A generated client takes all of `content` for what it may get as JSON, so the formats of `Accept` stand apart. */
function successOf({ status, answer, formats }: Route): ResponseObject {
  const texts = Object.entries(formats ?? {});
  if (answer === undefined) {
    const content = texts.map(([type, description]) => [type, { schema: { type: "string", description } }]);
    return { description: SUCCESS[status], content: formats && Object.fromEntries(content) };
  }
  const others = texts.map(([type, about]) => `With \`Accept: ${type}\`: ${about}`);
  return {
    description: [SUCCESS[status], ...others].join("\n\n"),
    content: { "application/json": { schema: jsonSchemaOf(answer) } },
    "x-accept": formats,
  };
}

function refusalsOf({ access, refusals }: Route): Operation["responses"] {
  const forToken: ProblemCode[] = access === "anyone" ? [] : ["unauthorized"];
  const codes = [...new Set([...ANY_ROUTE, ...forToken, ...refusals])];
  const content = { [PROBLEM_TYPE]: { schema: jsonSchemaOf(problemSchema) } };
  const responses: Operation["responses"] = {};
  for (const [status] of codes.map((code) => CODES[code])) {
    const listed = codes.filter((code) => CODES[code][0] === status).map((code) => `\`${code}\``);
    responses[status] = { description: listed.join(", "), content };
  }
  return responses;
}

function operationOf(route: Route, tag: string): Operation {
  const { name, summary, description, access, body, example, status } = route;
  return {
    operationId: name,
    tags: [tag],
    summary,
    description,
    security: SECURITY[access],
    parameters: parametersOf(route),
    requestBody: body && {
      required: !body.safeParse({}).success,
      content: { "application/json": { schema: jsonSchemaOf(body), example } },
    },
    responses: { [status]: successOf(route), ...refusalsOf(route) },
  };
}

function healthOperation(): Operation {
  const content = { "application/json": { schema: jsonSchemaOf(healthSchema) } };
  return {
    operationId: "getHealth",
    tags: [HEALTH_GROUP],
    summary: "Check the server",
    description: "For a load balancer or a monitor. The request limit does not count it.",
    security: SECURITY.anyone,
    parameters: [],
    responses: {
      200: { description: "Up.", content },
      503: { description: "The database cannot be reached.", content },
    },
  };
}

/** The API's contract, made from the routes and from the schemas that check their requests. */
export function openApiDocument(): OpenApiDocument {
  const paths: OpenApiDocument["paths"] = {};
  for (const { title, routes } of ROUTE_GROUPS) {
    for (const route of routes) {
      const path = API_PREFIX + route.path.replace(/:(\w+)/g, "{$1}");
      paths[path] = { ...paths[path], [route.method]: operationOf(route, title) };
    }
  }
  return {
    openapi: "3.1.0",
    info: { title: "Gridplay API", version: "1", description: INTRODUCTION },
    servers: [{ url: ".", description: "The server that gave this document." }],
    tags: [...ROUTE_GROUPS.map(({ title }) => title), HEALTH_GROUP].map((name) => ({ name })),
    paths: { ...paths, "/healthz": { get: healthOperation() } },
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } }, schemas: namedSchemas() },
  };
}
