// What the features have declared, in the form in which the engine looks it up.
import { CAMPAIGN } from "./campaign.js";
import type { Entity, Subject } from "./entity.js";
import { EVENT } from "./event.js";
import type { Replay } from "./verify/findings.js";

export interface FeatureParts {
  /** In the order of an archive, where each refers only to those before it. */
  entities?: readonly Entity[];
  /** Its checks of a whole history, for `verify`. */
  replays?: readonly (new () => Replay)[];
}

export class Registry {
  readonly entities: readonly Entity[];
  /** Whatever an effect can be about. */
  readonly subjects: readonly Subject[];
  /** The entities whose rows have purses. */
  readonly owners: readonly Entity[];
  readonly replays: readonly (new () => Replay)[];

  constructor(features: readonly FeatureParts[]) {
    this.entities = features.flatMap(({ entities = [] }) => entities);
    this.subjects = [CAMPAIGN, EVENT, ...this.entities];
    this.owners = this.entities.filter(({ ownsPurse }) => ownsPurse);
    this.replays = features.flatMap(({ replays = [] }) => replays);
  }

  /** By an effect's `subject`. */
  subjectNamed(table: string): Subject {
    const subject = this.subjects.find((each) => each.table === table);
    if (!subject) throw new Error(`Expected the table of an effect's subject, got ${table}.`);
    return subject;
  }
}
