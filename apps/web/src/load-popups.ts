/** The code of the pop-ups, which the first game does not wait for. */
export function loadPopups(): Promise<typeof import("./popups.ts")> {
  return import("./popups.ts");
}
