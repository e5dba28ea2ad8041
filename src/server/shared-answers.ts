// Subscribers who ask the same of an event, with the same rights, get one answer between them.
import { LRUCache } from "lru-cache";
import type { Delivery } from "../campaign/history/follow.js";
import type { KnownCaller } from "../engine/access/caller.js";
import type { Executed } from "./operations/executed.js";

/** Long enough for those who were woken together. */
const KEPT_MS = 1_000;
const MAX_KEPT = 2_000;

/** What decides a caller's rights. The rest of a caller is their seat's own. */
const RIGHTS: readonly PropertyKey[] = ["role", "campaignId", "characterIds"];

type Answer = (delivery: Delivery) => Promise<Executed>;

export class SharedAnswers {
  /** Null for an answer that suits only the subscriber who asked. */
  private readonly answers = new LRUCache<string, Promise<Executed | null>>({
    max: MAX_KEPT,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });

  /** `question` is equal only for equal operations with equal variables. */
  async answer(question: string, delivery: Delivery, answer: Answer): Promise<Executed> {
    const { caller, sharedAs } = delivery;
    if (sharedAs === undefined) return answer(delivery);
    const rights = RIGHTS.map((right): unknown => Reflect.get(caller, right));
    const key = JSON.stringify([question, sharedAs, rights]);
    const another = this.answers.get(key);
    if (another) return (await another) ?? answer(delivery);

    const watched = watch(caller);
    const own = answer({ ...delivery, caller: watched.caller });
    // An error may be this subscriber's alone, as when they leave part-way.
    const forOthers = own.then(
      (executed) => (watched.isSeatRead || executed.result.errors ? null : executed),
      () => null,
    );
    this.answers.set(key, forOthers);
    return own;
  }
}

/** Notes whether anything but the caller's rights is read, as `Proposal.mine` reads their id. */
function watch(caller: KnownCaller): { caller: KnownCaller; isSeatRead: boolean } {
  const watched = {
    isSeatRead: false,
    caller: new Proxy(caller, {
      get(target, property): unknown {
        if (!RIGHTS.includes(property)) watched.isSeatRead = true;
        return Reflect.get(target, property);
      },
    }),
  };
  return watched;
}
