/** The reference's look, in light and dark. */
export const STYLE = `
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
