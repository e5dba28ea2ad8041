import { expect, it } from "vitest";
import { networkUrls } from "../../src/server/addresses.js";

const adapter = (address: string, internal = false): any => [
  { address, internal, family: address.includes(":") ? "IPv6" : "IPv4" },
];
const LAPTOP = {
  "vEthernet (WSL)": adapter("172.20.0.1"),
  Ethernet: adapter("169.254.3.4"),
  Loopback: adapter("127.0.0.1", true),
  "Wi-Fi": [...adapter("fe80::1"), ...adapter("192.168.1.20")],
};

it.each([
  ["127.0.0.1", []],
  ["::1", []],
  ["0.0.0.0", ["http://192.168.1.20:4000/", "http://172.20.0.1:4000/"]],
  ["10.0.0.5", ["http://10.0.0.5:4000/"]],
  ["fd00::5", ["http://[fd00::5]:4000/"]],
])("a server on %s is found at %j", (address, urls) => {
  expect(networkUrls({ address, port: 4000, family: "" }, LAPTOP)).toEqual(urls);
});
