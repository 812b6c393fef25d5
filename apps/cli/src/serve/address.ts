import { type AddressInfo, isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { isLoopback } from "@gridplay/api";
import { quote } from "@gridplay/core";
import { HostError } from "@gridplay/protocol";
import { UsageError } from "../usage.ts";

const EVERY_ADDRESS = ["0.0.0.0", "::"];
/** Bridges for containers and virtual machines, and VPNs, as Linux and macOS name them, and then as Windows does. */
const VIRTUAL_NAME =
  /^(br-|veth|virbr|lx[cd]br|incusbr|podman|cni|bridge|u?tun|tap|wg|zt|feth|vnic|ppp|ipsec)|docker|vmnet|vbox|vmware|virtual|hyper-v|wsl|loopback|bluetooth|vpn|tailscale|zerotier|wireguard|hamachi|nordlynx|mullvad|warp/i;
/** Windows may call an adapter just "Ethernet 2". These makers' hardware addresses are VirtualBox's and VMware's host adapters. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:00:00:00:00:00)/;
/** What an adapter with no network gives itself. */
const SELF_ASSIGNED = /^169\.254\./;

function urlOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

/** How unlikely it is that the devices in the room can reach an adapter. */
function doubtOf({ name, mac, address }: NetworkInterfaceInfo & { readonly name: string }): number {
  if (SELF_ASSIGNED.test(address)) return 3;
  if (!VIRTUAL_NAME.test(name) && !VIRTUAL_MAC.test(mac)) return 0;
  // Hyper-V's switch may carry the real network. In one that it has made up, this machine is number 1.
  return name.startsWith("vEthernet") && !address.endsWith(".1") ? 1 : 2;
}

/** The addresses at which a server can be opened, the best first. */
function addressesOf(address: string, interfaces: ReturnType<typeof networkInterfaces>): string[] {
  if (!EVERY_ADDRESS.includes(address)) return [address];
  const outward = Object.entries(interfaces)
    .flatMap(([name, found = []]) => found.map((adapter) => ({ ...adapter, name })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((a, b) => doubtOf(a) - doubtOf(b))
    .map((found) => found.address);
  return [...outward, "127.0.0.1"];
}

/** The URL at which other devices reach a server; undefined if none can. */
export function outwardAddress(
  { address, port }: AddressInfo,
  interfaces = networkInterfaces,
): string | undefined {
  const [best = address] = isLoopback(address) ? [] : addressesOf(address, interfaces());
  return isLoopback(best) ? undefined : urlOf(best, port);
}

/** What to tell whoever started the server. The first address is the one to open, and to send to friends. */
export function describeAddress({ address, port }: AddressInfo, url: string | undefined): string[] {
  const isEvery = EVERY_ADDRESS.includes(address);
  const [first = address, ...others] = addressesOf(address, networkInterfaces());
  const shown = url ?? urlOf(first, port);
  const lines = [`Gridplay is running at ${shown}`];
  if (url !== undefined) lines.push(`Links take that address. It listens at ${urlOf(first, port)}`);
  else if (!isLoopback(first)) lines.push("Others on your network can open that address.");
  else if (isEvery) lines.push("This machine is on no network, so nobody else can reach it yet.");
  else lines.push("Only this machine can reach it. To let friends in, add --host 0.0.0.0");
  lines.push(...others.map((other) => `It is also at ${urlOf(other, port)}`));
  return [...lines, `The API's reference is at ${shown}/docs`];
}

/** Why the server cannot listen, and what to do; undefined if the error is not about that. */
export function listenProblem(error: unknown, host: string, port: number): Error | undefined {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall !== "listen" && syscall !== "getaddrinfo") return undefined;
  if (code === "EADDRINUSE") {
    const advice = "Stop the program that has it, or choose another with --port; 0 picks a free one.";
    return new HostError("unavailable", `Port ${port} is in use already. ${advice}`);
  }
  return new UsageError(
    code === "EACCES"
      ? `You may not listen on port ${port}. Choose one above 1023 with --port.`
      : `${quote(host)} is not an address of this machine. Give --host 127.0.0.1, or 0.0.0.0 to let others in.`,
  );
}
