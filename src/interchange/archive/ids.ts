import { z } from "zod";
import { campaignOf } from "../../campaign/ids.js";

type Kind =
  "character" | "spell" | "recipe" | "trap group" | "trap" | "project" | "item" | "event" | "log";

/**
 * Schemas that read an archive's ids and give them the new campaign's prefix. They remember the ids
 * read so far, so that a repeated or dangling one is refused at its place, not by the database.
 */
export class FreshIds {
  private readonly defined = new Set<string>();

  constructor(
    private readonly oldCampaignId: string,
    private readonly newCampaignId: string,
  ) {}

  /** A record's own id. */
  of(kind: Kind): z.ZodType<string> {
    return this.read((id, slug) => {
      if (this.defined.has(keyOf(kind, slug))) return `must not repeat the ${kind} ${id}`;
      this.defined.add(keyOf(kind, slug));
      return null;
    });
  }

  /** The id of a record that has been read. */
  to(kind: Kind): z.ZodType<string> {
    return this.read((id, slug) => this.dangling(kind, id, slug));
  }

  /** A character's id, or the campaign's for the treasury. */
  toOwner(): z.ZodType<string> {
    return this.read((id, slug) => this.dangling("character", id, slug), { orCampaign: true });
  }

  /** Puts the archive's own ids back into a message. */
  restoredIn(message: string): string {
    return message.replaceAll(this.newCampaignId, this.oldCampaignId);
  }

  private dangling(kind: Kind, id: string, slug: string): string | null {
    if (this.defined.has(keyOf(kind, slug))) return null;
    return `must name one of the archive's ${kind === "event" ? "earlier " : ""}${kind}s, not ${id}`;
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

function keyOf(kind: Kind, slug: string): string {
  return [kind, slug].join("");
}
