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
}

export const BLANK_ORDER: Order = {
  characterId: null,
  payerId: null,
  daysDone: null,
  alreadyPaid: false,
  forOwnerId: null,
  fee: null,
};

/** What starting takes, and who could do it, best first. */
export interface Terms {
  cost: MoneyFragment;
  days: number;
  crafters: CrafterFragment[];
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
