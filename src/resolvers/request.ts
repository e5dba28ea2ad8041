import { isDeepStrictEqual } from "node:util";
import { getNamedType, type GraphQLInputType, isInputObjectType } from "graphql";
import type { Command } from "../engine/write/command.js";
import type { EventInput } from "../engine/write/notes.js";

/**
 * For the hash that an idempotency key keeps, a field at its default counts as left out. So a retry
 * is still known as one after an upgrade has added a field to its input.
 */
export function ignoringDefaults<Input extends EventInput, Result extends object>(
  command: Command<Input, Result>,
  inputType: GraphQLInputType,
): Command<Input, Result> {
  const normalize = (input: Input): object => {
    const request = withoutDefaults(input, inputType) as Input;
    return command.normalize?.(request) ?? request;
  };
  return { ...command, normalize };
}

export function withoutDefaults(value: unknown, inputType: GraphQLInputType): unknown {
  const type = getNamedType(inputType);
  if (value == null || !isInputObjectType(type)) return value;
  if (Array.isArray(value)) return value.map((each) => withoutDefaults(each, type));
  const fields = Object.values(type.getFields()).flatMap(({ name, type, defaultValue }) => {
    const given = (value as Record<string, unknown>)[name];
    const isLeftOut = given === undefined || isDeepStrictEqual(given, defaultValue);
    return isLeftOut ? [] : [[name, withoutDefaults(given, type)] as const];
  });
  return Object.fromEntries(fields);
}
