import type { Notice } from "../../rules/problems.js";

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
  /** Set while a proposal is worked out. */
  backing?: Backing;
}

/** The other side of a proposal. They lend a player their rights, but never their sight of secrets. */
export interface Backing {
  backer: KnownCaller;
  /** All that the player could not do alone. */
  calls: Notice[];
  /** Which of the two has had every right that the present change has needed. */
  able: { player: boolean; backer: boolean };
  /** The present change's place in the input. */
  place: string[];
}

export type KnownCaller = Admin | Member;
export type Caller = KnownCaller | { role: "ANONYMOUS" };

export const ADMIN: Admin = { role: "ADMIN", id: "admin", label: "admin" };
export const ANONYMOUS: Caller = { role: "ANONYMOUS" };

export function expiryOf(caller: KnownCaller): Date | null {
  return caller.role === "ADMIN" ? null : caller.expiresAt;
}
