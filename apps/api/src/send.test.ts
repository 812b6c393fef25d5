import { connect } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { openStream, sendLongJson } from "./send.ts";
import { listening } from "./testing/server.ts";

describe("a stream", () => {
  it("holds back no more than a buffer for a reader who takes nothing, and then hangs up", async () => {
    const MOST_OFFERED = 200_000_000;
    let outcome: { sent: number; mostHeld: number } | undefined;
    const port = await listening(async (_, response) => {
      const stream = openStream(response, 0.1);
      let [sent, mostHeld] = [0, 0];
      for (; !response.destroyed && sent < MOST_OFFERED; sent += 10_000) {
        const sending = stream.send({ data: "x".repeat(10_000) });
        mostHeld = Math.max(mostHeld, response.writableLength);
        await sending;
      }
      outcome = { sent, mostHeld };
    });
    const reader = connect(port, "127.0.0.1").pause();
    onTestFinished(() => void reader.destroy());
    reader.write("GET / HTTP/1.1\r\nHost: here\r\n\r\n");
    await expect.poll(() => outcome).toBeDefined();
    expect(outcome.mostHeld).toBeLessThan(100_000);
    expect(outcome.sent).toBeLessThan(MOST_OFFERED);
  });
});

describe("a long answer", () => {
  const event = { type: "arranged", tags: "é".repeat(5000), left: undefined };

  it.each([0, 3, 500])("of %i events is the JSON that it would be in one piece", async (length) => {
    const value = {
      left: undefined,
      'a "name"': { list: [1] },
      events: Array(length).fill(event),
      next: null,
    };
    const port = await listening((_, response) => sendLongJson(response, 200, value, 30));
    expect(await (await fetch(`http://127.0.0.1:${port}`)).text()).toBe(`${JSON.stringify(value)}\n`);
  });

  it("is written no further than its reader takes it, who is then hung up on", async () => {
    let written = 0;
    let isClosed = false;
    const events = Array(20_000).fill({ toJSON: () => ({ ...event, number: ++written }) });
    const port = await listening(async (_, response) => {
      await sendLongJson(response, 200, { events }, 0.1);
      isClosed = response.destroyed;
    });
    const reader = connect(port, "127.0.0.1").pause();
    onTestFinished(() => void reader.destroy());
    reader.write("GET / HTTP/1.1\r\nHost: here\r\n\r\n");
    await expect.poll(() => isClosed).toBe(true);
    // The system's own buffers take a few megabytes.
    expect(written).toBeLessThan(events.length / 4);
  });
});
