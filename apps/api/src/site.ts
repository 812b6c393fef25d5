import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { type RequestHandler, Router } from "express";
import expressStaticGzip from "express-static-gzip";
import helmet from "helmet";
import { openApiDocument } from "./openapi.ts";
import { allowOnly } from "./problems.ts";
import { renderReference } from "./reference/page.ts";
import { publicText } from "./send.ts";

const DOCUMENT = openApiDocument();
const REFERENCE = renderReference(DOCUMENT);

/** A page's own inline scripts or styles, as sources for its policy. Nothing else inline can run. */
function inlineHashes(html: string, tag: "script" | "style"): string[] {
  const blocks = [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>([^]*?)</${tag}>`, "g"))];
  return blocks.flatMap(([, text]) => (text ? [`'sha256-${hash("sha256", text, "base64")}'`] : []));
}

/** What is left out here would break the page, or fill its console, over plain HTTP on a home network. */
function securityHeaders(html = ""): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ...inlineHashes(html, "script")],
        styleSrc: ["'self'", ...inlineHashes(html, "style")],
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

/** A file is sent compressed if a copy with `.br` or `.gz` lies beside it, as the command's build leaves them. */
function servePage(folder: string): RequestHandler {
  const assets = join(folder, "assets", sep);
  return expressStaticGzip(folder, {
    enableBrotli: true,
    orderPreference: ["br"],
    serveStatic: {
      redirect: false,
      acceptRanges: false,
      // An asset's name holds a hash of its content.
      setHeaders: (response, path) =>
        response.setHeader(
          "Cache-Control",
          path.startsWith(assets) ? "public, max-age=31536000, immutable" : "no-cache",
        ),
    },
  });
}

/** Serves the API's reference, and the page in a folder if there is one. */
export async function createSite(pageFolder: string | undefined): Promise<Router> {
  const site = Router({ strict: true });
  const serve = (path: string, ...handlers: RequestHandler[]): unknown =>
    site.route(path).get(handlers).all(allowOnly("get"));
  serve("/docs", securityHeaders(REFERENCE), publicText("html", REFERENCE));
  // The reference's links are relative, so that it works below any path of a proxy.
  serve("/docs/", (_request, response) => response.redirect(301, "../docs"));
  serve("/openapi.json", securityHeaders(), publicText("json", JSON.stringify(DOCUMENT)));
  if (pageFolder === undefined) return site;
  const page = [
    securityHeaders(await readFile(join(pageFolder, "index.html"), "utf8")),
    servePage(resolve(pageFolder)),
  ];
  serve("/", ...page);
  return site.get("/*file", page);
}
