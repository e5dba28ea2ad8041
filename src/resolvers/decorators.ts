// type-graphql's decorators for resolvers, each checked by tsc against what it decorates.
import * as gql from "type-graphql";
import type { BatchRead } from "../engine/reads/by-key.js";
import { IdArgs } from "../schema/arguments.js";
import { declareField, type FieldCost } from "../schema/decorators.js";
import {
  type ArgsFaults,
  type Checked,
  type Fits,
  type GivenFaults,
  type GraphQLType,
  type ParameterAt,
  type ReturnFaults,
  type Same,
  StandsFor,
  type StoodFor,
  type Unless,
  type ValueOf,
} from "../schema/typing.js";
import type { Context } from "./context.js";

/** `features.ts`, which can't be imported from here, adds the type of the resolvers that it lists. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Listed {}

type ListFaults<Target, Each = Listed["resolver"]> = Unless<
  true extends (Each extends Target ? Fits<Target, Each> : false) ? true : false,
  "the class must be among the `resolvers` in its feature's api.ts"
>;

/** With a type, the class adds fields to it, and must extend `FieldsOf` what the type stands for. */
export function Resolver<Type extends gql.ClassType = never>(type?: () => Type) {
  return <Target extends gql.ClassType>(
    target: Target & Checked<RootFaults<Target, Type> | ListFaults<Target>>,
  ): void => {
    (type ? gql.Resolver(type) : gql.Resolver())(target);
  };
}

type RootFaults<Target, Type> = [Type] extends [never]
  ? never
  : Unless<
      Same<ValueOf<Target>, ValueOf<Type>>,
      "the class must extend FieldsOf what its type stands for"
    >;

/** A resolver that is a property has no parameter decorators, and is called with these three. */
export type Resolve<Root, Result, Args = undefined> = (
  root: Root,
  context: Context,
  args: Args,
) => Promise<Result>;

type KeyOf<Root, Value> = {
  [Key in keyof Root]-?: Root[Key] extends Value | null | undefined ? Key : never;
}[keyof Root];

/** The base of a resolver class, with the resolvers that only read by an id in the root. */
export class FieldsOf<Root> extends StandsFor<Root> {
  /** Null if the root has no such id. */
  protected load<Value, Args, Key extends KeyOf<Root, string>>(
    read: BatchRead<Value, Args>,
    key: Key,
  ): Resolve<Root, Root[Key] extends string ? Value : Value | null, Args>;
  protected load(
    read: BatchRead<unknown, unknown>,
    key: keyof Root,
  ): Resolve<Root, unknown, unknown> {
    return async (root, context, args) =>
      root[key] == null ? null : context.load(read, root[key] as string, args);
  }

  /** For what anyone who sees the root may see. */
  protected loadRequired<Value>(
    read: BatchRead<Value | null>,
    key: KeyOf<Root, string>,
  ): Resolve<Root, Value> {
    return (root, context) => context.loadRequired(read, root[key] as string);
  }

  /** Leaves out what the caller may not see. */
  protected loadAll<Value>(
    read: BatchRead<Value | null>,
    key: KeyOf<Root, readonly string[]>,
  ): Resolve<Root, Value[]> {
    return (root, context) => context.loadAll(read, root[key] as string[] | undefined);
  }
}

/** The resolver of a `@QueryById`. */
export function loadById<Value>(read: BatchRead<Value>): Resolve<unknown, Value, IdArgs> {
  return (_root, context, { id }) => context.load(read, id);
}

/** The resolver of a query whose answer never changes. */
export function constant<Value>(value: Value): () => Value {
  return () => value;
}

interface ResolverOptions<Args> extends FieldCost {
  /** The arguments of a resolver that is a property. A method marks a parameter with `@Args`. */
  args?: gql.ClassType<Args & object>;
}

type ResolverDecorator<Type, Nullable, Args> = <
  Target extends object,
  Key extends keyof Target & string,
  Descriptor extends [PropertyDescriptor] | [],
>(
  target: Target,
  key: Key &
    Checked<
      | ReturnFaults<Target[Key], Type, Nullable>
      | (Descriptor extends [] ? CallFaults<Target[Key], StoodFor<Target>, Args> : never)
    >,
  ...descriptor: Descriptor
) => void;

/** A property's function against the root, context and arguments that it is called with. */
type CallFaults<Member, Root, Args> = Member extends (
  root: Root,
  context: Context,
  args: infer Taken,
) => unknown
  ? ArgsFaults<Args, [Taken] extends [undefined] ? unknown : Taken>
  : "the resolver must take its type's root, and then the context";

function resolverDecorator<Nullable extends boolean>(
  declare: typeof gql.FieldResolver | typeof gql.Query,
  nullable: Nullable,
) {
  return <Type extends GraphQLType, Args = unknown>(
      type: () => Type,
      description: string,
      { args, ...cost }: ResolverOptions<Args> = {},
    ): ResolverDecorator<Type, Nullable, Args> =>
    (target, key, ...[descriptor]) => {
      if (!descriptor) {
        gql.Root()(target, key, 0);
        gql.Ctx()(target, key, 1);
        if (args) gql.Args(() => args)(target, key, 2);
      }
      declareField(declare, type, { description, nullable, ...cost })(target, key);
    };
}

/** A computed field or a relation. */
export const FieldResolver = resolverDecorator(gql.FieldResolver, false);
export const OptionalResolver = resolverDecorator(gql.FieldResolver, true);
export const Query = resolverDecorator(gql.Query, false);
export const OptionalQuery = resolverDecorator(gql.Query, true);

/** A query for one thing of a campaign. */
export function QueryById<Type extends GraphQLType>(
  type: () => Type,
  description: string,
): ResolverDecorator<Type, true, IdArgs> {
  const whenNull =
    "Null for an id that does not exist, is malformed, or that the caller may not see.";
  return OptionalQuery(type, `${description} ${whenNull}`, { args: IdArgs });
}

/** Each value that `subscribe` yields is the root of one call of the resolver. */
export function Subscription<Type extends GraphQLType, Args extends object, Root>(
  type: () => Type,
  description: string,
  args: gql.ClassType<Args>,
  subscribe: (context: Context, args: Args) => Promise<AsyncIterable<Root>>,
) {
  return <Target extends FieldsOf<Root>, Key extends keyof Target & string>(
    target: Target,
    key: Key & Checked<ReturnFaults<Target[Key], Type, false>>,
    descriptor: PropertyDescriptor,
  ): void => {
    gql.Args(() => args)(target, key, 2);
    gql.Subscription(type, {
      description,
      subscribe: (given: { args: Args; context: Context }) => subscribe(given.context, given.args),
    })(target, key, descriptor);
  };
}

export function Ctx(): <
  Target extends object,
  Key extends keyof Target & string,
  Index extends number,
>(
  target: Target,
  key: Key & Checked<GivenFaults<Context, ParameterAt<Target, Key, Index>>>,
  index: Index,
) => void {
  return gql.Ctx();
}
