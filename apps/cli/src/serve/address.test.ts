import { expect, it } from "vitest";
import { outwardAddress } from "./address.ts";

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

it.each([
  ["VMware Network Adapter VMnet8", "192.168.42.1"],
  ["VirtualBox Host-Only Network", "192.168.56.1"],
  ["Ethernet 2", "192.168.56.1", "0a:00:27:00:00:0c"],
  ["Tailscale", "100.101.102.103"],
  ["ZeroTier One [8056c2e21c000001]", "10.147.17.5"],
  ["OpenVPN Wintun", "10.8.0.6"],
  ["NordLynx", "10.5.0.2"],
  ["Office", "10.13.0.2", "00:00:00:00:00:00"],
  ["vEthernet (WSL (Hyper-V firewall))", "172.28.16.1"],
  ["vEthernet (Default Switch)", "172.20.48.1"],
  ["Ethernet 3", "169.254.12.7"],
])("prefers the real network to Windows' adapter %s", (name, address, mac = "3c:22:fb:01:02:03") => {
  for (const real of ["Wi-Fi", "WLAN", "Ethernet", "vEthernet (External)"]) {
    const interfaces = { [name]: [{ ...card(address)[0], mac }], [real]: card("192.168.1.20") };
    expect(outwardAddress({ address: "0.0.0.0", port: 80 }, () => interfaces)).toBe("http://192.168.1.20:80");
  }
});
