import { didYouMean, listOf, quote } from "@gridplay/core";
import type * as z from "zod/mini";
import { HostError } from "./errors.ts";

const KINDS: Record<string, string> = {
  string: "a text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
};

function oneOf(values: readonly unknown[], given: unknown): string {
  const choices = values.map(String);
  const rule = `must be ${listOf(choices, "or")}.`;
  if (typeof given !== "string") return rule;
  return rule + (choices.includes(given) ? " Write it without quotes." : didYouMean(given, choices));
}

function bound(issue: { readonly origin: string }, side: "most" | "least", limit: number | bigint): string {
  if (issue.origin === "string") return `must have at ${side} ${limit} characters.`;
  return issue.origin === "array" ? `must have at ${side} ${limit} items.` : `must be at ${side} ${limit}.`;
}

function fieldsOf(schema: unknown): string[] {
  const isObjectSchema = typeof schema === "object" && schema !== null && "shape" in schema;
  return isObjectSchema ? Object.keys(schema.shape as object) : [];
}

/** The rest of a sentence whose subject is the field. */
function explain(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return `${issue.input === undefined ? "is missing: it " : ""}must be ${KINDS[issue.expected] ?? issue.expected}.`;
    case "invalid_value":
      return `${issue.input === undefined ? "is missing: it " : ""}${oneOf(issue.values, issue.input)}`;
    case "too_big":
      return bound(issue, "most", issue.maximum);
    case "too_small":
      return bound(issue, "least", issue.minimum);
    case "unrecognized_keys": {
      const [key = ""] = issue.keys;
      const fields = fieldsOf(issue.inst);
      const known = fields.length > 0 ? `Its fields are ${listOf(fields)}.` : "It takes none.";
      const unused = fields.filter((field) => !Object.hasOwn(issue.input ?? {}, field));
      return `has no field ${quote(key)}.${didYouMean(key, unused)} ${known}`;
    }
    case "invalid_union":
      if (!Array.isArray(issue.options) || typeof issue.discriminator !== "string")
        return "has the wrong type.";
      return oneOf(issue.options, (issue.input as Record<string, unknown>)[issue.discriminator]);
    default:
      return "is not valid.";
  }
}

/** Outside input in the shape of a schema. Anything else is a `malformed` error that names the field and the fix. */
export function check<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown,
  what = "The request",
): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  // Only now with the wording, since any option makes a parse several times slower.
  const issues = schema.safeParse(input, { error: explain }).error?.issues ?? [];
  // A misspelt field is also a missing one, and the misspelling is the more useful thing to hear.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  throw new HostError("malformed", `${issue?.path.join(".") || what} ${issue?.message}`);
}
