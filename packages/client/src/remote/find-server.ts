const HEALTH_PATH = "/healthz";
const TIMEOUT_MS = 3000;

/**
 * The HTTPS address to which a server sends its visitors, or else the address as it was given.
 * Call it before connecting: it sends no token, and a token does not follow a redirect.
 */
export async function findServer(server: string): Promise<string> {
  if (!server.startsWith("http:")) return server;
  try {
    const { url } = await fetch(server + HEALTH_PATH, {
      method: "HEAD",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return url.startsWith("https:") && url.endsWith(HEALTH_PATH) ? url.slice(0, -HEALTH_PATH.length) : server;
  } catch {
    // The first real request will fail in the same way, and say why.
    return server;
  }
}
