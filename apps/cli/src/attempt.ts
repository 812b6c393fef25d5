/** What some work gives, or undefined if it fails. It is for files whose loss is no reason to stop playing. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
