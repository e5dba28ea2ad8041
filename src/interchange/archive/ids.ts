import { z } from "zod";
import { REGISTRY } from "../../campaign/features.js";
import type { ModelName } from "../../db/tables.js";
import type { IdIn } from "../../engine/entity.js";
import { campaignOf } from "../../engine/ids.js";

/**
 * Schemas that read an archive's ids and give them the new campaign's prefix. They remember the ids
 * read so far, so that a repeated or dangling one is refused at its place, not by the database.
 */
export class FreshIds {
  /** The place in its list of the record that is being read. */
  index = 0;
  /** The `index` of the first record with each key. */
  private readonly defined = new Map<string, number>();

  constructor(
    private readonly oldCampaignId: string,
    private readonly newCampaignId: string,
  ) {}

  /** A record's own id. */
  of(table: ModelName): z.ZodType<string> {
    return this.read((id, slug) => {
      const isFirst = this.isFirstWith(keyOf(table, slug));
      return isFirst ? null : `must not repeat the ${nounOf(table)} ${id}`;
    });
  }

  /** Whether no earlier record of the list has asked for `key`. */
  isFirstWith(key: string): boolean {
    const first = this.defined.get(key) ?? this.index;
    this.defined.set(key, first);
    return first === this.index;
  }

  /** The id of a record that has been read. A purse goes by its owner's id. */
  readonly to: IdIn = (table, place) =>
    place === "later"
      ? this.read(() => null)
      : this.read((id, slug) => this.dangling(table, id, slug), {
          orCampaign: table === "purse" || table === "campaign",
        });

  /** Puts the archive's own ids back into a message. */
  restoredIn(message: string): string {
    return message.replaceAll(this.newCampaignId, this.oldCampaignId);
  }

  private dangling(table: ModelName, id: string, slug: string): string | null {
    const tables = table === "purse" ? REGISTRY.owners.map((owner) => owner.table) : [table];
    if (tables.some((each) => this.defined.has(keyOf(each, slug)))) return null;
    const things = tables.map((each) => `${nounOf(each)}s`).join(" or ");
    return `must name one of the archive's ${table === "event" ? "earlier " : ""}${things}, not ${id}`;
  }

  private read(
    faultOf: (id: string, slug: string) => string | null,
    { orCampaign = false } = {},
  ): z.ZodType<string> {
    return z.string().transform((id, context) => {
      const slug = id.slice(this.oldCampaignId.length);
      if (orCampaign && id === this.oldCampaignId) return this.newCampaignId;
      const fault =
        campaignOf(id) === this.oldCampaignId && slug !== ""
          ? faultOf(id, slug)
          : `must be an id within the campaign ${this.oldCampaignId}, not ${JSON.stringify(id.slice(0, 80))}`;
      if (fault !== null) context.addIssue(fault);
      return this.newCampaignId + slug;
    });
  }
}

function keyOf(table: ModelName, slug: string): string {
  return table + slug;
}

function nounOf(table: ModelName): string {
  return REGISTRY.subjects.find((subject) => subject.table === table)?.noun ?? "log";
}
