/** The folder that the page came from. */
export const SERVER = new URL(".", location.href).href;

/** The key under which the player's token for a server is kept. Its address ends in a slash. */
export function tokenKey(server: string): string {
  return `token:${server}`;
}

/** That key for the server behind the page. */
export const SERVER_TOKEN = tokenKey(SERVER);

/** The key under which the codes of the player's latest tournaments on that server are kept. */
export const OWN_TOURNAMENTS = `tournaments:${SERVER}`;
