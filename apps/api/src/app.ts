import { nearestWord, quote } from "@gridplay/core";
import type { ServerStore } from "@gridplay/host";
import { ADDRESS_HEADER, API_PREFIX, HostError, ROUTE_GROUPS } from "@gridplay/protocol";
import express, { type Express, type RequestHandler } from "express";
import type { Logger } from "pino";
import { dispatch } from "./dispatch.ts";
import type { Services } from "./handlers/call.ts";
import { allowOrigins, refuseOtherHosts, refuseOtherOrigins } from "./origins.ts";
import { allowOnly, answerProblems, HttpError } from "./problems.ts";
import { sendJson } from "./send.ts";
import { createSite } from "./site.ts";

const ROUTES = ROUTE_GROUPS.flatMap(({ routes }) => routes);
const PATHS = [...new Set(ROUTES.map(({ path }) => path))];

/** What the app serves, and to whom. */
export interface AppOptions {
  /** The built page, to serve at `/`. */
  readonly pageFolder?: string | undefined;
  /** Whose `X-Forwarded-For` to believe: a number of proxies, or their addresses. By default, this machine's. */
  readonly trustProxy?: number | string | undefined;
  /** The origins whose pages may call the API, or `*` for any. */
  readonly cors?: readonly string[] | undefined;
  /** The address that others use, with no slash at its end. All links take it. */
  readonly url?: string | undefined;
}

/** The route's pattern is logged and never the path, which can hold an invitation's code. */
function logRequests(log: Logger): RequestHandler {
  return (request, response, next) => {
    const start = performance.now();
    response.on("close", () => {
      const { method, route } = request;
      const ms = Math.round(performance.now() - start);
      log.info({ method, route: route?.path, status: response.statusCode, ms }, "request");
    });
    next();
  };
}

const noSuchRoute: RequestHandler = ({ path }) => {
  const pattern = path
    .replace(/^(\/api)?(\/v\d+)?/, "")
    .replace(/^(\/games?\/)[^/]*/, "$1:id")
    .replace(/^(\/(?:tournaments?|watch)\/)[^/]*/, "$1:code");
  const meant = nearestWord(pattern, PATHS);
  const advice = meant ? `Did you mean ${API_PREFIX}${meant}?` : `The API is under ${API_PREFIX}.`;
  throw new HttpError("no-such-route", `Nothing is at ${quote(path)}. ${advice} /docs lists every route.`);
};

function checkHealth(store: ServerStore): RequestHandler {
  return async (_request, response) => {
    try {
      await store.ping();
      sendJson(response, 200, { name: "gridplay", status: "ok" });
    } catch (error) {
      const detail = error instanceof HostError ? error.message : undefined;
      sendJson(response, 503, { name: "gridplay", status: "unavailable", detail });
    }
  };
}

/** The API, its reference and the page as an Express app. Given `names`, it answers only to those and this machine's. */
export async function createApp(options: AppOptions, server: Services, names?: string[]): Promise<Express> {
  const { trustProxy = "loopback", cors = [], url, pageFolder } = options;
  const { store, log, limiter, tournaments, linkAddress } = server;
  const app = express().disable("x-powered-by").set("trust proxy", trustProxy);
  if (log.isLevelEnabled("info")) app.use(logRequests(log));
  if (names !== undefined) app.use(refuseOtherHosts(names));
  // Ahead of the limit, so that a page can read its refusals too.
  if (cors.length > 0) app.use([API_PREFIX, "/healthz", "/openapi.json"], allowOrigins(cors));
  app.use(API_PREFIX, (request, response, next) => {
    refuseOtherOrigins(request, cors, url);
    limiter.countRequest(request, response, tournaments);
    const address = linkAddress(request);
    if (address !== undefined) response.setHeader(ADDRESS_HEADER, address);
    next();
  });
  for (const path of PATHS) {
    const routes = ROUTES.filter((route) => route.path === path);
    const resource = app.route(API_PREFIX + path);
    for (const route of routes) resource[route.method](dispatch(route, server));
    resource.all(allowOnly(...routes.map(({ method }) => method)));
  }
  app.route("/healthz").get(checkHealth(store)).all(allowOnly("get"));
  return app.use(await createSite(pageFolder), noSuchRoute, answerProblems(log));
}
