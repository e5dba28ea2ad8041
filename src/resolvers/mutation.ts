// How a command becomes a field of `Mutation`.
import { assertInputType, type GraphQLInputType, type GraphQLResolveInfo } from "graphql";
import * as gql from "type-graphql";
import type { Session } from "../engine/session.js";
import type { Command } from "../engine/write/command.js";
import type { Receipt } from "../engine/write/commit.js";
import type { EventInput } from "../engine/write/notes.js";
import { run } from "../engine/write/run.js";
import { declareField } from "../schema/decorators.js";
import type { Checked, FieldFaults, Fits, Unless, ValueOf } from "../schema/typing.js";
import { answer } from "./answer.js";
import type { Context } from "./context.js";
import { Payload } from "./payload.js";
import { withOwnerIds } from "./purse-ids.js";
import { ignoringDefaults } from "./request.js";

export interface Mutation {
  name: string;
  input: gql.ClassType;
  payload: gql.ClassType;
  description: string;
  resolve: (session: Session, input: never, inputType: GraphQLInputType) => Promise<object>;
}

type CommandMutation = Mutation & { command: Command };

/** What a feature adds to the API. */
export interface FeatureApi {
  resolvers: readonly gql.ClassType[];
  /** The mutations that are also fields of `ChangeInput`. */
  changes?: readonly CommandMutation[];
  /** Its other mutations, given the commands of every feature's `changes`. */
  mutations?: (changes: readonly Command[]) => readonly Mutation[];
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
  payload: gql.ClassType<Payload<Reads>> & Checked<ResultFaults<Receipt<Result>, Reads>>,
  description: string,
): CommandMutation {
  const resolve = (session: Session, given: Input, inputType: GraphQLInputType): Promise<object> =>
    run(session, ignoringDefaults(command, inputType), given);
  return { name: command.name, command, input, payload, description, resolve };
}

/** A result may lack only what the payload marks as optional. */
type ResultFaults<Result, Reads> = {
  [Key in keyof Reads & string]: Key extends keyof Result
    ? Unless<Fits<Result[Key], Reads[Key] | undefined>, `${Key} has another type in the result`>
    : Unless<Fits<undefined, Reads[Key]>, `the payload reads ${Key}, which the result lacks`>;
}[keyof Reads & string];

/** A write holds its campaign's lock and waits for the disk, which few fields compare with. */
const WRITE_COST = 2_000;

/** Makes one resolver class that has a field of `Mutation` for each. */
export function resolverOf(mutations: readonly Mutation[]): gql.ClassType {
  @gql.Resolver()
  class MutationResolver {}

  const { prototype } = MutationResolver;
  for (const { name, input, payload, description, resolve } of mutations) {
    Object.assign(prototype, {
      [name](context: Context, given: never, { parentType }: GraphQLResolveInfo): Promise<object> {
        const inputType = assertInputType(parentType.getFields()[name]?.args[0]?.type);
        const input = withOwnerIds(given, inputType) as never;
        return answer(context, resolve(context.session, input, inputType));
      },
    });
    gql.Ctx()(prototype, name, 0);
    gql.Arg("input", () => input, { description: "What to do." })(prototype, name, 1);
    gql.Info()(prototype, name, 2);
    declareField(gql.Mutation, () => payload, { description, cost: WRITE_COST })(prototype, name);
  }
  return MutationResolver;
}
