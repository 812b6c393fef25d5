/** The folder that the page came from. */
export const SERVER = new URL(".", location.href).href;

/** The key under which the player's token for that server is kept. */
export const SERVER_TOKEN = `token:${SERVER}`;

/** The key under which the codes of the player's latest tournaments on that server are kept. */
export const OWN_TOURNAMENTS = `tournaments:${SERVER}`;
