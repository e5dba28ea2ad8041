// type-graphql's decorators, with a compulsory description, and each checked by tsc against what
// it decorates. The checks are in typing.ts.
import "reflect-metadata";
import * as gql from "type-graphql";
import type {
  ArgFaults,
  ArgsFaults,
  Checked,
  Class,
  GivenFaults,
  GraphQLType,
  InputFaults,
  MemberFaults,
  ObjectFaults,
  ParameterAt,
  StoodFor,
  TwoWayFaults,
  ValueOf,
} from "./typing.js";

/** What a field adds to a query's cost, where that is more than reading one value. */
export interface FieldCost {
  /** The work of resolving the field once, in fields. */
  cost?: number;
}

interface FieldOptions extends FieldCost {
  description: string;
  nullable?: boolean;
  defaultValue?: unknown;
}

/** Applies one of type-graphql's field decorators, and keeps the cost in the field's extensions. */
export function declareField(
  declare: typeof gql.Field | typeof gql.FieldResolver | typeof gql.Query,
  type: () => GraphQLType,
  { cost, ...options }: FieldOptions,
): (target: object, key: string, descriptor?: PropertyDescriptor) => void {
  return (target, key, descriptor) => {
    declare(type, options)(target, key, descriptor as PropertyDescriptor);
    if (cost !== undefined) gql.Extensions({ cost })(target, key);
  };
}

export type FieldDecorator<Type, Nullable, Ignored = never> = <
  Target extends object,
  Key extends keyof Target & string,
>(
  target: Target,
  key: Key & Checked<MemberFaults<Exclude<Target[Key], Ignored>, Type, Nullable>>,
  descriptor?: PropertyDescriptor,
) => void;

/** A non-null field: a property, or a method that computes it from its `@Root`. */
export function Field<Type extends GraphQLType>(
  type: () => Type,
  description: string,
  cost?: FieldCost,
): FieldDecorator<Type, false> {
  return declareField(gql.Field, type, { description, ...cost });
}

/** A field that may be null, or left out of an input. */
export function Optional<Type extends GraphQLType>(
  type: () => Type,
  description: string,
  options?: FieldCost & { defaultValue?: NoInfer<ValueOf<Type, "input">> },
): FieldDecorator<Type, true> {
  return declareField(gql.Field, type, { description, nullable: true, ...options });
}

/** A non-null input field with a default. Its property may be optional, for callers in code. */
export function Defaulted<Type extends GraphQLType>(
  type: () => Type,
  defaultValue: NoInfer<ValueOf<Type, "input">>,
  description: string,
  cost?: FieldCost,
): FieldDecorator<Type, false, undefined> {
  return declareField(gql.Field, type, { description, defaultValue, ...cost });
}

/** Its plain fields are read straight off the value, so they can't be promises. */
export function ObjectType(name: string, description: string, ...interfaces: gql.ClassType[]) {
  return <Target extends gql.ClassType>(
    target: Target & Checked<ObjectFaults<InstanceType<Target>>>,
  ): void => {
    gql.ObjectType(name, { description, simpleResolvers: true, implements: interfaces })(target);
  };
}

export function InputType(name: string, description: string) {
  return <Target extends gql.ClassType>(
    target: Target & Checked<InputFaults<InstanceType<Target>>>,
  ): void => {
    gql.InputType(name, { description })(target);
  };
}

export function ArgsType() {
  return <Target extends gql.ClassType>(
    target: Target & Checked<InputFaults<InstanceType<Target>>>,
  ): void => {
    gql.ArgsType()(target);
  };
}

/** One class as an object type and an input, so that what is read back can be sent again. */
export function TwoWayType(name: string, description: string, inputName = `${name}Input`) {
  return <Target extends gql.ClassType>(
    target: Target & Checked<TwoWayFaults<InstanceType<Target>>>,
  ): void => {
    gql.ObjectType(name, { description, simpleResolvers: true })(target);
    gql.InputType(inputName, { description })(target);
  };
}

/** The value that the class stands for. */
export function Root(): <
  Target extends object,
  Key extends keyof Target & string,
  Index extends number,
>(
  target: Target,
  key: Key & Checked<GivenFaults<StoodFor<Target>, ParameterAt<Target, Key, Index>>>,
  index: Index,
) => void {
  return gql.Root();
}

export function Arg<Type extends GraphQLType, Nullable extends boolean = false>(
  name: string,
  type: () => Type,
  description: string,
  options?: { nullable?: Nullable; defaultValue?: NoInfer<ValueOf<Type, "input">> },
): <Target extends object, Key extends keyof Target & string, Index extends number>(
  target: Target,
  key: Key & Checked<ArgFaults<ParameterAt<Target, Key, Index>, Type, Nullable>>,
  index: Index,
) => void {
  return gql.Arg(name, type, { description, ...options });
}

/** Give the parameter the type that the rules or the campaign take, to have the two compared. */
export function Args<Instance extends object>(
  type: () => Class<Instance>,
): <Target extends object, Key extends keyof Target & string, Index extends number>(
  target: Target,
  key: Key & Checked<ArgsFaults<Instance, ParameterAt<Target, Key, Index>>>,
  index: Index,
) => void {
  return gql.Args(type);
}

/** Registers an enum from a description of each value. Give `Value` to have none left out. */
export function describedEnum<Value extends string>(
  name: string,
  description: string,
  descriptions: Record<Value, string>,
): Record<Value, Value> {
  const entries = Object.entries<string>(descriptions);
  const values = Object.fromEntries(entries.map(([value]) => [value, value]));
  const valuesConfig = Object.fromEntries(
    entries.map(([value, text]) => [value, { description: text }]),
  );
  gql.registerEnumType(values, { name, description, valuesConfig });
  return values as Record<Value, Value>;
}

/** Descriptions for `describedEnum`, where they follow from the values. */
export function describeEach<Value extends string>(
  values: readonly Value[],
  describe: (value: Value) => string,
): Record<Value, string> {
  return Object.fromEntries(values.map((value) => [value, describe(value)])) as Record<
    Value,
    string
  >;
}
