import cors from "cors";
import type { RequestHandler } from "express";

/** The longest for which Chromium keeps the answer to a preflight. */
const PREFLIGHT_SECONDS = 7200;

/** Lets pages on these origins, or with `*` on any, call the API. A player is a token, so no cookie is ever needed. */
export function allowOrigins(origins: readonly string[]): RequestHandler {
  return cors({
    origin: origins.includes("*") ? "*" : [...origins],
    methods: ["GET", "HEAD", "POST", "PUT", "DELETE"],
    exposedHeaders: ["Retry-After", "RateLimit", "RateLimit-Policy", "ETag", "Content-Disposition"],
    maxAge: PREFLIGHT_SECONDS,
  });
}
