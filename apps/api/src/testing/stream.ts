import { createParser } from "eventsource-parser";

export const AS_STREAM = { accept: "text/event-stream" };

/** A message, or with `comment` a heartbeat. */
export interface Heard {
  readonly id?: string | undefined;
  readonly event?: string | undefined;
  readonly data?: unknown;
  readonly comment?: string;
}

/** Reads a stream until it ends, or until it has said something that is enough. */
export async function listen(
  response: Response,
  isEnough: (heard: Heard) => boolean = () => false,
): Promise<Heard[]> {
  const heard: Heard[] = [];
  const parser = createParser({
    onEvent: ({ id, event, data }) => heard.push({ id, event, data: JSON.parse(data) }),
    onComment: (comment) => heard.push({ comment }),
  });
  for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    parser.feed(text);
    if (heard.some(isEnough)) break;
  }
  return heard;
}
