import { readWatchCode } from "@gridplay/host";
import type { Tournaments } from "@gridplay/tournament";
import type { Request, RequestHandler } from "express";
import { ipKeyGenerator, rateLimit } from "express-rate-limit";
import { HttpError } from "./problems.ts";

/** A tournament's players are often all behind one address, so together they may send as much as a class would apart. */
const CLASS_SIZE = 30;

/** Limits each address's requests. Following tournaments, and playing or watching their games, is counted apart. */
export function limitRequests(perMinute: number, { runner }: Tournaments): RequestHandler {
  const isForTournament = ({ method, path }: Request): boolean => {
    const [, resource, key = ""] = path.split("/");
    if (resource === "tournaments") return method === "GET";
    // Every screen asks for the meaning of every word that is scored, and does not say in which game.
    if (resource === "words") return key !== "" && runner.isBusy;
    if (resource === "watch") return runner.isFollowing(readWatchCode(key) ?? "");
    return resource === "games" && runner.isFollowing(key);
  };
  const limitOf = (request: Request): number => perMinute * (isForTournament(request) ? CLASS_SIZE : 1);
  return rateLimit({
    limit: limitOf,
    keyGenerator: (request) => `${ipKeyGenerator(request.ip ?? "")} ${limitOf(request)}`,
    windowMs: 60_000,
    standardHeaders: "draft-7",
    legacyHeaders: false,
    // Its checks print advice about proxies whenever a client sends a header that we have chosen to ignore.
    validate: false,
    handler(request, response, next) {
      const detail = `One address can send ${limitOf(request)} requests a minute. Wait ${response.get("Retry-After")} seconds.`;
      next(new HttpError("rate-limited", detail));
    },
  });
}
