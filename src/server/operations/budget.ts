import type { GraphQLError } from "graphql";
import { formatNumber } from "../../rules/wording.js";
import { limitExceeded, LIMITS } from "../limits.js";

const ADVICE = "Ask for smaller pages with `first`, or for fewer fields or lists within lists.";

/** What one operation has used of its limits on cost and on the size of its answer. */
export class Budget {
  /** Why the operation must stop, once it must. */
  refusal: GraphQLError | null = null;
  cost = 0;
  private answerBytes = 0;

  /** Returns whether the operation may go on. */
  charge(cost: number, answerBytes = 0): boolean {
    this.cost += cost;
    this.answerBytes += answerBytes;
    if (this.cost > LIMITS.cost) this.refusal ??= tooCostly();
    if (this.answerBytes > LIMITS.answerBytes) this.refusal ??= tooLarge();
    return this.refusal === null;
  }

  mustAfford(cost: number, answerBytes = 0): void {
    this.charge(cost, answerBytes);
    if (this.refusal) throw this.refusal;
  }
}

function tooCostly(): GraphQLError {
  return limitExceeded("cost", `The query costs more than ${formatNumber(LIMITS.cost)}. ${ADVICE}`);
}

function tooLarge(): GraphQLError {
  const max = formatNumber(LIMITS.answerBytes);
  return limitExceeded("answerBytes", `The answer is larger than ${max} bytes. ${ADVICE}`);
}
