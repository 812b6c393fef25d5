import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parseSync, Visitor } from "vite";
import { describe, expect, it } from "vitest";
import { OLDEST_BROWSERS } from "../vite.config.ts";
import { PAGE_FOLDER } from "./browser.ts";

// What the built page uses, libraries and workers included, is looked up by name in MDN's compatibility data.
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const IN_DATA = { chrome: ["chrome", "chrome_android"], safari: ["safari"], ios: ["safari_ios"] };

/** What some of the browsers lack, and is used only after asking whether it is there. */
const ASKED_FOR =
  /^(navigator\.)?(wakeLock|share)\b|^(requestPermission|createPolicy|toHex)\(|\.(captureStackTrace|fromHex)$/;

/** Styles that a browser can skip, and the page still works and looks right. */
const POLISH = /^(cursor|resize|overflow-anchor|scrollbar-width|text-wrap|forced-color-adjust)\b/;

/** Whether a statement of support covers a version. */
function covers({ version_added, version_removed, flags, prefix, alternative_name }, version) {
  const since = Number.parseFloat(String(version_added).replace("≤", ""));
  const until = version_removed ? Number.parseFloat(version_removed) : Infinity;
  return since <= version && version < until && !flags && !prefix && !alternative_name;
}

function worksEverywhere({ __compat }) {
  return Object.entries(OLDEST_BROWSERS).every(([browser, version]) =>
    (IN_DATA[browser] ?? [browser]).every((name) =>
      [__compat?.support[name] ?? []].flat().some((statement) => covers(statement, version)),
    ),
  );
}

/** Every feature in a part of the data, at any depth, by its own name. */
function byName(...trees) {
  const features = new Map();
  const collect = (tree) => {
    for (const [name, feature] of Object.entries(tree)) {
      if (name === "__compat") continue;
      const plain = name.replace(/_static$/, "");
      features.set(plain, [...(features.get(plain) ?? []), feature]);
      collect(feature);
    }
  };
  trees.forEach(collect);
  return features;
}

const GLOBALS = { ...api, ...javascript.builtins };
const MEMBERS = byName(GLOBALS);
const CSS_TYPES = byName(css.types);

/**
 * Of an object's method only the name is known. It passes if any interface has one of that name in all the browsers,
 * or the script has one itself.
 */
function usedByScript(...files) {
  const [used, own] = [new Map(), new Set()];
  const define = ({ key }) => own.add(`${key.name}()`);
  const global = (name) => Object.hasOwn(GLOBALS, name) && used.set(name, [GLOBALS[name]]);
  const visitor = new Visitor({
    Property: define,
    PropertyDefinition: define,
    MethodDefinition: define,
    AssignmentExpression: ({ left }) => left.property && define({ key: left.property }),
    NewExpression: ({ callee }) => global(callee.name),
    CallExpression({ callee }) {
      const method = !callee.computed && callee.property?.type === "Identifier" && callee.property.name;
      if (method) used.set(`${method}()`, MEMBERS.get(method));
      else if (callee.name) used.set(callee.name, [api[callee.name] ?? api.Window[callee.name]]);
    },
    MemberExpression({ object, property: { name } }) {
      const owner = GLOBALS[object.name?.replace(/^[a-z]/, (letter) => letter.toUpperCase())];
      const feature = owner?.[`${name}_static`] ?? owner?.[name];
      global(object.name);
      if (feature?.__compat) used.set(`${object.name}.${name}`, [feature]);
    },
  });
  for (const code of files) visitor.visit(parseSync("script.js", code).program);
  return [...used].filter(([name]) => !own.has(name));
}

/** A rule under `@supports` is skipped, and so is a property that the build has also written with a prefix. */
function usedByStyles(...files) {
  const code = files.join("").replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\}/g, "");
  const used = new Map();
  for (const [, name] of code.matchAll(/@([a-z-]+)/g)) used.set(`@${name}`, [css["at-rules"][name]]);
  for (const [, selector] of code.matchAll(/([^{};]*)\{/g))
    for (const [, name] of selector.matchAll(/:([a-z][a-z-]*)/g)) used.set(`:${name}`, [css.selectors[name]]);
  for (const [, property, value] of code.matchAll(/[{;]([\w-]+):([^{};]*)(?=[;}])/g)) {
    const isPrefixed = property.startsWith("-") || code.includes(`-webkit-${property}:`);
    const known = isPrefixed ? undefined : css.properties[property];
    used.set(property, [known]);
    for (const [word] of value.matchAll(/[a-z][a-z-]*/g)) used.set(`${property}: ${word}`, [known?.[word]]);
    for (const [, name] of value.matchAll(/([a-z-]+)\(/g)) used.set(`${name}()`, CSS_TYPES.get(name));
    for (const [, unit] of value.matchAll(/\d([a-z]+)\b/g)) used.set(`1${unit}`, [css.types.length[unit]]);
  }
  return used;
}

function tooNew(used) {
  const known = [...used].filter(([, features]) => features?.some(Boolean));
  return known.filter(([, features]) => !features.some(worksEverywhere)).map(([name]) => name);
}

describe("The oldest browsers that the page is built for", () => {
  it.each([
    [".js", usedByScript, ASKED_FOR],
    [".css", usedByStyles, POLISH],
  ])("have all that its %s files use", (ending, usedBy, optional) => {
    const files = readdirSync(PAGE_FOLDER, { recursive: true }).filter((file) => file.endsWith(ending));
    const used = usedBy(...files.map((file) => readFileSync(join(PAGE_FOLDER, file), "utf8")));
    expect(files).not.toEqual([]);
    expect(tooNew(used).filter((name) => !optional.test(name))).toEqual([]);
  });

  it.each([
    ["AbortSignal.any([a])", usedByScript, "AbortSignal.any"],
    ["Object.groupBy(a, b)", usedByScript, "Object.groupBy"],
    ["new Intl.DurationFormat()", usedByScript, "Intl.DurationFormat"],
    ["requestIdleCallback(a)", usedByScript, "requestIdleCallback"],
    ["new URLPattern(a)", usedByScript, "URLPattern"],
    ["a.isSubsetOf(b)", usedByScript, "isSubsetOf()"],
    ["a.showPopover()", usedByScript, "showPopover()"],
    ["a{field-sizing:content}", usedByStyles, "field-sizing"],
    ["a{grid-template-rows:subgrid}", usedByStyles, "grid-template-rows: subgrid"],
    ["a{width:round(1em,1px)}", usedByStyles, "round()"],
    ["a{width:2rcap}", usedByStyles, "1rcap"],
    ["a:popover-open{top:0}", usedByStyles, ":popover-open"],
    ["@starting-style{a{top:0}}", usedByStyles, "@starting-style"],
  ])("are known to lack %s", (code, usedBy, name) => {
    expect(tooNew(usedBy(code))).toContain(name);
  });

  it("are named in the manual", () => {
    const { chrome, firefox, safari, ios } = OLDEST_BROWSERS;
    expect(readFileSync(new URL("../../../docs/page.md", import.meta.url), "utf8")).toContain(
      `Chrome and Edge ${chrome}, Firefox ${firefox}, Safari ${safari} and iOS ${ios}`,
    );
  });
});
