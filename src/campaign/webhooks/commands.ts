// The summaries name no part of a URL, since events go to archives and to other webhooks.
import { randomBytes } from "node:crypto";
import type { WebhookFormat } from "../../db/models.js";
import { command } from "../../engine/write/command.js";
import { mustFind } from "../../engine/write/find.js";
import { placeAt } from "../../rules/field-names.js";
import { MAX_NOTE_LENGTH } from "../../rules/validation.js";
import type { CreateWebhookInput, WebhookInput } from "../../schema/webhooks/webhook.js";
import { MAX_WEBHOOKS } from "./webhook.js";

const NAMES: Record<WebhookFormat, string> = { JSON: "A webhook", DISCORD: "A Discord webhook" };

export const createWebhook = command({
  name: "createWebhook",
  role: "GM",
  campaign: "campaignId",
  worksWhenArchived: true,
  async apply(write, { campaignId, format, kinds, withSecrets, ...input }: CreateWebhookInput) {
    const url = URL.parse(input.url);
    const isWebAddress = url !== null && ["http:", "https:"].includes(url.protocol);
    const max = MAX_NOTE_LENGTH;
    write.require(isWebAddress, "webhook.notAWebAddress", {}, ["url"]);
    write.require(input.url.length <= max, "input.tooLong", { field: "the address", max }, ["url"]);
    write.require(kinds?.length !== 0, "input.empty", { field: placeAt(["kinds"]) }, ["kinds"]);
    const count = await write.tx.webhook.count({ where: { campaignId } });
    write.require(count < MAX_WEBHOOKS, "webhook.tooMany", { max: MAX_WEBHOOKS }, []);
    write.stopIfRefused();

    const row = write.batch.newRow();
    await write.tx.webhook.create({
      data: {
        ...row,
        url: String(url),
        secret: `whsec_${randomBytes(32).toString("base64")}`,
        format,
        kinds: [...new Set(kinds)],
        withSecrets,
        accessTokenId: write.caller.role === "ADMIN" ? null : write.caller.id,
        position: row.sequence,
      },
    });
    const hearing = withSecrets ? ", which hears the GM's secrets" : "";
    write.record("WEBHOOK_CREATED", `${NAMES[format]} was made${hearing}.`, { audience: "GM" });
    // A result is stored with its idempotency key, so it names the secret and doesn't hold it.
    return { webhookId: row.id, secretOfId: row.id };
  },
});

export const deleteWebhook = command({
  name: "deleteWebhook",
  role: "GM",
  campaign: "webhookId",
  worksWhenArchived: true,
  async apply(write, { webhookId: id }: WebhookInput) {
    const { format } = await mustFind(write, id, ["webhookId"], () =>
      write.tx.webhook.findUnique({ where: { id } }),
    );
    await write.tx.webhook.deleteMany({ where: { id } });
    write.record("WEBHOOK_DELETED", `${NAMES[format]} was deleted.`, { audience: "GM" });
    return { webhookId: id };
  },
});
