import { CODES } from "@gridplay/protocol";
import type { OpenApiDocument } from "../openapi.ts";
import { type Html, html, prose } from "./html.ts";
import { endpointsOf, renderEndpoint, signatureOf } from "./operation.ts";
import { shapeOf } from "./shapes.ts";

const FIRST_GAME = `SERVER=http://127.0.0.1:4747
GAME=$(curl -s $SERVER/api/v1/games -d '{"game":"battleship"}')
ID=$(echo "$GAME" | jq -r .id) TOKEN=$(echo "$GAME" | jq -r .token)

curl $SERVER/api/v1/games/$ID/moves \\
  -H "Authorization: Bearer $TOKEN" -d '{"type":"quickStart"}'`;

/** The one thing that the server cannot know is the address at which its reader reaches it. */
const SCRIPT = `const first = document.querySelector("pre");
first.textContent = first.textContent.replace(/http\\S+/, () => location.href.replace(/\\/docs\\/?([?#].*)?$/, ""));`;

/** The reference's look, in light and dark. */
const STYLE = `
:root {
  color-scheme: light dark;
  --paper: #f6f3ec; --card: #fffefb; --ink: #17252f; --faint: #56666f; --rule: #ddd7c9;
  --link: #0b5c8f; --value: #8a4600; --GET: #0b6b57; --POST: #0b5c8f; --PUT: #8a4600; --DELETE: #ab2a22;
  --mono: ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --paper: #0e1920; --card: #15232c; --ink: #e6ecee; --faint: #9db0ba; --rule: #29404d;
    --link: #7cc4f2; --value: #f0bd72; --GET: #6fd6b8; --POST: #7cc4f2; --PUT: #f0bd72; --DELETE: #ff9a90;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.55 system-ui, sans-serif; }
body > header, main, nav { padding: 1.5rem clamp(1rem, 4vw, 3rem) 0; max-width: 58rem; }
main { padding-block: 0 4rem; }
h1 { margin: 1rem 0; font: 700 2.6rem/1.1 Georgia, serif; }
main h2 { margin: 3rem 0 1rem; font: 700 1.7rem/1.2 Georgia, serif; }
h3 { margin: 0; font-size: 1.15rem; }
h4, nav h2 { margin: 1.3rem 0 .3rem; color: var(--faint); font-size: .72rem; letter-spacing: .09em; text-transform: uppercase; }
p { margin: .6rem 0; }
a { color: var(--link); text-underline-offset: .2em; }
code, pre, dt, nav a, .type, .codes, .variant > b { font-family: var(--mono); font-size: .84rem; }
p code { padding: .1em .3em; border-radius: 4px; background: color-mix(in srgb, var(--ink) 8%, transparent); }
pre { margin: 1rem 0; padding: .9rem 1.1rem; overflow-x: auto; border-radius: 8px; background: #0a2433; color: #dcebf2; }
i { color: var(--value); font-style: normal; }
nav a { display: block; padding: .17rem 0; color: var(--ink); font-size: .8rem; text-decoration: none; }
nav a:hover { color: var(--link); text-decoration: underline; }
nav .method { display: inline-block; width: 6ch; }
.GET { color: var(--GET); } .POST { color: var(--POST); } .PUT { color: var(--PUT); } .DELETE { color: var(--DELETE); }
article { margin: 1rem 0; padding: 1.2rem clamp(.8rem, 3vw, 1.5rem); border: 1px solid var(--rule); border-radius: 10px; background: var(--card); }
article header { display: flex; flex-wrap: wrap; gap: .2rem 1rem; align-items: baseline; justify-content: space-between; }
:target { scroll-margin-top: 1.5rem; }
article:target, dl > :target { outline: 2px solid var(--link); outline-offset: 2px; }
dl { margin: 0; }
dl > div { display: grid; grid-template-columns: minmax(6rem, 26%) minmax(0, 1fr); gap: 1rem; align-items: baseline; padding: .4rem 0; border-top: 1px solid var(--rule); }
dt { font-weight: 600; }
dt small { margin-left: .6em; color: var(--faint); font: .72rem system-ui, sans-serif; display: inline-block; }
dd { margin: 0; overflow-wrap: anywhere; }
dd, dd p { font-size: .92rem; }
dd p { margin: .2rem 0 0; }
.type { color: var(--faint); }
.codes a { margin-right: .5em; white-space: nowrap; }
.variant { margin-top: .9rem; padding-left: .9rem; border-left: 3px solid var(--rule); }
@media (min-width: 68rem) {
  body { padding-left: 25rem; }
  nav { position: fixed; inset: 0 auto 0 0; width: 25rem; padding: .8rem 1.4rem 2rem; overflow-y: auto; border-right: 1px solid var(--rule); background: var(--card); }
}
`;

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
  const { title, description = "" } = document.info;
  const endpoints = endpointsOf(document);
  const groups = (document.tags ?? []).map(({ name }) => ({
    name,
    endpoints: endpoints.filter(({ tags }) => tags?.includes(name)),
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
