import { nearestWord, quote } from "@gridplay/core";
import type { ServerStore } from "@gridplay/host";
import { ADDRESS_HEADER, API_PREFIX, HostError, ROUTE_GROUPS, type Route } from "@gridplay/protocol";
import express, { type Express, type Request, type RequestHandler } from "express";
import type { Logger } from "pino";
import { dispatch, type Services } from "./dispatch.ts";
import { limitNewPlayers, limitRequests } from "./limits.ts";
import { allowOrigins, refuseOtherHosts, refuseOtherOrigins } from "./origins.ts";
import { allowOnly, answerProblems, HttpError } from "./problems.ts";
import { sendJson } from "./send.ts";

const ROUTES = ROUTE_GROUPS.flatMap(({ routes }) => routes);

/** What the app needs besides the services of its routes. */
export interface AppOptions extends Services {
  readonly store: ServerStore;
  readonly site: RequestHandler;
  /** Whose `X-Forwarded-For` to believe: a number of proxies, or a list of their addresses. */
  readonly trustProxy: number | string;
  /** The origins whose pages may call the API, or `*` for any. */
  readonly cors: readonly string[];
  /** The address that others use, if it has been named. */
  readonly url: string | undefined;
  /** The names that it answers to besides this machine's; undefined for any. */
  readonly names: readonly string[] | undefined;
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
  const meant = nearestWord(
    pattern,
    ROUTES.map((route) => route.path),
  );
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

function makesPlayer({ name, access }: Route, { headers }: Request): boolean {
  return name === "createPlayer" || (access === "player-or-new" && headers.authorization === undefined);
}

/** The whole server as an Express app: the API, its reference, and the page. */
export function createApp(options: AppOptions): Express {
  const { store, site, limits, log, trustProxy, cors, url, names, linkAddress, tournaments } = options;
  const app = express().disable("x-powered-by").set("trust proxy", trustProxy);
  if (log.isLevelEnabled("info")) app.use(logRequests(log));
  if (names !== undefined) app.use(refuseOtherHosts(names));
  // Ahead of the limit, so that a page can read its refusals too.
  if (cors.length > 0) app.use([API_PREFIX, "/healthz", "/openapi.json"], allowOrigins(cors));
  app.use(
    API_PREFIX,
    refuseOtherOrigins(cors, url),
    limitRequests(limits, tournaments),
    (request, response, next) => {
      const address = linkAddress(request);
      if (address !== undefined) response.setHeader(ADDRESS_HEADER, address);
      next();
    },
  );
  const admitPlayer = limitNewPlayers(limits);

  for (const path of new Set(ROUTES.map((route) => route.path))) {
    const routes = ROUTES.filter((route) => route.path === path);
    const resource = app.route(API_PREFIX + path);
    for (const route of routes) {
      resource[route.method]((request, response, next) =>
        makesPlayer(route, request) ? admitPlayer(request, response, next) : next(),
      );
      resource[route.method](dispatch(route, options));
    }
    resource.all(allowOnly(routes.map(({ method }) => method)));
  }

  app
    .route("/healthz")
    .get(checkHealth(store))
    .all(allowOnly(["get"]));
  return app.use(site, noSuchRoute, answerProblems(log));
}
