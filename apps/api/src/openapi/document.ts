import { API_PREFIX } from "@gridplay/protocol";
import { CODES, type ProblemCode } from "../codes.ts";
import { PROBLEM_TYPE } from "../problems.ts";
import type { Access, Route } from "../route.ts";
import { ROUTE_GROUPS } from "../routes/index.ts";
import { health, problem } from "../schemas.ts";
import { jsonSchemaOf, namedSchemas } from "./json-schema.ts";
import { PARAMETERS } from "./parameters.ts";
import type { OpenApiDocument, Operation, Parameter } from "./types.ts";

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

function parametersOf({ path, query }: Route): Parameter[] {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name = ""]) => ({ name, schema: { type: "string" } }));
  const inQuery = Object.entries((query && jsonSchemaOf(query).properties) ?? {});
  return [
    ...inPath.map((parameter) => ({ ...parameter, in: "path", required: true }) as const),
    ...inQuery.map(([name, schema]) => ({ name, schema, in: "query", required: false }) as const),
  ].map((parameter) => ({
    ...parameter,
    description: PARAMETERS[`${path.split("/")[1]} ${parameter.name}`] ?? PARAMETERS[parameter.name],
  }));
}

/** A generated client takes all of `content` for what it may get as JSON, so the formats of `Accept` stand apart. */
function successOf({ status, answer, formats }: Route): Operation["responses"][string] {
  const texts = Object.entries(formats ?? {});
  if (answer === undefined) {
    const content = texts.map(([type, description]) => [type, { schema: { type: "string", description } }]);
    return { description: SUCCESS[status], content: formats && Object.fromEntries(content) };
  }
  return {
    description: [
      SUCCESS[status],
      ...texts.map(([type, about]) => `With \`Accept: ${type}\`: ${about}`),
    ].join("\n\n"),
    content: { "application/json": { schema: jsonSchemaOf(answer) } },
    "x-accept": formats,
  };
}

function refusalsOf({ access, refusals }: Route): Operation["responses"] {
  const codes = [
    ...new Set([...ANY_ROUTE, ...(access === "anyone" ? [] : ["unauthorized" as const]), ...refusals]),
  ];
  const content = { [PROBLEM_TYPE]: { schema: jsonSchemaOf(problem) } };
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
    responses: {
      [status]: successOf(route),
      ...refusalsOf(route),
    },
  };
}

function healthOperation(): Operation {
  const content = { "application/json": { schema: jsonSchemaOf(health) } };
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
