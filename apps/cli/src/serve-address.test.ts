import { expect, it } from "vitest";
import { outwardAddress } from "./serve-address.ts";

const card = (address, internal = false) => [{ address, family: "IPv4", internal }];
const OFFLINE = { lo: card("127.0.0.1", true) };
const LAPTOP = {
  ...OFFLINE,
  docker0: card("172.17.0.1"),
  tun0: card("10.8.0.2"),
  wlan0: card("192.168.1.20"),
};

it.each([
  ["0.0.0.0", LAPTOP, "http://192.168.1.20:4747"],
  ["10.8.0.2", LAPTOP, "http://10.8.0.2:4747"],
  ["127.0.0.1", LAPTOP, undefined],
  ["0.0.0.0", OFFLINE, undefined],
])("finds the address for phones of a server on %s: %#", (address, interfaces, url) => {
  expect(outwardAddress({ address, port: 4747 }, () => interfaces)).toBe(url);
});
