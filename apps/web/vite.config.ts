import { hash } from "node:crypto";
import { appendFile, readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { defineConfig, type Plugin, Visitor } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const { resolve } = createRequire(import.meta.url);

/** The build rewrites syntax for these. `test/browsers.wide.test.ts` checks that they have everything else. */
export const OLDEST_BROWSERS = { chrome: 111, edge: 111, firefox: 125, safari: 16.4, ios: 16.4 };

const MEANINGS_NOTICE = resolve("@gridplay/dictionary/meanings/NOTICE");
const LICENSES = "LICENSES.txt";
const NOTICES: Record<string, string> = {
  "The word lists": resolve("@gridplay/dictionary/words.txt").replace(/words\.txt$/, "NOTICE"),
  "The meanings": MEANINGS_NOTICE,
  "The Barlow typeface": resolve("@fontsource/barlow/LICENSE"),
  "The Zilla Slab typeface": resolve("@fontsource/zilla-slab/LICENSE"),
  "The Roboto Slab typeface": resolve("@fontsource/roboto-slab/LICENSE"),
};

/** The word lists and the typefaces may be passed on only with their notices. */
function notices(): Plugin {
  return {
    name: "notices",
    async generateBundle() {
      const parts = Object.entries(NOTICES).map(
        async ([title, path]) => `${title}\n${"=".repeat(title.length)}\n\n${await readFile(path, "utf8")}`,
      );
      this.emitFile({
        type: "asset",
        fileName: "NOTICE.txt",
        source: (await Promise.all(parts)).join("\n\n"),
      });
    },
  };
}

/** The files of meanings keep their names, from which a look-up knows which one to fetch. */
function meanings(): Plugin {
  return {
    name: "meanings",
    async generateBundle() {
      const folder = dirname(MEANINGS_NOTICE);
      for (const name of await readdir(folder))
        this.emitFile({
          type: "asset",
          fileName: `meanings/${name}`,
          source: await readFile(join(folder, name)),
        });
    },
  };
}

/** Workbox builds the service worker after Vite has listed its licences. Each of its packages leaves its name there. */
function serviceWorkerLicenses(): Plugin {
  const fromWorkbox = createRequire(createRequire(resolve("vite-plugin-pwa")).resolve("workbox-build"));
  const licenseOf = async (name: string): Promise<string> => {
    const { version, license } = fromWorkbox(`${name}/package.json`);
    const text = await readFile(fromWorkbox.resolve(`${name}/LICENSE`), "utf8");
    return `\n## ${name} - ${version} (${license})\n\n${text.trim()}\n`;
  };
  let folder = "";
  return {
    name: "service-worker-licenses",
    writeBundle({ dir = "" }) {
      folder = dir;
    },
    closeBundle: {
      order: "post",
      sequential: true,
      async handler(error) {
        // A build that has failed has written nothing, and its own error is the one to see.
        if (error || folder === "") return;
        const code = await readFile(join(folder, "sw.js"), "utf8");
        const names = new Set(
          Array.from(code.matchAll(/workbox:([a-z-]+):\d/g), ([, name]) => `workbox-${name}`),
        );
        const licenses = await Promise.all([...names].sort().map(licenseOf));
        await appendFile(join(folder, LICENSES), licenses.join(""));
      },
    },
  };
}

/** The service worker's list of files is much smaller if the meanings, which change together, share one revision. */
function shareRevision<Entry extends { url: string; revision: string | null }>(
  entries: Entry[],
): { manifest: Entry[] } {
  const shards = entries.filter(({ url }) => url.startsWith("meanings/"));
  const revision = hash(
    "md5",
    shards
      .map((shard) => shard.revision)
      .sort()
      .join(),
  );
  const others = entries.filter((entry) => !shards.includes(entry));
  const sorted = shards.toSorted((one, other) => one.url.localeCompare(other.url));
  return { manifest: [...others, ...sorted.map((shard) => ({ ...shard, revision }))] };
}

/**
 * `import url from "./file.ts?chunk"` gives the address of a worker that is built together with the page. Vite's own
 * workers are built apart, so the rules that both need would be downloaded twice.
 */
function workerChunks(): Plugin {
  return {
    name: "worker-chunks",
    enforce: "pre",
    load(id) {
      if (!id.endsWith("?chunk")) return undefined;
      const chunk = this.emitFile({
        type: "chunk",
        id: id.replace(/\?chunk$/, ""),
        preserveSignature: "strict",
      });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  };
}

/** The functions of core whose second argument describes a schema. */
const DESCRIBING = ["doc", "named", "namedObject", "defineEvent", "defineMove"];

/** Only the API's reference shows those descriptions, so the page need not download them. */
function dropDescriptions(): Plugin {
  return {
    name: "drop-descriptions",
    transform(code, id) {
      if (!/packages\/(core|protocol)\//.test(id)) return undefined;
      const texts: { start: number; end: number }[] = [];
      new Visitor({
        CallExpression({ callee, arguments: [, text] }) {
          if (callee.type === "Identifier" && DESCRIBING.includes(callee.name) && text) texts.push(text);
        },
      }).visit(this.parse(code));
      const lastFirst = texts.sort((one, other) => other.start - one.start);
      return lastFirst.reduce((rest, { start, end }) => `${rest.slice(0, start)}""${rest.slice(end)}`, code);
    },
  };
}

export default defineConfig({
  base: "./",
  // Vite reports a chunk that failed to load on `window`, which the worker lacks.
  define: { window: "globalThis" },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name}${version}`),
    // A hit's mark would stay blank if the connection were down when the first one is drawn.
    assetsInlineLimit: (file) => file.includes("/battleship/art/"),
    // Preloading needs a document, which the worker lacks.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === "html" ? files : []),
    },
    license: { fileName: LICENSES },
  },
  plugins: [
    notices(),
    meanings(),
    serviceWorkerLicenses(),
    workerChunks(),
    dropDescriptions(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Gridplay",
        short_name: "Gridplay",
        description: "Battleship and MyScrabble, against the computer or a friend",
        theme_color: "#12293f",
        background_color: "#f4eee0",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon.png", sizes: "512x512", type: "image/png", purpose: ["any", "maskable"] },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,woff2,txt}"],
        manifestTransforms: [shareRevision],
        // Every other address belongs to the server: its API, its docs and its health.
        navigateFallback: null,
        // A shared link often gains a query on its way.
        ignoreURLParametersMatching: [/^/],
        // An installed page is seldom closed, so a new version does not wait for that.
        skipWaiting: true,
        clientsClaim: true,
        importScripts: ["sw-events.js"],
        // What a tab of the version before still asks for, which that script has kept.
        runtimeCaching: [
          {
            urlPattern: /\/assets\//,
            handler: async ({ request }) =>
              (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
          },
        ],
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
