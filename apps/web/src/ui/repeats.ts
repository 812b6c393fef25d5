function swallow(event: Event): void {
  if (event.target instanceof Element && event.target.closest("[data-repeats]")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Makes a double click, or Enter held down, one action, except inside an element marked `data-repeats`. */
export function ignoreRepeats(): void {
  addEventListener("click", (event) => event.detail > 1 && swallow(event), { capture: true });
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), {
    capture: true,
  });
}
