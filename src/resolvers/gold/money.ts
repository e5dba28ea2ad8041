import { Float } from "type-graphql";
import { type Copper, formatMoney, inGold } from "../../rules/money.js";
import { Root } from "../../schema/decorators.js";
import { MoneyType } from "../../schema/money.js";
import { SafeIntScalar } from "../../schema/scalars.js";
import { FieldResolver, FieldsOf, Resolver } from "../decorators.js";

@Resolver(() => MoneyType)
export class MoneyResolver extends FieldsOf<Copper> {
  @FieldResolver(() => SafeIntScalar, "In copper pieces. Do sums with this one.")
  cp(@Root() amount: Copper): number {
    return amount;
  }

  @FieldResolver(() => Float, "In gold pieces, with copper as hundredths.")
  gp(@Root() amount: Copper): number {
    return inGold(amount);
  }

  @FieldResolver(() => String, 'As a player writes it: "1,500 gp", "7 gp 5 sp".')
  text(@Root() amount: Copper): string {
    return formatMoney(amount);
  }
}
