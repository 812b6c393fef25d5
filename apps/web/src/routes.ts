/** Where a game is kept: in this browser, or on the server behind the page. */
export type HostName = "local" | "server";

/** What it takes to find a game. */
export interface GameAddress {
  readonly hostName: HostName;
  readonly id: string;
}

/** A screen. It is named in the fragment, so the page works from any folder of any web host. */
export type Route =
  | { readonly screen: "home" | "file" }
  | ({ readonly screen: "game" | "review" } & GameAddress)
  | { readonly screen: "join"; readonly code: string };

export const HOME: Route = { screen: "home" };

export function parseRoute(fragment: string): Route {
  const [, hostName, id, review] = /^#\/(local|server)\/(\w+)(\/review)?$/.exec(fragment) ?? [];
  if ((hostName === "local" || hostName === "server") && id)
    return { screen: review ? "review" : "game", hostName, id };
  // A link that was cut short still leads to the screen that can say so.
  if (/^#(join|handover)-/.test(fragment)) return { screen: "join", code: fragment.slice(1) };
  return fragment === "#/file" ? { screen: "file" } : HOME;
}

export function formatRoute(route: Route): string {
  switch (route.screen) {
    case "home":
      return "#/";
    case "file":
      return "#/file";
    case "game":
      return `#/${route.hostName}/${route.id}`;
    case "review":
      return `#/${route.hostName}/${route.id}/review`;
    case "join":
      return `#${route.code}`;
  }
}

/** Goes to a screen. The browser keeps `state` with the address, through Reload and Back. */
export function navigate(route: Route, { replace = false, state = null as unknown } = {}): void {
  history[replace ? "replaceState" : "pushState"](state, "", formatRoute(route));
  dispatchEvent(new PopStateEvent("popstate"));
}
