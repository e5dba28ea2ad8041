// An id starts with its campaign's id ("k3v9x2m1q8ab_7f3kq0zt5mwe"). So a write knows which
// campaign to lock before it reads anything, and an import gives fresh ids by swapping the prefix.
import { randomInt } from "node:crypto";
import { customAlphabet } from "nanoid";

const ID = /^([0-9a-z]{1,32})(?:_[0-9a-z]{1,32})?$/;

export const randomSlug: (length?: number) => string = customAlphabet(
  "0123456789abcdefghijklmnopqrstuvwxyz",
  14,
);

/**
 * Slugs that sort in the order in which they are taken. They start anywhere and rise by random
 * steps, so that one doesn't tell how many came before it.
 */
export function* ascendingSlugs(): Generator<string, never> {
  for (let place = randomInt(35 * 36 ** 8); ; place += randomInt(1, 36 ** 4))
    yield place.toString(36).padStart(9, "0") + randomSlug(5);
}

export function newId(campaignId: string, slug: string = randomSlug()): string {
  return `${campaignId}_${slug}`;
}

export function isId(text: string): boolean {
  return ID.test(text);
}

/** The campaign that an id belongs to; null for text that is no id. */
export function campaignOf(id: string): string | null {
  return ID.exec(id)?.[1] ?? null;
}
