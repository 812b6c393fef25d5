// Who a request is from, and whether a page of someone else's has sent it.
import { hostname } from "node:os";
import { quote } from "@gridplay/core";
import { ADDRESS_HEADER } from "@gridplay/protocol";
import cors from "cors";
import type { Request, RequestHandler } from "express";
import { HttpError } from "./problems.ts";

/** The longest for which Chromium keeps the answer to a preflight. */
const PREFLIGHT_SECONDS = 7200;
const READING_METHODS = ["GET", "HEAD", "OPTIONS"];
const EXPOSED_HEADERS = ["Retry-After", "RateLimit", "RateLimit-Policy", "ETag", "Content-Disposition"];
const PROXY_HEADERS = ["x-forwarded-for", "x-real-ip", "forwarded"];
/** Names that nobody can point at another machine, and so serve a page from. */
const LOOPBACK_NAME = /^((.+\.)?localhost|127(\.\d+){1,3}|0\.0\.0\.0|\[::1?\])$/;
const MACHINE_NAME = hostname().toLowerCase();

/** Whether an IP address can be reached only from this machine. */
export function isLoopback(address: string): boolean {
  return address === "::1" || /^(::ffff:)?127\./.test(address);
}

/** Not Express's `hostname`, which believes an `X-Forwarded-Host` that any page on this machine can send. */
function nameAskedFor({ headers }: Request): string {
  // No browser leaves the header out, but a load balancer's health check may.
  return (headers.host ?? "localhost").toLowerCase().replace(/\.?(:\d*)?$/, "");
}

function isOwnName(name: string): boolean {
  return LOOPBACK_NAME.test(name) || name === MACHINE_NAME;
}

function isProxied({ headers }: Request): boolean {
  return PROXY_HEADERS.some((name) => name in headers);
}

/** Whether a program on the server's own machine has sent the request, and not for someone else. */
export function isFromThisMachine(request: Request): boolean {
  return (
    isLoopback(request.socket.remoteAddress ?? "") && !isProxied(request) && isOwnName(nameAskedFor(request))
  );
}

/**
 * Answers only to this machine's names and these others. Otherwise a site could point its own name at 127.0.0.1, and
 * its page would then count as one of ours (DNS rebinding).
 */
export function refuseOtherHosts(names: readonly string[]): RequestHandler {
  return (request, _response, next) => {
    const name = nameAskedFor(request);
    if (isOwnName(name) || names.includes(name)) return next();
    const advice = "To allow it, start the server with --url and the address that visitors open.";
    throw new HttpError("unknown-host", `This server does not answer to the name ${quote(name)}. ${advice}`);
  };
}

function isFromOwnPageOrNone(request: Request, ownOrigin: string | undefined): boolean {
  const { origin, host, authorization = "", "content-type": type, "sec-fetch-site": site } = request.headers;
  if (site !== undefined) return site === "same-origin" || site === "none";
  // Over plain HTTP, and before Safari 16.4, a browser tells only the origin.
  if (origin === undefined || origin === ownOrigin || origin.replace(/^https?:\/\//, "") === host)
    return true;
  if (ownOrigin !== undefined || !isProxied(request)) return false;
  // A proxy may have replaced the `Host`. But no other origin's page can send these unless a preflight allows it.
  return type === "application/json" || authorization.startsWith("Bearer ");
}

/** Refuses a change that a page asks for, unless it is the server's own, at `url` or elsewhere, or of these origins. */
export function refuseOtherOrigins(request: Request, origins: readonly string[], url?: string): void {
  const { origin = "" } = request.headers;
  if (READING_METHODS.includes(request.method) || origins.includes("*") || origins.includes(origin)) return;
  if (isFromOwnPageOrNone(request, url && new URL(url).origin)) return;
  const advice =
    "To allow it, start the server with --cors and that origin, or with --url if it is the server's own.";
  throw new HttpError("other-origin", `A page on ${quote(origin)} may change nothing here. ${advice}`);
}

/** Lets pages on these origins, or with `*` on any, call the API. A player is a token, so no cookie is ever needed. */
export function allowOrigins(origins: readonly string[]): RequestHandler {
  return cors({
    origin: origins.includes("*") ? "*" : [...origins],
    exposedHeaders: [...EXPOSED_HEADERS, ADDRESS_HEADER],
    maxAge: PREFLIGHT_SECONDS,
  });
}
