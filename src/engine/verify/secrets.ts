// Each stored `secretId` is the one that would be worked out today.
import { pagesOf } from "../reads/walk.js";
import type { WholeEvent } from "../records.js";
import { type Insiders, secretIdOf } from "../secrecy/insiders.js";
import { Secrets } from "../secrecy/secrets.js";
import { placeOfEvent, type ReportOn } from "./findings.js";

const WRONG_SECRET = "it is shown to other players than it should be";

export class SecretCheck {
  constructor(
    private readonly secrets: Secrets,
    private readonly on: ReportOn,
  ) {}

  async checkEvents(events: readonly WholeEvent[]): Promise<void> {
    const due = await this.secrets.ofEvents(events);
    for (const [index, event] of events.entries()) {
      const isRight = [event, ...event.entries].every(({ secretId }) => secretId === due[index]);
      if (!isRight) this.on("event", placeOfEvent(event))(WRONG_SECRET);
    }
  }

  async checkRows(): Promise<void> {
    const { secrets, on } = this;
    const { tx, registry, campaignId } = secrets;
    for (const { id, insiders } of await tx.secret.findMany({ where: { campaignId } })) {
      if (id !== secretIdOf(insiders as Insiders)) on("secret", id)("its insiders were changed");
    }
    for (const { noun, secrecy } of registry.entities) {
      if (!secrecy) continue;
      for await (const page of pagesOf({ campaignId }, (query) => secrecy.read(tx, query))) {
        for (const row of page)
          if (row.secretId !== (await secrets.ofRow(row))) on(noun, row.id)(WRONG_SECRET);
      }
    }
  }
}
