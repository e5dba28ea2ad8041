// Each folder that is named for a version holds what that release wrote. Never edit one.
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export const VERSIONS = readdirSync(new URL(".", import.meta.url)).filter((name) =>
  /^\d+\.\d+\.\d+$/.test(name),
);

export function releasedFile(version: string, name: string): Buffer {
  const bytes = readFileSync(new URL(`${version}/${name}`, import.meta.url));
  return name.endsWith(".gz") ? gunzipSync(bytes) : bytes;
}

export function releasedJson(version: string, name: string): any {
  return JSON.parse(releasedFile(version, name).toString());
}
