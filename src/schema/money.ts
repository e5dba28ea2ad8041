import type { Copper } from "../rules/money.js";
import { ObjectType } from "./decorators.js";
import { StandsFor } from "./typing.js";

/** Its fields are all computed, by the money resolver. */
@ObjectType("Money", "An exact amount, in three forms.")
export class MoneyType extends StandsFor<Copper, keyof Copper> {}
