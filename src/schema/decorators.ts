// type-graphql's decorators with the description made compulsory, so that none is forgotten.
import "reflect-metadata";
import * as gql from "type-graphql";

type TypeThunk = Parameters<typeof gql.Query>[0];
type FieldDecorator = PropertyDecorator & MethodDecorator;

/** What a field adds to a query's cost, where that is more than reading one value. */
export interface FieldCost {
  /** The work of resolving the field once, in fields. */
  cost?: number;
  /** How many elements an unpaged list of objects is charged for. */
  listSize?: number;
}

export interface FieldOptions extends FieldCost {
  nullable?: boolean;
  defaultValue?: unknown;
}

/** Applies one of type-graphql's field decorators, and keeps the cost in the field's extensions. */
export function declareField(
  declare: typeof gql.Field | typeof gql.FieldResolver | typeof gql.Query,
  type: TypeThunk,
  { cost, listSize, ...options }: FieldOptions & { description: string },
): (target: object, key: string, descriptor?: PropertyDescriptor) => void {
  return (target, key, descriptor) => {
    declare(type, options)(target, key, descriptor as PropertyDescriptor);
    if (cost !== undefined || listSize !== undefined)
      gql.Extensions({ cost, listSize })(target, key);
  };
}

function described(
  declare: typeof gql.Field | typeof gql.FieldResolver | typeof gql.Query,
): (type: TypeThunk, description: string, options?: FieldOptions) => FieldDecorator {
  return (type, description, { cost, listSize, ...options } = {}) =>
    (target: object, key: string | symbol, descriptor?: PropertyDescriptor): void => {
      const decorate = declare(type, { description, ...options });
      decorate(target, key, descriptor as PropertyDescriptor);
      if (cost !== undefined || listSize !== undefined)
        gql.Extensions({ cost, listSize })(target, key);
    };
}

export const Field = described(gql.Field);
export const FieldResolver = described(gql.FieldResolver);
export const Query = described(gql.Query);

/** A query for one thing of a campaign. Its argument is `Id`. */
export function QueryById(type: TypeThunk, description: string): FieldDecorator {
  const whenNull =
    "Null for an id that does not exist, is malformed, or that the caller may not see.";
  return Query(type, `${description} ${whenNull}`, { nullable: true });
}

/** A computed field or relation that may be null. */
export function OptionalResolver(
  type: TypeThunk,
  description: string,
  cost?: FieldCost,
): FieldDecorator {
  return FieldResolver(type, description, { ...cost, nullable: true });
}

/** A field that may be null, or left out of an input. */
export function Optional(type: TypeThunk, description: string, cost?: FieldCost): FieldDecorator {
  return Field(type, description, { ...cost, nullable: true });
}

/** A non-null input field with a default. */
export function Defaulted(
  type: TypeThunk,
  defaultValue: unknown,
  description: string,
): FieldDecorator {
  return Field(type, description, { defaultValue });
}

export function Arg(
  name: string,
  type: TypeThunk,
  description: string,
  options?: Pick<FieldOptions, "nullable" | "defaultValue">,
): ReturnType<typeof gql.Arg> {
  return gql.Arg(name, type, { description, ...options });
}

export function Id(): ReturnType<typeof gql.Arg> {
  return Arg("id", () => gql.ID, "Its id.");
}

/** Its plain fields are read straight off the value, so they can't be promises. */
export function ObjectType(name: string, description: string): ClassDecorator {
  return gql.ObjectType(name, { description, simpleResolvers: true });
}

export function InputType(name: string, description: string): ClassDecorator {
  return gql.InputType(name, { description });
}

/** One class as both `Name` and `NameInput`, so that what is read back can be sent again. */
export function TwoWayType(name: string, description: string): ClassDecorator {
  return (target) => {
    ObjectType(name, description)(target);
    InputType(`${name}Input`, description)(target);
  };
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
