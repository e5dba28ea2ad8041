import { Float, Root } from "type-graphql";
import { type Copper, formatMoney, inGold } from "../rules/money.js";
import { Field, ObjectType } from "./decorators.js";
import { SafeIntScalar } from "./scalars.js";

/** Any field of this type resolves to plain `Copper`. */
@ObjectType("Money", "An exact amount, in three forms.")
export class MoneyType {
  @Field(() => SafeIntScalar, "In copper pieces. Do sums with this one.")
  cp(@Root() amount: Copper): number {
    return amount;
  }

  @Field(() => Float, "In gold pieces, with copper as hundredths.")
  gp(@Root() amount: Copper): number {
    return inGold(amount);
  }

  @Field(() => String, 'As a player writes it: "1,500 gp", "7 gp 5 sp".')
  text(@Root() amount: Copper): string {
    return formatMoney(amount);
  }
}
