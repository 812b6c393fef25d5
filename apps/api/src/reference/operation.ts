import { API_PREFIX } from "@gridplay/protocol";
import type { OpenApiDocument, Operation, Schema } from "../openapi.ts";
import { type Html, html, joined, prose } from "./html.ts";
import { fieldTable, nameOf, shapeOf, typeOf } from "./shapes.ts";

const JSON_TYPE = "application/json";

/** An operation, with where it is. */
interface Endpoint extends Operation {
  readonly method: string;
  readonly path: string;
}

/** The document's operations, each with its method and its path. */
export function endpointsOf({ paths }: OpenApiDocument): Endpoint[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
    })),
  );
}

/** The contents have no room for the API's prefix, so they leave it out. */
export function signatureOf(endpoint: Endpoint, path = endpoint.path.replace(API_PREFIX, "")): Html {
  return html`<b class="method ${endpoint.method}">${endpoint.method}</b> ${path}`;
}

function needsToken({ security = [] }: Endpoint): boolean {
  return security.every((requirement) => "token" in requirement);
}

/** A command to paste, for a shell in which the introduction's variables are set. */
function curlOf(endpoint: Endpoint): string {
  const { method, path, requestBody } = endpoint;
  const example = requestBody?.content[JSON_TYPE]?.example;
  const url = `$SERVER${path.replace(/\{(\w+)\}/g, (_, name) => `$${name.toUpperCase()}`)}`;
  const isImplied = method === (example === undefined ? "GET" : "POST");
  return [
    `curl ${isImplied ? "" : `-X ${method} `}${url}`,
    ...(needsToken(endpoint) ? ['-H "Authorization: Bearer $TOKEN"'] : []),
    ...(example === undefined ? [] : [`-d '${JSON.stringify(example)}'`]),
  ].join(" \\\n  ");
}

function answersOf({ responses }: Endpoint): Html[] {
  return Object.entries(responses).map(
    ([status, { description, content = {}, "x-accept": accepted = {} }]) => {
      const { [JSON_TYPE]: json, ...others } = content;
      const codes = [...(Number(status) < 400 ? [] : description.matchAll(/`([^`]+)`/g))].map(
        ([, code]) => html`<a href="#${code}">${code}</a>`,
      );
      const formats = [
        ...Object.entries(others).map(
          ([type, { schema = {} }]) => html`<p><code>${type}</code> ${prose(schema.description)}</p>`,
        ),
        ...Object.entries(accepted).map(
          ([type, about]) => html`<p><code>Accept: ${type}</code> ${prose(about)}</p>`,
        ),
      ];
      const answer =
        json === undefined ? description : html`<span class="type">${typeOf(json.schema)}</span>`;
      return html`<div><dt>${status}</dt><dd>${codes.length > 0 ? html`<span class="codes">${joined(codes, " ")}</span>` : [answer, formats]}</dd></div>`;
    },
  );
}

/** A named body is explained once, among the shapes. */
function bodyOf(schema: Schema): Html {
  return nameOf(schema) === undefined ? shapeOf(schema) : html`<p class="type">${typeOf(schema)}</p>`;
}

/** One route's section of the reference. */
export function renderEndpoint(endpoint: Endpoint): Html {
  const { operationId, summary, description, parameters, requestBody } = endpoint;
  const body = requestBody?.content[JSON_TYPE]?.schema;
  return html`<article id="${operationId}">
    <header><h3>${summary}</h3><code>${signatureOf(endpoint, endpoint.path)}</code></header>
    <p>${prose(description)}</p>
    <pre tabindex="0">${curlOf(endpoint)}</pre>
    ${parameters.length > 0 && html`<h4>Parameters</h4>${fieldTable(parameters)}`}
    ${body && html`<h4>Body</h4>${bodyOf(body)}`}
    <h4>Answers</h4><dl>${answersOf(endpoint)}</dl>
  </article>`;
}
