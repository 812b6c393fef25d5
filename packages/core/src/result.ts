/** Every reason for which the rules turn a request down. Programs may rely on these codes. */
export const RULE_CODES = [
  "bad-settings",
  "bad-name",
  "wrong-game",
  "wrong-phase",
  "not-your-turn",
  "rematch-pending",
  "rematch-started",
  "no-hints",
  "bad-cell",
  "already-shot",
  "bad-salvo",
  "unknown-ship",
  "no-ship-left",
  "bad-tag",
  "off-map",
  "on-land",
  "overlap",
  "touching",
  "no-ship-there",
  "fleet-incomplete",
  "no-room",
  "pattern-misfit",
  "bad-letter",
  "not-on-rack",
  "bad-square",
  "square-taken",
  "bad-turn",
  "no-undo",
] as const;

/** One of {@link RULE_CODES}. */
export type RuleCode = (typeof RULE_CODES)[number];

/** A "no": a code for programs, and a sentence that tells a person what to do instead. */
export interface Refusal {
  readonly ok: false;
  readonly code: RuleCode;
  readonly message: string;
  /** The message without its advice, where a caller may have advice of its own. */
  readonly fault?: string;
}

/** A value, or the reason why there is none. */
export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

/** A "yes", with its value. */
export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** A "no", with its reason. */
export function refuse(code: RuleCode, fault: string, advice?: string): Refusal {
  if (advice === undefined) return { ok: false, code, message: fault };
  return { ok: false, code, message: `${fault} ${advice}`, fault };
}

/** Unwraps what the rules have already accepted once. It throws only on a damaged save. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}
