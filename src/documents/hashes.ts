import { createHash } from "node:crypto";
import { stringify } from "safe-stable-stringify";

export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** Equal for equal JSON, whatever the order of its keys. */
export function hashOfJson(value: unknown): string {
  return sha256(stringify(value) ?? "");
}
