import { PROBLEM_TYPE } from "@gridplay/protocol";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";
import { openApiDocument, type Schema } from "../openapi.ts";
import { endpointsOf } from "../reference/operation.ts";

const document = openApiDocument();
const ajv = new Ajv2020({
  strict: false,
  validateFormats: false,
  inlineRefs: false,
  code: { optimize: false },
}).addSchema({ components: document.components }, "api");
const realFetch = fetch;
const validators = new Map<Schema, ReturnType<typeof ajv.compile>>();
const PROBLEM: Schema = { $ref: "#/components/schemas/Problem" };

/** What no route's entry lists, since the request never gets as far as a route. */
const BEFORE_ANY_ROUTE = [
  "other-origin",
  "unknown-host",
  "no-such-route",
  "wrong-method",
  "headers-too-large",
  "malformed",
  "rate-limited",
];

/** Every operation of the document. */
export const ENDPOINTS = endpointsOf(document);

/** Expects a value to be what a schema of the document says. */
export function expectShape(schema: Schema, value: unknown): void {
  const validate =
    validators.get(schema) ?? ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/')));
  validators.set(schema, validate);
  expect(validate(value) ? [] : validate.errors).toEqual([]);
}

/** `fetch`, but it fails the test on any answer of the API that the OpenAPI document does not allow. */
export async function checkedFetch(url: string, init: RequestInit = {}): Promise<Response> {
  const response = await realFetch(url, init);
  const { pathname } = new URL(url);
  const endpoint = ENDPOINTS.find(
    ({ method, path }) =>
      method === (init.method ?? "GET") &&
      new RegExp(`^${path.replace(/{\w+}/g, "[^/]+")}/?$`).test(pathname),
  );
  const [type = ""] = response.headers.get("content-type")?.split(";") ?? [];
  const promised = endpoint?.responses[response.status];
  if (type === PROBLEM_TYPE) {
    const problem = (await response.clone().json()) as { code: string; status: number };
    expectShape(PROBLEM, problem);
    expect(problem.status).toBe(response.status);
    if (promised === undefined) expect(BEFORE_ANY_ROUTE).toContain(problem.code);
    else if (problem.code !== "no-such-route") expect(promised.description).toContain(`\`${problem.code}\``);
  } else if (endpoint !== undefined) {
    expect(promised, `${endpoint.operationId} answered ${response.status}`).toBeDefined();
    expect(Object.keys({ ...(promised?.content ?? { "": {} }), ...promised?.["x-accept"] })).toContain(type);
    const schema = promised?.content?.[type]?.schema;
    if (schema !== undefined && type === "application/json")
      expectShape(schema, await response.clone().json());
  }
  return response;
}
