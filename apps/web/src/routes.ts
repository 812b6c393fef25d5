import { kindOfCode } from "@gridplay/protocol";

/** Where a game is kept: in this browser, or on the server behind the page. */
export type HostName = "local" | "server";

/** What it takes to find a game. */
export interface GameAddress {
  readonly hostName: HostName;
  readonly id: string;
}

/** A screen. It is named in the fragment, so the page works from any folder of any web host. */
export type Route =
  | { readonly screen: "home" | "file" | "progress" | "maker" }
  /** Without a `day` it is today. */
  | { readonly screen: "daily"; readonly day?: string | null }
  | ({ readonly screen: "game" | "review" } & GameAddress)
  | { readonly screen: "join" | "watch" | "puzzle"; readonly code: string }
  /** `section` is `standings`, `projector` or a code to watch. Without one, a player is shown their game if they have one. */
  | { readonly screen: "tournament"; readonly code: string; readonly section?: string | undefined };

/** The first screen. */
export const HOME: Route = { screen: "home" };

/** The screen that a fragment names, or else the first. */
export function parseRoute(fragment: string): Route {
  const [, hostName, id, review] = /^#\/(local|server)\/(\w+)(\/review)?$/.exec(fragment) ?? [];
  if ((hostName === "local" || hostName === "server") && id)
    return { screen: review ? "review" : "game", hostName, id };
  // A link that was cut short still leads to the screen that can say so.
  const [code = "", section] = fragment.slice(1).split("/");
  const kind = kindOfCode(code);
  if (kind === "tournament") return { screen: kind, code, section };
  if (kind !== undefined) return { screen: kind === "handover" ? "join" : kind, code };
  const [daily, day] = /^#\/daily(?:\/(.*))?$/.exec(fragment) ?? [];
  if (daily) return { screen: "daily", day };
  const screen = (["file", "progress", "maker"] as const).find((name) => fragment === `#/${name}`);
  return screen ? { screen } : HOME;
}

/** Where the games on a screen are kept. */
export function hostNameOf(route: Route): HostName {
  if ("hostName" in route) return route.hostName;
  return ["join", "watch", "tournament"].includes(route.screen) ? "server" : "local";
}

/** The fragment that names a screen. */
export function formatRoute(route: Route): string {
  if ("id" in route) return `#/${route.hostName}/${route.id}${route.screen === "review" ? "/review" : ""}`;
  if (route.screen === "tournament" && route.section) return `#${route.code}/${route.section}`;
  if ("code" in route) return `#${route.code}`;
  if (route.screen === "daily" && route.day) return `#/daily/${route.day}`;
  return route.screen === "home" ? "#/" : `#/${route.screen}`;
}

/** Goes to a screen. The browser keeps `state` with the address, through Reload and Back. */
export function navigate(route: Route, { replace = false, state = null as unknown } = {}): void {
  history[replace ? "replaceState" : "pushState"](state, "", formatRoute(route));
  dispatchEvent(new PopStateEvent("popstate"));
}
