import { cellOf } from "../ui/grid.ts";

/** A press that moves less than this is a tap. */
const SLACK_PIXELS = 6;
const SAME_MOMENT_MS = 5;

/** What is told of a drag. The cell is undefined while the pointer is off the board. */
export interface Dragging {
  start(): void;
  over(cell: number | undefined): void;
  drop(cell: number | undefined): void;
}

let isDragging = false;

/** A `touchmove` listener. Without it Chrome takes a quick drag for a fling, and the next tap only stops that. */
export function keepFromFlinging(event: TouchEvent): void {
  if (isDragging && event.cancelable) event.preventDefault();
}

/** Follows a mouse, a finger or a pen from a press. If it stays put, nothing is told, and a click follows. */
export function drag(press: PointerEvent, dragging: Dragging): void {
  if (!press.isPrimary || press.button !== 0) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const under = ({ clientX, clientY }: PointerEvent): number | undefined =>
    cellOf(document.elementFromPoint(clientX, clientY));
  let hasMoved = false;

  const move = (event: PointerEvent): void => {
    if (!hasMoved && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK_PIXELS)
      return;
    if (!hasMoved) dragging.start();
    hasMoved = true;
    isDragging = true;
    dragging.over(under(event));
  };
  const release = (event: PointerEvent): void => {
    listening.abort();
    isDragging = false;
    if (!hasMoved) return;
    // A pointer that is let go near where it was pressed also clicks, at the same moment.
    const swallow = (click: MouseEvent): void => {
      if (click.timeStamp - event.timeStamp < SAME_MOMENT_MS) click.stopPropagation();
    };
    addEventListener("click", swallow, { capture: true, once: true });
    dragging.drop(event.type === "pointerup" ? under(event) : undefined);
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", release, options);
}
