// How a command becomes a field of `Mutation`.
import { assertInputType, type GraphQLInputType, type GraphQLResolveInfo } from "graphql";
import * as gql from "type-graphql";
import type { Command, EventInput } from "../campaign/write/command.js";
import { type Outcome, run } from "../campaign/write/run.js";
import { declareField } from "../schema/decorators.js";
import type { Checked, FieldFaults, Fits, Unless, ValueOf } from "../schema/typing.js";
import { type Answer, answer } from "./answer.js";
import type { Context } from "./context.js";
import { Resolver } from "./decorators.js";
import { Payload } from "./payloads.js";
import { withoutNewDefaults } from "./request.js";

export interface Mutation {
  command: Command;
  input: gql.ClassType;
  payload: gql.ClassType;
  description: string;
}

/** Fails to compile unless the command takes just this input, and gives what the payload reads. */
export function mutation<
  Input extends EventInput,
  Result extends object,
  InputClass extends gql.ClassType,
  Reads,
>(
  command: Command<Input, Result>,
  input: InputClass &
    Checked<FieldFaults<ValueOf<InputClass, "input">, Input, "the input class", "the command">>,
  payload: gql.ClassType<Payload<Reads>> & Checked<ResultFaults<Outcome<Result>, Reads>>,
  description: string,
): Mutation {
  return { command, input, payload, description };
}

/** A result may lack only what the payload marks as optional. */
type ResultFaults<Result, Reads> = {
  [Key in keyof Reads & string]: Key extends keyof Result
    ? Unless<Fits<Result[Key], Reads[Key] | undefined>, `${Key} has another type in the result`>
    : Unless<Fits<undefined, Reads[Key]>, `the payload reads ${Key}, which the result lacks`>;
}[keyof Reads & string];

/** A write holds its campaign's lock and waits for the disk, which few fields compare with. */
const WRITE_COST = 2_000;

@Resolver()
class MutationResolver {}

export function declareMutations(mutations: readonly Mutation[]): void {
  for (const { command, ...field } of mutations) {
    declareMutation({ ...field, name: command.name }, (context, input, inputType) => {
      const request = withoutNewDefaults(input, inputType) as never;
      return answer(context, run(context.session, command, input as never, { request }));
    });
  }
}

export function declareMutation<Input>(
  {
    name,
    input,
    payload,
    description,
  }: Omit<Mutation, "command"> & { name: string; input: gql.ClassType<Input & object> },
  resolve: (context: Context, input: Input, inputType: GraphQLInputType) => Promise<Answer<object>>,
): void {
  const { prototype } = MutationResolver;
  Object.assign(prototype, {
    [name](
      context: Context,
      given: Input,
      { parentType }: GraphQLResolveInfo,
    ): Promise<Answer<object>> {
      const [argument] = parentType.getFields()[name]?.args ?? [];
      return resolve(context, given, assertInputType(argument?.type));
    },
  });
  gql.Ctx()(prototype, name, 0);
  gql.Arg("input", () => input, { description: "What to do." })(prototype, name, 1);
  gql.Info()(prototype, name, 2);
  declareField(gql.Mutation, () => payload, { description, cost: WRITE_COST })(prototype, name);
}
