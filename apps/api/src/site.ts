import { hash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { extname, join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { RequestHandler } from "express";
import helmet from "helmet";
import { openApiDocument } from "./openapi/document.ts";
import { renderReference } from "./reference/page.ts";

/** The files that a server hands out, by their paths. They are few and small, so they stay in memory. */
export type Site = ReadonlyMap<string, SiteFile>;

interface SiteFile {
  readonly extension: string;
  readonly bytes: Buffer;
}

/** Browsers take Brotli only over TLS and from their own machine, so gzip is needed too. */
const COMPRESSORS = {
  br: (bytes: Buffer) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes),
};
type Encoding = keyof typeof COMPRESSORS;

const ALREADY_COMPRESSED = [".png", ".jpg", ".webp", ".woff2"];

/** The page's build puts a hash of the content in the name of every file in this folder. */
const NEVER_CHANGES = "/assets/";

async function readFolder(folder: string): Promise<[string, SiteFile][]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Promise.all(
    paths.map(async (path) => [
      `/${relative(folder, path).split(sep).map(encodeURIComponent).join("/")}`,
      { extension: extname(path), bytes: await readFile(path) },
    ]),
  );
}

/** The API's reference, and the page in a folder if there is one. */
export async function loadSite(pageFolder: string | undefined): Promise<Site> {
  const document = openApiDocument();
  const site = new Map(pageFolder === undefined ? [] : await readFolder(pageFolder));
  const index = site.get("/index.html");
  if (index !== undefined) site.set("/", index);
  site.set("/openapi.json", { extension: ".json", bytes: Buffer.from(JSON.stringify(document)) });
  site.set("/docs", { extension: ".html", bytes: Buffer.from(renderReference(document)) });
  return site;
}

/** A file's own inline scripts or styles, as sources for its policy. Nothing else inline can run. */
function inlineHashes({ extension, bytes }: SiteFile, tag: "script" | "style"): string[] {
  const html = extension === ".html" ? bytes.toString() : "";
  const blocks = [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>([^]*?)</${tag}>`, "g"))];
  return blocks.flatMap(([, text]) => (text ? [`'sha256-${hash("sha256", text, "base64")}'`] : []));
}

/** What is left out here would break the page, or fill its console, over plain HTTP on a home network. */
function secure(file: SiteFile): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ...inlineHashes(file, "script")],
        styleSrc: ["'self'", ...inlineHashes(file, "style")],
        // Lit writes an element's first style as an attribute.
        styleSrcAttr: ["'unsafe-inline'"],
        imgSrc: ["'self'", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
    xFrameOptions: { action: "deny" },
  });
}

/** Each encoding is made once, when it is first asked for. */
function deliver(path: string, { extension, bytes }: SiteFile): RequestHandler {
  const encodings = ALREADY_COMPRESSED.includes(extension) ? [] : (Object.keys(COMPRESSORS) as Encoding[]);
  const compressed: Partial<Record<Encoding, Promise<Buffer>>> = {};
  const headers = {
    "Cache-Control": path.startsWith(NEVER_CHANGES) ? "public, max-age=31536000, immutable" : "no-cache",
    ETag: `W/"${hash("sha1", bytes, "base64url")}"`,
    Vary: "Accept-Encoding",
  };
  return async (request, response) => {
    const encoding = encodings.find((offered) => request.acceptsEncodings(offered));
    response.type(extension).set(headers);
    if (encoding === undefined) return void response.send(bytes);
    compressed[encoding] ??= COMPRESSORS[encoding](bytes);
    response.set("Content-Encoding", encoding).send(await compressed[encoding]);
  };
}

/** The handlers for each file of a site, by the pattern of its route. */
export function serveSite(site: Site): [pattern: string, handlers: RequestHandler[]][] {
  return [...site].map(([path, file]) => [
    path.replace(/[()!*]/g, "\\$&"),
    [secure(file), deliver(path, file)],
  ]);
}
