// URLs are only read here. Nothing connects to one.
import { BlockList, isIP } from "node:net";
import fc from "fast-check";
import { expect, it } from "vitest";
import { DatabaseSetupError } from "../../src/db/errors.js";
import { createClient, readPostgresUrl } from "../../src/db/postgres/url.js";
import { mayReach } from "../../src/server/webhooks/addresses.js";
import { fuzz } from "./fuzz.js";
import { runs, textOf } from "./inputs.js";

const PRIVATE = new BlockList();
for (const range of [
  "0.0.0.0/8",
  "10.0.0.0/8",
  "127.0.0.0/8",
  "192.168.0.0/16",
  "::1/128",
  "fc00::/7",
]) {
  const [start = "", bits] = range.split("/");
  PRIVATE.addSubnet(start, Number(bits), start.includes(":") ? "ipv6" : "ipv4");
}

it("lets no webhook's URL name a private address, however it is written", () => {
  const hosts = [
    "127.1",
    "0x7f.1",
    "10.0.0.",
    "192.168.",
    "[::1]",
    "[::ffff:10.0.0.1]",
    "[fd00::",
    "localhost",
    "bot.example",
  ];
  const rest = textOf([...hosts, ".", ":", "@", "/", "]", "%2e"]);
  const urls = fc.tuple(
    fc.constantFrom("http://", "HTTPS:", ""),
    fc.constantFrom("", ...hosts),
    rest,
  );
  const verdicts = new Set<boolean>();
  const property = fc.property(urls, (parts) => {
    const url = URL.parse(parts.join(""));
    const isAllowed = mayReach(parts.join(""), []);
    verdicts.add(isAllowed);
    if (!isAllowed || !url?.protocol.startsWith("http")) return;
    const host = url.hostname.replace(/^\[|\]$/g, "");
    expect(host).not.toMatch(/^localhost\.?$/);
    if (isIP(host)) expect(PRIVATE.check(host, isIP(host) === 6 ? "ipv6" : "ipv4")).toBe(false);
  });
  fc.assert(property, runs(2_000));
  expect(verdicts.size).toBe(2);
});

it.each(["a@/b", "12/ab==", "a@b#c=d"])(
  "refuses a database's URL whose password is %s",
  (password) => {
    expect(() => readPostgresUrl(`postgresql://gm:${password}@db.example/book`, {})).toThrow(
      "percent-encode",
    );
  },
);

it.each(["book@home", "book?user=gm@home&sslrootcert=/ca.pem"])(
  "takes the @ in %s for no password's",
  (path) => {
    expect(readPostgresUrl(`postgresql://gm:a@b@db.example/${path}`, {}).connectionLimit).toBe(20);
  },
);

it("reads a database's URL, and never shows its password", () => {
  const options = [
    "&sslmode=",
    "require",
    "&schema=",
    "&connection_limit=",
    "&host=",
    "&port=",
    "&ssl=",
    "&options=",
    "%",
  ];
  const or = (usual: string, words: string[]) => fc.oneof(fc.constant(usual), textOf(words));
  const urls = fc
    .tuple(
      or("", ["@", "%", "%41", "#"]),
      or("db.example:5432", ["db.example", "[::1]", ":", "%2F"]),
      or("", options),
    )
    .map(
      ([symbols, host, query]) => `postgresql://gm:s3cr3t${symbols}s3cr3t@${host}/book?${query}`,
    );
  fuzz(
    urls,
    1_000,
    (url) => {
      const read = readPostgresUrl(url, {});
      return { ...read, client: createClient(read.config) };
    },
    ({ client: { host, database }, schema, connectionLimit }) => {
      expect(Number.isInteger(connectionLimit) && connectionLimit > 0).toBe(true);
      // These are what a failure to connect shows.
      expect([host, database, schema].join()).not.toContain("s3cr3t");
    },
    (error) => {
      if (!(error instanceof DatabaseSetupError)) throw error;
      expect(error.message).not.toContain("s3cr3t");
    },
  );
});
