import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openApiDocument } from "./openapi.ts";
import { endpointsOf } from "./reference/operation.ts";
import { nameOf } from "./reference/shapes.ts";

/** The contract of a released version, without its prose. Its terminal and its bots were written against this. */
function contractOf(version) {
  return JSON.parse(readFileSync(new URL(`../fixtures/openapi-${version}.json`, import.meta.url), "utf8"));
}

/** A line for each field, type and value that a schema allows, such as `view.phase = "setup"`. */
function allowedBy({ components }, given, path) {
  const schema = components.schemas[nameOf(given)] ?? given;
  const inside = (part, name = "") => allowedBy({ components }, part, path + name);
  const values = schema.enum ?? ("const" in schema ? [schema.const] : undefined);
  return [
    ...(values?.map((value) => `${path} = ${JSON.stringify(value)}`) ??
      [schema.type ?? []].flat().map((type) => `${path}: ${type}`)),
    ...(schema.oneOf ?? schema.anyOf ?? []).flatMap((part) => inside(part)),
    ...(schema.prefixItems ?? (schema.items ? [schema.items] : [])).flatMap((item) => inside(item, "[]")),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) => inside(field, `.${name}`)),
  ];
}

/** All that a client may send, and may count on being sent. */
function promisesOf(document) {
  return endpointsOf(document).flatMap(({ method, path, parameters, requestBody, responses }) => {
    const route = `${method} ${path}`;
    const json = (part, name) => {
      const schema = part?.content?.["application/json"]?.schema;
      return schema ? allowedBy(document, schema, `${route} ${name}`) : [];
    };
    return [
      ...parameters.flatMap(({ name, schema }) => allowedBy(document, schema, `${route} ?${name}`)),
      ...json(requestBody, "body"),
      ...Object.entries(responses).flatMap(([status, answer]) => [
        ...Object.keys({ "": {}, ...answer.content, ...answer["x-accept"] }).map(
          (type) => `${route} ${status} ${type}`,
        ),
        ...json(answer, status),
      ]),
    ];
  });
}

it.each(["1.0.0", "1.1.0"])(
  "still has every route, parameter, format, field and value of version %s",
  (version) => {
    const [before, now] = [promisesOf(contractOf(version)), new Set(promisesOf(openApiDocument()))];
    expect(before).toContain('POST /api/v1/games/{id}/moves 200.events[].result = "sunk"');
    // One text may have become any text. A result's opponent was any text, and is one of those that a game can have.
    const isKept = (promise) =>
      now.has(promise) ||
      now.has(promise.replace(/ = ".*"$/, ": string")) ||
      now.has(promise.replace(/(?<=\.opponent): string$/, ' = "friend"'));
    expect(before.filter((promise) => !isKept(promise))).toEqual([]);
  },
);
