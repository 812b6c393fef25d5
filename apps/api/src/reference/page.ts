import { CODES } from "../codes.ts";
import type { OpenApiDocument } from "../openapi/types.ts";
import { type Html, html, prose } from "./html.ts";
import { endpointsOf, renderEndpoint, signatureOf } from "./operation.ts";
import { shapeOf } from "./shapes.ts";
import { STYLE } from "./style.ts";

const FIRST_GAME = `SERVER=http://127.0.0.1:4747
GAME=$(curl -s $SERVER/api/v1/games -d '{"game":"battleship"}')
ID=$(echo "$GAME" | jq -r .id) TOKEN=$(echo "$GAME" | jq -r .token)

curl $SERVER/api/v1/games/$ID/moves \\
  -H "Authorization: Bearer $TOKEN" -d '{"type":"quickStart"}'`;

/** The one thing that the server cannot know is the address at which its reader reaches it. */
const SCRIPT = `const first = document.querySelector("pre");
first.textContent = first.textContent.replace(/http\\S+/, () => location.href.replace(/\\/docs\\/?([?#].*)?$/, ""));`;

function renderErrors(): Html {
  const rows = Object.entries(CODES).map(
    ([code, [status, title]]) =>
      html`<div id="${code}"><dt>${code}</dt><dd><span class="type">${status}</span> ${title}.</dd></div>`,
  );
  return html`<h2 id="errors">Errors</h2>
    <article>
      <p>Every refusal is a <a href="#Problem">Problem</a> with one of these codes. A refused request changes nothing.</p>
      <dl>${rows}</dl>
    </article>`;
}

function renderShapes({ components }: OpenApiDocument): Html {
  const shapes = Object.entries(components.schemas).map(
    ([name, schema]) =>
      html`<article id="${name}"><h3>${name}</h3><p>${prose(schema.description)}</p>${shapeOf(schema)}</article>`,
  );
  return html`<h2 id="shapes">Shapes</h2>${shapes}`;
}

/** The API's reference as one page that needs nothing from anywhere else. */
export function renderReference(document: OpenApiDocument): string {
  const { title, description } = document.info;
  const endpoints = endpointsOf(document);
  const groups = document.tags.map(({ name }) => ({
    name,
    endpoints: endpoints.filter(({ tags }) => tags.includes(name)),
  }));
  const contents = groups.map(
    ({ name, endpoints }) =>
      html`<h2>${name}</h2>${endpoints.map((endpoint) => html`<a href="#${endpoint.operationId}">${signatureOf(endpoint)}</a>`)}`,
  );
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}</title>
  <link rel="icon" href="data:,">
  <style>${{ markup: STYLE }}</style>
</head>
<body>
  <header>
    <h1>${title}</h1>
    ${description.split("\n\n").map((paragraph) => html`<p>${prose(paragraph)}</p>`)}
    <pre tabindex="0">${FIRST_GAME}</pre>
  </header>
  <nav aria-label="Contents">
    ${contents}
    <h2>Look up</h2>
    <a href="#errors">Errors</a><a href="#shapes">Shapes</a><a href="openapi.json">openapi.json</a><a href="./">Play in the browser</a>
  </nav>
  <main>
    ${groups.map(({ name, endpoints }) => html`<h2>${name}</h2>${endpoints.map(renderEndpoint)}`)}
    ${renderErrors()}
    ${renderShapes(document)}
  </main>
  <script>${{ markup: SCRIPT }}</script>
</body>
</html>`.markup;
}
