// A GM chooses a webhook's URL, and must not reach the server's own network by it.
import { BlockList, isIP } from "node:net";
import ipaddr from "ipaddr.js";

/**
 * Whether a URL may be reached, as far as its text tells. This only refuses early: the agent in
 * `post.ts` applies the same rule to the addresses of each connection.
 */
export function mayReach(url: string, allowed: readonly string[]): boolean {
  // URL has already turned each way of writing an address, such as 0x7f.1, into the usual one.
  const host = URL.parse(url)?.hostname.replace(/^\[|\]$|\.$/g, "") ?? "";
  const address = /(^|\.)localhost$/.test(host) ? "127.0.0.1" : host;
  if (isIP(address) === 0 || ipaddr.parse(address).range() === "unicast") return true;
  const list = new BlockList();
  for (const [start = "", bits] of allowed.map((range) => range.split("/"))) {
    if (bits === undefined) list.addAddress(start, familyOf(start));
    else list.addSubnet(start, Number(bits), familyOf(start));
  }
  return list.check(address, familyOf(address));
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}
