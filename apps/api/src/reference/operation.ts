import { API_PREFIX } from "@gridplay/protocol";
import type { OpenApiDocument, Operation } from "../openapi.ts";
import { type Html, html, prose } from "./html.ts";
import { fieldTable, nameOf, shapeOf, typeOf } from "./shapes.ts";

const JSON_TYPE = "application/json";

/** An operation, with where it is. */
type Endpoint = Operation & Readonly<Record<"method" | "path", string>>;

/** The document's operations, each with its method and its path. */
export function endpointsOf({ paths }: OpenApiDocument): Endpoint[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, rest]) => ({ ...rest, method: method.toUpperCase(), path })),
  );
}

/** The contents have no room for the API's prefix, so they leave it out. */
export function signatureOf(endpoint: Endpoint, path = endpoint.path.replace(API_PREFIX, "")): Html {
  return html`<b class="method ${endpoint.method}">${endpoint.method}</b> ${path}`;
}

/** A command to paste, for a shell in which the introduction's variables are set. */
function curlOf({ method, path, requestBody, security = [] }: Endpoint): string {
  const example = requestBody?.content[JSON_TYPE]?.example;
  const url = `$SERVER${path.replace(/\{(\w+)\}/g, (_, name) => `$${name.toUpperCase()}`)}`;
  const isImplied = method === (example === undefined ? "GET" : "POST");
  return [
    `curl ${isImplied ? "" : `-X ${method} `}${url}`,
    ...(security.every((way) => "token" in way) ? ['-H "Authorization: Bearer $TOKEN"'] : []),
    ...(example === undefined ? [] : [`-d '${JSON.stringify(example)}'`]),
  ].join(" \\\n  ");
}

/** A refusal is described by its codes, and any other answer by its shape and its text. */
function answerOf(status: number, { description, content = {} }: Operation["responses"][string]): Html {
  const codes = [...description.matchAll(/`(.+?)`/g)].map(
    ([, code]) => html`<a href="#${code}">${code}</a> `,
  );
  if (status >= 400 && codes.length > 0) return html`<span class="codes">${codes}</span>`;
  const shapes = Object.entries(content).map(([type, { schema }]) =>
    type === JSON_TYPE ? typeOf(schema) : html`${type}: ${prose(schema?.description)}`,
  );
  const [outcome, ...notes] = description.split("\n\n");
  return html`${outcome} <span class="type">${shapes}</span>${notes.map((note) => html`<p>${prose(note)}</p>`)}`;
}

/** One route's section of the reference. A named body is explained once, among the shapes. */
export function renderEndpoint(endpoint: Endpoint): Html {
  const { operationId, summary, description, parameters, requestBody, responses } = endpoint;
  const body = requestBody?.content[JSON_TYPE]?.schema;
  const answers = Object.entries(responses).map(
    ([status, answer]) => html`<div><dt>${status}</dt><dd>${answerOf(Number(status), answer)}</dd></div>`,
  );
  return html`<article id="${operationId}">
    <header><h3>${summary}</h3><code>${signatureOf(endpoint, endpoint.path)}</code></header>
    <p>${prose(description)}</p>
    <pre tabindex="0">${curlOf(endpoint)}</pre>
    ${parameters.length > 0 && html`<h4>Parameters</h4>${fieldTable(parameters)}`}
    ${body && html`<h4>Body</h4>${nameOf(body) ? html`<p class="type">${typeOf(body)}</p>` : shapeOf(body)}`}
    <h4>Answers</h4><dl>${answers}</dl>
  </article>`;
}
