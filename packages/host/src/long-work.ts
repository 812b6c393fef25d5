/** A move needs several turns of the event loop, and waits this long for each at worst. */
const SLICE_MS = 3;

let sliceEnd = 0;

/** Awaited between the steps of long work, so that other players' requests go through meanwhile. */
export async function letOthersRun(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await new Promise((resolve) => setTimeout(resolve));
  sliceEnd = performance.now() + SLICE_MS;
}
