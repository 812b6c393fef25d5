import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { quote } from "@gridplay/core";
import { HostError } from "@gridplay/host";
import { UsageError } from "./usage.ts";

const EVERY_ADDRESS = ["0.0.0.0", "::"];
/** Bridges for containers and virtual machines, and VPNs, which the devices in the room cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|bridge|u?tun|wg|tailscale)/;

/** Whether an IP address can be reached only from this machine. */
export function isLoopback(address: string): boolean {
  return address === "::1" || /^(::ffff:)?127\./.test(address);
}

function urlOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

/** The addresses at which a server can be opened, the best first. */
function addressesOf(address: string, interfaces: ReturnType<typeof networkInterfaces>): string[] {
  if (!EVERY_ADDRESS.includes(address)) return [address];
  const outward = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, found = []]) => found.filter(({ family, internal }) => family === "IPv4" && !internal))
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
export function describeAddress({ address, port }: AddressInfo, interfaces = networkInterfaces()): string {
  const isEvery = EVERY_ADDRESS.includes(address);
  const [first = address, ...others] = addressesOf(address, interfaces);
  const lines = [`Gridplay is running at ${urlOf(first, port)}`];
  if (!isLoopback(first))
    lines.push("Others on your network can open that address. Use it yourself to invite them.");
  else if (isEvery) lines.push("This machine is on no network, so nobody else can reach it yet.");
  else lines.push("Only this machine can reach it. To let friends in, add --host 0.0.0.0");
  lines.push(...others.map((other) => `It is also at ${urlOf(other, port)}`));
  return [...lines, `The API's reference is at ${urlOf(first, port)}/docs`].join("\n");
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
