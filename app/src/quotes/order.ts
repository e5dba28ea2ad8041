import type { CrafterFragment, MoneyFragment } from "../generated/graphql.js";

/** Who does a piece of work, and who pays for it. */
export interface Order {
  characterId: string | null;
  payerId: string | null;
  daysDone: number | null;
  alreadyPaid: boolean;
  /** These two are for an item alone. */
  forOwnerId: string | null;
  fee: string | null;
  /** Of the last order. It is in the draft so that Back or a reload doesn't offer to pay again. */
  receipt: { designKey: string; isProposal: boolean } | null;
}

export const BLANK_ORDER: Order = {
  characterId: null,
  payerId: null,
  daysDone: null,
  alreadyPaid: false,
  forOwnerId: null,
  fee: null,
  receipt: null,
};

/** What starting takes, and who could do it, best first. */
export interface Terms {
  cost: MoneyFragment;
  days: number;
  crafters: CrafterFragment[];
  /** For the GM's view of a trap: the characters who know it already. Any other maker would learn it. */
  insiders?: { id: string }[] | null;
}

export interface Payment {
  characterId: string;
  payerId: string | null;
  maxCost: string;
}

/** With `maxCost`, nobody pays more than they were shown, even if the house rules have just changed. */
export function paymentOf({ characterId, payerId }: Order, { cost }: Pick<Terms, "cost">): Payment {
  return { characterId: characterId ?? "", payerId, maxCost: cost.text };
}

export function headStartOf({
  daysDone,
  alreadyPaid,
}: Order): Partial<Pick<Order, "daysDone" | "alreadyPaid">> {
  return daysDone || alreadyPaid ? { daysDone, alreadyPaid } : {};
}
