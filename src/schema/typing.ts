// How tsc compares the two sides of the API. Nothing here runs.
//
//   @ObjectType("Tier", "…")                    ObjectFaults: the properties against Tier's
//   class TierType extends StandsFor<Tier> {
//     @Field(() => Int, "…")                    ValueFaults: Int, non-null, against number
//     minimumBonus!: number;
//   }
//
// Each `…Faults` type compares two declarations. It is a union with a sentence for each difference,
// or `never` if there is none. A decorator asks for `Checked<Faults>`, which only `never` meets.
import type { GraphQLScalarType } from "graphql";

/**
 * The base of a class that shows a type of the rules or the campaign. Its fields must be those of
 * `Value`, less the `Hidden` ones. `Input` is what the same class stands for as an input.
 */
export class StandsFor<Value, Hidden extends keyof Value = never, Input = Value> {
  declare readonly standsFor: { output: Value; input: Input; hidden: Hidden };
}

type Side = "input" | "output";

/** A class that does not extend `StandsFor` stands for itself. */
export type StoodFor<Instance, On extends Side = "output"> = Instance extends {
  standsFor: Record<On, infer Value>;
}
  ? Value
  : Instance;

/** Not type-graphql's `ClassType`, whose `prototype` makes a generic class's arguments `any`. */
export type Class<Instance> = new () => Instance;

/** What a decorator names: a class, a scalar, an enum or a list of one. */
export type GraphQLType = object | [object];

/** The TypeScript type of a GraphQL type's values. The last case is an enum. */
// prettier-ignore
export type ValueOf<Type, On extends Side = "output"> =
  Type extends [infer Element] ? ValueOf<Element, On>[] :
  Type extends StringConstructor ? string :
  Type extends BooleanConstructor ? boolean :
  Type extends { standsFor: unknown } ? StoodFor<Type, On> :
  Type extends GraphQLScalarType<infer Value, unknown> ? Value :
  Type extends Class<infer Instance> ? StoodFor<Instance, On> :
  Type[keyof Type];

/** Adding the full stop makes tsc print the sentences themselves, not the name of their type. */
export type Checked<Faults> = [Faults] extends [never]
  ? unknown
  : { mismatch: Faults extends string ? `${Faults}.` : Faults };

export type Unless<Holds extends boolean, Fault> = Holds extends true ? never : Fault;

interface WrongType<InGraphQL, InTypeScript> {
  inGraphQL: InGraphQL;
  inTypeScript: InTypeScript;
}

/** Whether `From` can be assigned to `To`. GraphQL has no read-only lists, so all count as such. */
export type Fits<From, To> = [AsReadonly<From>] extends [AsReadonly<To>] ? true : false;
type AsReadonly<Value> = Value extends readonly (infer Element)[] ? readonly Element[] : Value;

/** Keys are compared too, as a type with one more optional field is assignable both ways. */
// prettier-ignore
export type Same<A, B> =
  [Fits<A, B>, Fits<B, A>, keyof Single<A>, keyof Single<B>] extends
  [true, true, keyof Single<B>, keyof Single<A>] ? true : false;

/** A value or a list's element, when it is not null. */
type Single<Value> = NonNullable<Value extends readonly (infer Element)[] ? Element : Value>;
type Defined<Value> = Exclude<Value, undefined>;
type Method<Result = unknown> = (...parameters: never[]) => Result;

// One field or parameter against its decorator

export type MemberFaults<Member, Type, Nullable> = [Member] extends [Method]
  ? ReturnFaults<Member, Type, Nullable>
  : ValueFaults<Member, Type, Nullable>;

/** A property doesn't know if its class is an input, so by default either side's type will do. */
type ValueFaults<Value, Type, Nullable, On extends Side = Side> =
  | NullFaults<Value, Nullable>
  | (true extends { [S in On]: Same<NonNullable<Value>, ValueOf<Type, S>> }[On]
      ? never
      : WrongType<ValueOf<Type, On>, Value>);

type NullFaults<Value, Nullable> = Nullable extends true
  ? Unless<Fits<null, Value>, "it is nullable in GraphQL, but not in TypeScript">
  : Unless<Fits<Value, NonNullable<Value>>, "it is nullable in TypeScript, but not in GraphQL">;

/** A resolver's scalar or enum must be just the type's. An object may hold more than it needs. */
export type ReturnFaults<Member, Type, Nullable> =
  Member extends Method<infer Result>
    ? Single<ValueOf<Type>> extends string | number | boolean
      ? ValueFaults<Awaited<Result>, Type, Nullable, "output">
      : | NullFaults<Awaited<Result>, Nullable>
        | Unless<
            Fits<NonNullable<Awaited<Result>>, ValueOf<Type>>,
            WrongType<ValueOf<Type>, Result>
          >
    : "a resolver must be a function";

/** tsc tells a parameter's decorator the method's name and the position, as literal types. */
// prettier-ignore
export type ParameterAt<Target, Key extends keyof Target, Index extends number> =
  Target[Key] extends (...parameters: infer Parameters) => unknown ? Parameters[Index] : never;

export type GivenFaults<Given, Taken> = Unless<Fits<Given, Taken>, WrongType<Given, Taken>>;

export type ArgFaults<Parameter, Type, Nullable> =
  ValueFaults<Parameter, Type, Nullable, "input"> | OmissionFaults<Parameter, "the argument">;

type OmissionFaults<Value, Name extends string> = null extends Value
  ? Unless<Fits<undefined, Value>, `${Name} is nullable, so a client may also leave it undefined`>
  : never;

// A whole class against a type of the rules or the campaign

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

/** A class's properties. A method's field is computed, so no value need hold it. */
type PlainFields<Instance> = {
  [
    Key in keyof Instance as Instance[Key] extends Method ? never : Exclude<Key, "standsFor">
  ]: Instance[Key];
};

export type ObjectFaults<Instance> = Instance extends {
  standsFor: { output: infer Value; hidden: infer Hidden extends PropertyKey };
}
  ? FieldFaults<Omit<Value, Hidden>, PlainFields<Instance>, "the value", "the class">
  : "the class must extend StandsFor";

export type InputFaults<Instance, Fields = PlainFields<Instance>> =
  | FieldFaults<Fields, PlainFields<StoodFor<Instance, "input">>, "the class", "the value">
  | { [Key in keyof Fields & string]: OmissionFaults<Fields[Key], Key> }[keyof Fields & string];

/** The class has the fields of the output. As an input, a nullable one may also be left out. */
export type TwoWayFaults<Instance, Fields = PlainFields<Instance>> =
  | ObjectFaults<Instance>
  | GivenFaults<
      { [Key in keyof Fields]: null extends Fields[Key] ? Fields[Key] | undefined : Fields[Key] },
      StoodFor<Instance, "input">
    >;

export type ArgsFaults<Args, Taken> = FieldFaults<Args, Taken, "the args class", "the resolver">;
