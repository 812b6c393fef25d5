import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";

const boxes = new ResizeObserver((entries) => {
  for (const { target: box } of entries) {
    const text = box.firstElementChild as HTMLElement;
    for (let size = 100; size > 0; size -= 5) {
      text.style.fontSize = `${size}%`;
      if (text.offsetHeight <= box.clientHeight && text.scrollWidth <= text.clientWidth) break;
    }
  }
});

/** A text that wraps and shrinks until all of it is in its box. The box takes its size from the style sheet. */
export function fitted(text: string): unknown {
  // Only a very long word is divided. Any other is made smaller.
  const look = /[^\s-]{17}/u.test(text) ? "fitted divided" : "fitted";
  const watch = ref((box) => box && boxes.observe(box));
  return keyed(text, html`<span class=${look} ${watch}><span>${text}</span></span>`);
}
