import { expect, it, vi } from "vitest";
import { addDays, checkDay, daysUnderWay, localDay, parseDay } from "./day.ts";
import { refusal } from "./testing.ts";

it("counts days across the ends of months and years", () => {
  expect([addDays("2026-12-31", 1), addDays("2028-03-01", -1)]).toEqual(["2027-01-01", "2028-02-29"]);
});

it.each([
  "2026-02-30",
  "2026-13-01",
  "2026-1-1",
  "25/12/2026",
  "today",
  "",
  "1999-12-31",
  "2026-12-25T00:00",
  "2026-12-25\n",
])("refuses %j as a day", (text) => {
  expect(parseDay(text)).toEqual(refusal("bad-settings", "such as 2026-12-25"));
});

it.each([
  ["2026-12-25T09:59Z", "2026-12-24", "2026-12-25"],
  ["2026-12-25T10:00Z", "2026-12-24", "2026-12-26"],
  ["2026-12-25T12:00Z", "2026-12-25", "2026-12-26"],
])("at %s it is from %s to %s somewhere", (moment, first, last) => {
  const now = Date.parse(moment);
  expect(daysUnderWay(now)).toEqual({ first, last });
  expect(checkDay(last, now)).toEqual({ ok: true, value: last });
  expect(checkDay(addDays(last, 1), now)).toEqual(refusal("bad-settings", "has not begun"));
});

it.each([
  [-13 * 60, "2026-12-26"],
  [0, "2026-12-25"],
  [12 * 60, "2026-12-24"],
])("takes the day from the device's zone, %i minutes behind Greenwich", (minutes, day) => {
  const zone = vi.spyOn(Date.prototype, "getTimezoneOffset").mockReturnValue(minutes);
  expect(localDay(Date.parse("2026-12-25T11:30Z"))).toBe(day);
  zone.mockRestore();
});
