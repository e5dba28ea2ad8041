// How tsc compares the two sides of the API. Nothing here runs.
//
// `ValueOf` turns a GraphQL type, as a decorator names it, into the TypeScript type of its values.
// Each `…Faults` type compares two declarations, and comes to a sentence for each difference, or to
// `never`. A decorator asks for `Checked<Faults>`, so that tsc prints the sentences in its error.
import type { GraphQLScalarType } from "graphql";

/**
 * The base of a class that shows a type of the rules or the campaign. Its fields must be those of
 * `Value`, less the `Hidden` ones. `Input` is what the same class stands for as an input.
 */
export class StandsFor<Value, Hidden extends keyof Value = never, Input = Value> {
  declare readonly standsFor: { output: Value; input: Input; hidden: Hidden };
}

type Side = "input" | "output";

/** Not type-graphql's `ClassType`, whose `prototype` makes a generic class's arguments `any`. */
export type Class<Instance> = new () => Instance;

/** A class, a scalar, an enum or a list of one. */
export type GraphQLType = object | [object];

// prettier-ignore
export type ValueOf<Type, On extends Side = "output"> =
  Type extends [infer Element] ? ValueOf<Element, On>[] :
  Type extends StringConstructor ? string :
  Type extends BooleanConstructor ? boolean :
  Type extends { standsFor: unknown } ? StoodFor<Type, On> :
  Type extends GraphQLScalarType<infer Value, unknown> ? Value :
  Type extends Class<infer Instance> ? StoodFor<Instance, On> :
  Type[keyof Type];

/** A class that stands for nothing else stands for itself. */
export type StoodFor<Instance, On extends Side = "output"> = Instance extends {
  standsFor: Record<On, infer Value>;
}
  ? Value
  : Instance;

/** Adding the full stop makes tsc print the sentences themselves, not the name of their type. */
export type Checked<Faults> = [Faults] extends [never]
  ? unknown
  : Mismatch<Faults extends string ? `${Faults}.` : Faults>;

interface Mismatch<Faults> {
  mismatch: Faults;
}

export type Unless<Holds extends boolean, Fault> = Holds extends true ? never : Fault;

export type Fits<From, To> = [WithReadonlyList<From>] extends [WithReadonlyList<To>] ? true : false;

type WithReadonlyList<Value> = Value extends readonly (infer Element)[]
  ? readonly Element[]
  : Value;

/** Keys are compared too, as a type with one more optional field is assignable both ways. */
export type Same<A, B> = [Fits<A, B>, Fits<B, A>, keyof Single<A>, keyof Single<B>] extends [
  true,
  true,
  keyof Single<B>,
  keyof Single<A>,
]
  ? true
  : false;

type Single<Value> = NonNullable<Value extends readonly (infer Element)[] ? Element : Value>;

// prettier-ignore
type NullFaults<Value, Nullable> =
  Nullable extends true
    ? Unless<Fits<null, Value>, "it is nullable in GraphQL, but not in TypeScript">
    : Unless<Fits<Value, NonNullable<Value>>, "it is nullable in TypeScript, but not in GraphQL">;

interface WrongType<InGraphQL, InTypeScript> {
  inGraphQL: InGraphQL;
  inTypeScript: InTypeScript;
}

/** A property or an argument against the GraphQL type in its decorator. */
export type ValueFaults<Value, Type, Nullable, On extends Side = Side> =
  | NullFaults<Value, Nullable>
  | (true extends { [S in On]: Same<NonNullable<Value>, ValueOf<Type, S>> }[On]
      ? never
      : WrongType<ValueOf<Type, On>, Value>);

/** What a resolver returns against its GraphQL type. It may carry more than the type needs. */
export type ReturnFaults<Member, Type, Nullable> =
  Member extends Method<infer Result>
    ? | NullFaults<Awaited<Result>, Nullable>
      | Unless<Fits<NonNullable<Awaited<Result>>, ValueOf<Type>>, WrongType<ValueOf<Type>, Result>>
    : "a resolver must be a function";

export type MemberFaults<Member, Type, Nullable> = [Member] extends [Method]
  ? ReturnFaults<Member, Type, Nullable>
  : ValueFaults<Member, Type, Nullable>;

/** The fields of what is `Given` against those of what is `Taken`, which may make some optional. */
// prettier-ignore
export type FieldFaults<Given, Taken, Giver extends string, Taker extends string> = {
  [Key in (keyof Given | keyof Taken) & string]:
    Key extends keyof Given
      ? Key extends keyof Taken
        ? [Fits<Given[Key], Taken[Key]>, Same<Defined<Given[Key]>, Defined<Taken[Key]>>] extends [true, true]
          ? never
          : `${Key} has another type or nullability in ${Giver} than in ${Taker}`
        : `${Key} is in ${Giver}, but not in ${Taker}`
      : `${Key} is in ${Taker}, but not in ${Giver}`;
}[(keyof Given | keyof Taken) & string];

type Defined<Value> = Exclude<Value, undefined>;

export type Method<Result = unknown> = (...parameters: never[]) => Result;

/** A class's plain fields. A method's field is computed, so no value need hold it. */
export type PlainFields<Instance> = {
  [
    Key in keyof Instance as Instance[Key] extends Method ? never : Exclude<Key, "standsFor">
  ]: Instance[Key];
};

/** An object type's class against what it stands for. */
export type ObjectFaults<Instance> = Instance extends {
  standsFor: { output: infer Value; hidden: infer Hidden extends PropertyKey };
}
  ? FieldFaults<Omit<Value, Hidden>, PlainFields<Instance>, "the value", "the class">
  : "the class must extend StandsFor";

/** An input's class against what it stands for. A client may leave out any nullable field. */
export type InputFaults<Instance, Fields = PlainFields<Instance>> =
  | FieldFaults<Fields, PlainFields<StoodFor<Instance, "input">>, "the class", "the value">
  | {
      [Key in keyof Fields & string]: null extends Fields[Key]
        ? Unless<Fits<undefined, Fields[Key]>, `${Key} is nullable, so it must be optional`>
        : never;
    }[keyof Fields & string];

/** The class has the fields of the output. As an input, a nullable one may also be left out. */
export type TwoWayFaults<Instance, Fields = PlainFields<Instance>> =
  | ObjectFaults<Instance>
  | GivenFaults<
      { [Key in keyof Fields]: null extends Fields[Key] ? Fields[Key] | undefined : Fields[Key] },
      StoodFor<Instance, "input">
    >;

/** tsc tells a parameter's decorator the method's name and the position, as literal types. */
export type ParameterAt<
  Target,
  Key extends keyof Target,
  Index extends number,
> = Target[Key] extends (...parameters: infer Parameters) => unknown ? Parameters[Index] : never;

export type GivenFaults<Value, Parameter> = Unless<
  Fits<Value, Parameter>,
  WrongType<Value, Parameter>
>;

export type ArgFaults<Parameter, Type, Nullable> =
  | ValueFaults<Parameter, Type, Nullable, "input">
  | (Nullable extends true
      ? Unless<Fits<undefined, Parameter>, "it may be left out, so it must take undefined">
      : never);

export type ArgsFaults<Args, Taken> = FieldFaults<Args, Taken, "the args class", "the resolver">;
