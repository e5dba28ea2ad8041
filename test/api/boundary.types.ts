// Mismatches that tsc must refuse: `npm run typecheck` fails if one compiles. This file is never run.
// In each group the first declaration is right, and the others differ from it in one thing.
import { Int } from "type-graphql";
import type { BatchRead } from "../../src/engine/reads/by-key.js";
import type { Command } from "../../src/engine/write/command.js";
import type { Context } from "../../src/resolvers/context.js";
import {
  Ctx,
  FieldResolver,
  FieldsOf,
  OptionalResolver,
  Query,
  Resolver,
} from "../../src/resolvers/decorators.js";
import { mutation } from "../../src/resolvers/mutation.js";
import type { Payload } from "../../src/resolvers/payload.js";
import type { Copper } from "../../src/rules/money.js";
import {
  Arg,
  Args,
  ArgsType,
  Defaulted,
  describedEnum,
  Field,
  InputType,
  ObjectType,
  Optional,
  Root,
  TwoWayType,
} from "../../src/schema/decorators.js";
import { MoneyType } from "../../src/schema/money.js";
import { type Class, StandsFor } from "../../src/schema/typing.js";

interface Gem {
  id: string;
  weight: number | null;
}
interface GemFilter {
  minWeight?: number | null;
}

declare const gemById: BatchRead<Gem | null>;
declare const countGems: BatchRead<number, GemFilter>;
const CutEnum = describedEnum("Cut", "", { ROUND: "", OVAL: "" });

// A field against its decorator
export class Fields {
  @Field(() => Int, "") right!: number;
  // @ts-expect-error: another type
  @Field(() => String, "") text!: number;
  // @ts-expect-error: copper is no plain number
  @Field(() => Int, "") price!: Copper;
  // @ts-expect-error: a plain number is no copper
  @Field(() => MoneyType, "") cost!: number;
  // @ts-expect-error: a list on one side
  @Field(() => [Int], "") list!: number;
  // @ts-expect-error: a nullable element
  @Field(() => [Int], "") elements!: (number | null)[];
  // @ts-expect-error: nullable in TypeScript
  @Field(() => Int, "") nullable!: number | null;
  // @ts-expect-error: nullable in GraphQL
  @Optional(() => Int, "") required!: number;
  // @ts-expect-error: the enum lacks a value
  @Field(() => CutEnum, "") more!: "ROUND" | "OVAL" | "PEAR";
  // @ts-expect-error: the enum has one more value
  @Field(() => CutEnum, "") fewer!: "ROUND";
  // @ts-expect-error: the default is no value of the enum
  @Defaulted(() => CutEnum, "PEAR", "") cut!: "ROUND" | "OVAL";
}

// An object type against what it stands for
class GemFields<Value, Hidden extends keyof Value = never, Input = Value> extends StandsFor<
  Value,
  Hidden,
  Input
> {
  id!: string;
  weight!: number | null;
}
@ObjectType("", "")
export class GemType extends GemFields<Gem> {}
@ObjectType("", "")
export class WithHidden extends GemFields<Gem & { secret: string }, "secret"> {}
// @ts-expect-error: renamed on one side
@ObjectType("", "")
export class Renamed extends GemFields<{ id: string; carats: number | null }> {}
// @ts-expect-error: dropped from the value
@ObjectType("", "")
export class DroppedFromValue extends GemFields<{ id: string }> {}
// @ts-expect-error: dropped from the class
@ObjectType("", "")
export class DroppedFromClass extends GemFields<Gem & { color?: string }> {}
// @ts-expect-error: never null in the value
@ObjectType("", "")
export class NeverNull extends GemFields<{ id: string; weight: number }> {}
// @ts-expect-error: another type in the value
@ObjectType("", "")
export class Retyped extends GemFields<{ id: number; weight: number | null }> {}
// @ts-expect-error: it stands for nothing
@ObjectType("", "")
export class Unchecked {
  id!: string;
}

// An input against what it stands for
@InputType("", "")
export class FilterType extends StandsFor<GemFilter> {
  minWeight?: number | null;
}
// @ts-expect-error: renamed, though both names are optional
@InputType("", "")
export class RenamedFilter extends StandsFor<GemFilter> {
  leastWeight?: number | null;
}
// @ts-expect-error: a client may leave it out
@InputType("", "")
export class AlwaysGiven {
  minWeight!: number | null;
}

