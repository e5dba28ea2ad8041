export interface Admin {
  role: "ADMIN";
  id: string;
  label: string;
}

/** Someone who holds one of a campaign's tokens. */
export interface Member {
  role: "GM" | "PLAYER" | "OBSERVER";
  id: string;
  label: string;
  campaignId: string;
  characterIds: string[];
  expiresAt: Date | null;
}

export type KnownCaller = Admin | Member;
export type Caller = KnownCaller | { role: "ANONYMOUS" };

export const ADMIN: Admin = { role: "ADMIN", id: "admin", label: "admin" };
export const ANONYMOUS: Caller = { role: "ANONYMOUS" };

export function expiryOf(caller: KnownCaller): Date | null {
  return caller.role === "ADMIN" ? null : caller.expiresAt;
}
