// An id starts with its campaign's id ("k3v9x2m1q8ab_7f3kq0zt5mwe"). So a write knows which
// campaign to lock before it reads anything, and an import gives fresh ids by swapping the prefix.
import { customAlphabet } from "nanoid";

const ID = /^([0-9a-z]{1,32})(?:_[0-9a-z]{1,32})?$/;

export const randomSlug: () => string = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz", 14);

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
