import { createMeanings, type Meanings } from "@gridplay/dictionary/meanings";

/** From assets/, where every script lies, the worker's included. */
const FOLDER = "../meanings/";

/** The meanings, from the page's own files. So they work offline, and cost no request to a server's API. */
export const meanings: Meanings = createMeanings(async (shard) => {
  const response = await fetch(new URL(FOLDER + shard, import.meta.url));
  if (!response.ok) throw new Error(`The meanings could not be loaded: ${response.status}.`);
  return response.text();
});
