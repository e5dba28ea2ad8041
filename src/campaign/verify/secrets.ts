// Each stored `secretId` is the one that would be worked out today.
import type { Queries } from "../../db/database.js";
import { type Insiders, secretIdOf } from "../access/insiders.js";
import { Secrets } from "../access/secrets.js";
import { ENTITIES } from "../entities/index.js";
import { pagesOf } from "../reads/walk.js";
import type { WholeEvent } from "../records.js";
import { placeOfEvent, type ReportOn } from "./findings.js";

const WRONG_SECRET = "it is shown to other players than it should be";

export class SecretCheck {
  private readonly secrets: Secrets;

  constructor(
    private readonly tx: Queries,
    private readonly campaignId: string,
    private readonly on: ReportOn,
  ) {
    this.secrets = new Secrets(tx, campaignId);
  }

  async checkEvents(events: readonly WholeEvent[]): Promise<void> {
    const due = await this.secrets.ofEvents(events);
    for (const [index, event] of events.entries()) {
      const isRight = [event, ...event.entries].every(({ secretId }) => secretId === due[index]);
      if (!isRight) this.on("event", placeOfEvent(event))(WRONG_SECRET);
    }
  }

  async checkRows(): Promise<void> {
    const { tx, campaignId, secrets, on } = this;
    for (const { id, insiders } of await tx.secret.findMany({ where: { campaignId } })) {
      if (id !== secretIdOf(insiders as Insiders)) on("secret", id)("its insiders were changed");
    }
    for (const { noun, secrecy } of ENTITIES) {
      if (!secrecy) continue;
      for await (const page of pagesOf({ campaignId }, (query) => secrecy.read(tx, query))) {
        for (const row of page)
          if (row.secretId !== (await secrets.ofRow(row))) on(noun, row.id)(WRONG_SECRET);
      }
    }
  }
}
