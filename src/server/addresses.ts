import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { isLoopback } from "../db/loopback.js";

/** Adapters of containers, virtual machines and VPNs, as Linux, macOS and Windows name them. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vboxnet|virtualbox|u?tun|tap|wg|tailscale|zt)/i;

/** Where this machine's own browser finds the server. */
export function localUrl({ address, port }: Pick<AddressInfo, "address" | "port">): string {
  return urlOf(isEveryAddress(address) ? "127.0.0.1" : address, port);
}

/** Where other devices find the server, the likeliest first. Empty if it serves this machine alone. */
export function networkUrls(
  { address, port }: AddressInfo,
  adapters = networkInterfaces(),
): string[] {
  if (isLoopback(address)) return [];
  if (!isEveryAddress(address)) return [urlOf(address, port)];
  return (
    Object.entries(adapters)
      .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
      .flatMap(([, addresses = []]) => addresses)
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      // An adapter gives itself such an address when it finds no network.
      .filter((each) => !each.address.startsWith("169.254."))
      .map((each) => urlOf(each.address, port))
  );
}

function isEveryAddress(address: string): boolean {
  return address === "0.0.0.0" || address === "::";
}

function urlOf(address: string, port: number): string {
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}/`;
}

/** Opens the app or GraphiQL signed in. A fragment reaches no server, so a preview can't use it up. */
export function signInLink(pageUrl: string, code: string): string {
  return `${pageUrl}#${new URLSearchParams({ code }).toString()}`;
}
