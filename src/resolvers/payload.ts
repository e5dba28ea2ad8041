// What mutations answer. A command gives ids, and each is read only if its field is selected.
import * as gql from "type-graphql";
import { eventById } from "../engine/reads/events.js";
import type { Event } from "../engine/records.js";
import type { Problem } from "../rules/problems.js";
import { EventType } from "../schema/history/event.js";
import { ABOUT_PROBLEMS, ProblemType } from "../schema/problems.js";
import type { Answer } from "./answer.js";
import type { Context } from "./context.js";
import { FieldResolver, FieldsOf, OptionalResolver } from "./decorators.js";

/** Those that mutations name, and those that they extend. */
export const payloadClasses: gql.ClassType[] = [];

/** An object type that is its own resolver. */
export function PayloadType(name: string, description: string): (target: gql.ClassType) => void {
  return (target) => {
    gql.ObjectType(name, { description })(target);
    gql.Resolver(() => target)(target);
    payloadClasses.push(target);
  };
}

export const about = (thing: string): string =>
  `The ${thing} as it now stands. Null after a refusal, or if the caller can no longer see it.`;

/** `Reads` is the part of a command's result that the payload's fields need. */
@PayloadType("Payload", "What every mutation answers. No field returns it.")
export class Payload<Reads> extends FieldsOf<Answer<Reads>> {
  declare readonly reads: Reads;

  @FieldResolver(() => [ProblemType], ABOUT_PROBLEMS)
  problems(@gql.Root() answer: Answer<unknown>): Problem[] {
    return answer.problems;
  }

  /** A resolver for something that the result holds itself. */
  protected field<Key extends keyof Reads>(
    key: Key,
  ): (answer: Partial<Reads>) => NonNullable<Reads[Key]> | null {
    return (answer) => answer[key] ?? null;
  }
}

@PayloadType("EventPayload", "The event that a change made, or why it was refused.")
export class EventPayload<Reads = unknown> extends Payload<Reads & { eventId: string }> {
  @OptionalResolver(
    () => EventType,
    "What happened. Pass its id to `undoEvent`. Null after a refusal, or if it is secret from the caller.",
  )
  event(
    @gql.Root() { eventId }: { eventId?: string },
    @gql.Ctx() context: Context,
  ): Promise<Event | null> {
    return context.loadIfAny(eventById, eventId);
  }
}
