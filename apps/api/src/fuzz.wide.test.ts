import { SMALL_BATTLE, TARGETS, WORD_GAME } from "@gridplay/host/testing";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { openApiDocument } from "./openapi.ts";
import { nameOf } from "./reference/shapes.ts";
import { ENDPOINTS } from "./testing/contract.ts";
import { openServer } from "./testing/server.ts";

const RUNS_WITH_BODY = Number(process.env.FUZZ_RUNS ?? 48);
const { schemas } = openApiDocument().components;
const server = await openServer();
afterAll(server.remove);

const MEANT = [
  "a1",
  "B2",
  "f6",
  "cruiser",
  "destroyer",
  "b",
  "Q",
  "........",
  "put n/cruiser c/a1 r/h",
  "shoot c3",
  "e 47",
  "stats",
];
const AWKWARD = [
  "",
  " ",
  "\0",
  "\ud800",
  "__proto__",
  "constructor",
  "\u001b[31m",
  "'; --",
  "%",
  "İß",
  "🚢".repeat(40),
];
const text = fc.oneof(
  { arbitrary: fc.constantFrom(...MEANT), weight: 3 },
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: "binary" }),
);
const integer = fc.oneof({ arbitrary: fc.integer({ min: 0, max: 9 }), weight: 4 }, fc.maxSafeInteger());

/** Values in a schema's shape; with `spoilt`, any part may be something else altogether. */
function valuesOf(schema, spoilt) {
  const shaped = shapedLike(schemas[nameOf(schema)] ?? schema, (part) => valuesOf(part, spoilt));
  return spoilt ? fc.oneof({ arbitrary: shaped, weight: 5 }, fc.jsonValue({ maxDepth: 2 })) : shaped;
}

function shapedLike(schema, values) {
  if ("const" in schema || schema.enum) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (schema.oneOf ?? schema.anyOf) return fc.oneof(...(schema.oneOf ?? schema.anyOf).map(values));
  if (schema.type === "array") return fc.array(values(schema.items), { maxLength: schema.maxItems ?? 8 });
  if (schema.type !== "object")
    return { string: text, boolean: fc.boolean(), null: fc.constant(null) }[schema.type] ?? integer;
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [name, values(field)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
}

function requestsTo({ parameters, requestBody }) {
  const inQuery = parameters.filter((parameter) => parameter.in === "query");
  const query = {
    type: "object",
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
  };
  const body = requestBody?.content["application/json"].schema;
  return fc.boolean().chain((spoilt) =>
    fc.record({
      game: fc.constantFrom(SMALL_BATTLE, TARGETS, WORD_GAME),
      segment: fc.option(text, { freq: 2 }),
      query: shapedLike(query, (field) => valuesOf(field, spoilt)),
      body: body ? valuesOf(body, spoilt) : fc.constant(undefined),
    }),
  );
}

const escaped = (value) =>
  encodeURIComponent((typeof value === "string" ? value : JSON.stringify(value)).toWellFormed());

describe("whatever is sent", async () => {
  const { token } = await server.start(WORD_GAME);
  const games = new Map();

  /** A game is used until it ends or goes, so that moves meet it in many states. */
  async function gameLike(body) {
    const kept = games.has(body) && (await server.ask(`GET /games/${games.get(body)}`, { token })).json;
    const game =
      kept?.view && kept.view.phase !== "ended"
        ? kept
        : (await server.ask("POST /games", { token, body })).json;
    games.set(body, game.id);
    return game;
  }

  it.each(ENDPOINTS.filter(({ path }) => path.startsWith("/api")))(
    "$operationId answers as the document says, and a refusal changes nothing",
    async (endpoint) => {
      const property = fc.asyncProperty(requestsTo(endpoint), async ({ game, segment, query, body }) => {
        const { id, version } = await gameLike(game);
        const path = endpoint.path
          .replace("/api/v1", "")
          .replace(/{\w+}/g, () => (segment === null ? id : escaped(segment)));
        // From the start, so that no wait has anything to wait for.
        const fields = Object.entries("wait" in query ? { ...query, after: 0 } : query);
        const search = fields.map(([name, value]) => `${name}=${escaped(value)}`).join("&");
        const { status } = await server.ask(`${endpoint.method} ${path}?${search}`, {
          token,
          body: JSON.stringify(body),
        });
        expect(status).toBeLessThan(500);
        if (status >= 400) expect((await server.store.read(id, version)).version).toBe(version);
      });
      await fc.assert(property, {
        seed: 4747,
        numRuns: endpoint.requestBody ? RUNS_WITH_BODY : RUNS_WITH_BODY / 8,
      });
    },
  );
});
