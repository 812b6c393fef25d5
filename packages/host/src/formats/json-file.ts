import { HostError } from "../errors.ts";
import { damaged } from "./history.ts";

/** One kind of JSON file that Gridplay writes. */
export interface FileKind {
  /** The value of its `kind`. */
  readonly kind: string;
  /** Such as `an exported Gridplay game`. */
  readonly name: string;
  /** The command that writes it. */
  readonly writer: string;
}

function utf8Of(bytes: Uint8Array, fileName: string, { name, writer }: FileKind): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const advice = `Choose a file that ${writer} has written, or if you have edited it, save it as UTF-8.`;
    throw new HostError("damaged-game", `${fileName} is not ${name}, or not in UTF-8. ${advice}`);
  }
}

/** The JSON of a file, from its text or its bytes in UTF-8; undefined if it never was JSON. */
export function readJson(contents: string | Uint8Array, fileName: string, wanted: FileKind): unknown {
  const text = typeof contents === "string" ? contents : utf8Of(contents, fileName, wanted);
  try {
    return JSON.parse(text.trim());
  } catch {
    if (text.includes(wanted.kind)) throw damaged(fileName, "it is cut short, or is no longer JSON");
    return undefined;
  }
}

/** The `format` of a file's JSON, whatever it is. It throws if the file is of another kind. */
export function formatOf(json: unknown, fileName: string, { kind, name, writer }: FileKind): unknown {
  const head: { kind?: unknown; format?: unknown } = typeof json === "object" && json !== null ? json : {};
  if (head.kind === kind) return head.format;
  throw new HostError(
    "damaged-game",
    `${fileName} is not ${name}. Choose a file that ${writer} has written.`,
  );
}