@TwoWayType("", "")
export class GemDesign extends GemFields<Gem, never, { id: string; weight?: number | null }> {}
// @ts-expect-error: the rules' input needs what a client may leave out
@TwoWayType("", "")
export class StrictDesign extends GemFields<Gem, never, Gem> {}

@ArgsType()
export class GemArgs {
  minWeight?: number | null;
}
@ArgsType()
export class RenamedArgs {
  leastWeight?: number | null;
}

// Resolvers against their type, root, arguments and reads
// @ts-expect-error: the root is not what the type stands for
@Resolver(() => GemType)
export class WrongRoot extends FieldsOf<GemFilter> {}

// @ts-expect-error: no feature lists it
@Resolver(() => GemType)
export class GemResolver extends FieldsOf<Gem> {
  @OptionalResolver(() => GemType, "") twin = this.load(gemById, "id");
  // @ts-expect-error: the read may give null
  @FieldResolver(() => GemType, "") required = this.load(gemById, "id");
  // @ts-expect-error: the read gives another type
  @OptionalResolver(() => MoneyType, "") price = this.load(gemById, "id");
  // @ts-expect-error: the root has no such key
  @OptionalResolver(() => GemType, "") owner = this.load(gemById, "ownerId");

  @FieldResolver(() => Int, "", { args: GemArgs }) count = this.load(countGems, "id");
  // @ts-expect-error: the read takes another argument
  @FieldResolver(() => Int, "", { args: RenamedArgs }) renamed = this.load(countGems, "id");
  // @ts-expect-error: the read's argument is not served
  @FieldResolver(() => Int, "") dropped = this.load(countGems, "id");

  @Query(() => MoneyType, "") cost = (_gem: Gem): Promise<Copper> => Promise.reject(new Error());
  // @ts-expect-error: copper served as a plain number
  @Query(() => Int, "") cp = (_gem: Gem): Promise<Copper> => Promise.reject(new Error());
  // @ts-expect-error: never null
  @OptionalResolver(() => String, "") id = (gem: Gem): string => gem.id;
  // @ts-expect-error: another root
  @FieldResolver(() => String, "") color = (gem: { color: string }): string => gem.color;

  parameters(
    @Root() _root: Gem,
    // @ts-expect-error: the root has no such field
    @Root() _richerRoot: Gem & { color: string },
    @Ctx() _context: Context,
    // @ts-expect-error: the context is no root
    @Ctx() _swapped: Gem,
    @Arg("", () => Int, "") _number: number,
    // @ts-expect-error: another type
    @Arg("", () => String, "") _text: number,
    // @ts-expect-error: nullable in GraphQL
    @Arg("", () => Int, "", { nullable: true }) _required: number,
    // @ts-expect-error: nullable in TypeScript
    @Arg("", () => Int, "") _nullable: number | null | undefined,
    @Args(() => GemArgs) _args: GemFilter,
    // @ts-expect-error: renamed on one side
    @Args(() => RenamedArgs) _renamedArgs: GemFilter,
  ): null {
    return null;
  }
}

// @ts-expect-error: no feature says how `node` finds it
NodeType("Gem", "");

// A mutation against its command
class GemInput {
  gemId!: string;
  memo?: string | null;
}
declare const gemPayload: Class<Payload<{ gemId: string }>>;
declare const cut: Command<GemInput, { gemId: string }>;
declare const cutByName: Command<{ name: string; memo?: string | null }, { gemId: string }>;
declare const cutFinely: Command<GemInput & { facets?: number | null }, { gemId: string }>;
declare const cutAny: Command<{ gemId: string | null; memo?: string | null }, { gemId: string }>;
declare const cutToDust: Command<GemInput, { dustId: string }>;

mutation(cut, GemInput, gemPayload, "");
// @ts-expect-error: renamed in the command
mutation(cutByName, GemInput, gemPayload, "");
// @ts-expect-error: the input class lacks an optional field
mutation(cutFinely, GemInput, gemPayload, "");
// @ts-expect-error: nullable in the command
mutation(cutAny, GemInput, gemPayload, "");
// @ts-expect-error: the payload reads what the result lacks
mutation(cutToDust, GemInput, gemPayload, "");
