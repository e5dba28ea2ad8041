import { ObjectType } from "./decorators.js";

/** A field of this type resolves to plain `Copper`, which the money resolver puts in each form. */
@ObjectType("Money", "An exact amount, in three forms.")
export class MoneyType {
  declare readonly unit: "cp";
}
