/** A phone also counts quick taps on neighbouring cells as a double tap. */
const SAME_SPOT_PIXELS = 20;

function swallow(event: Event): void {
  if (event.target instanceof Element && event.target.closest("[data-repeats]")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Makes a double click, or Enter held down, one action, except inside an element marked `data-repeats`. */
export function ignoreRepeats(): void {
  let last = { x: 0, y: 0 };
  const onClick = (click: MouseEvent): void => {
    if (click.detail > 1 && Math.hypot(click.x - last.x, click.y - last.y) < SAME_SPOT_PIXELS) swallow(click);
    last = click;
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), {
    capture: true,
  });
}
