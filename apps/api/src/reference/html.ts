/** Markup that is safe to send. Only {@link html} makes it. */
export interface Html {
  readonly markup: string;
}

type Part = Html | string | number | undefined | false | readonly Part[];

function markupOf(part: Part): string {
  if (part === undefined || part === false) return "";
  if (typeof part !== "object") return String(part).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return "markup" in part ? part.markup : part.map(markupOf).join("");
}

/** A template in which every text is escaped. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: String.raw({ raw: strings }, ...parts.map(markupOf)) };
}

/** A description, with what stands in backticks as code. */
export function prose(text = ""): Html {
  return html`${text.split("`").map((piece, index) => (index % 2 === 0 ? piece : html`<code>${piece}</code>`))}`;
}

/** The parts, with a separator between them. */
export function joined(parts: readonly Html[], separator: string): Html {
  return html`${parts.map((part, index) => [index > 0 && separator, part])}`;
}
