import { type ReactNode, useEffect } from "react";
import { useApi } from "../api/queries.js";
import { Action } from "../forms/Action.js";
import { Checkbox, TextField } from "../forms/fields.js";
import {
  AddChannelDocument,
  ChannelsDocument,
  type ChannelsQuery,
  RemoveChannelDocument,
} from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";
import { Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { counted } from "../words.js";

type Channel = NonNullable<ChannelsQuery["campaign"]>["webhooks"][number];

const CHECK_MS = 5_000;

export function Discord(): ReactNode {
  const { campaignId, canManage } = useTable();
  const { data, refetch } = useApi(ChannelsDocument, { campaignId });
  const channels = data?.campaign?.webhooks ?? [];

  // How a delivery went is no event, so nothing else would show it.
  const isSending = channels.some(({ active }) => active);
  useEffect(() => {
    if (!isSending) return;
    const timer = setInterval(() => void refetch(), CHECK_MS);
    return () => {
      clearInterval(timer);
    };
  }, [isSending, refetch]);

  return (
    <Section
      title="Discord"
      lead="Forgebook can post what happens to the table's channel."
      actions={canManage && <AddChannel />}
    >
      {channels.length > 0 && (
        <ul className="rows">
          {channels.map((channel) => (
            <ChannelRow key={channel.id} channel={channel} />
          ))}
        </ul>
      )}
    </Section>
  );
}

function AddChannel(): ReactNode {
  const { campaignId } = useTable();
  return (
    <Action
      id={`channel-${campaignId}`}
      label="Add a channel"
      className="small"
      mutation={AddChannelDocument}
      defaults={{ url: "", withSecrets: false }}
      toInput={(values) => ({ ...values, campaignId, format: "DISCORD" as const })}
    >
      {(control) => (
        <>
          <p>
            In Discord, open the channel's settings, then Integrations. Make a webhook there and
            copy its URL.
          </p>
          <TextField control={control} name="url" label="Webhook URL" required />
          <Checkbox
            control={control}
            name="withSecrets"
            label="Post secrets too"
            hint="Only for a channel that no player can read."
          />
        </>
      )}
    </Action>
  );
}

function ChannelRow({ channel }: { channel: Channel }): ReactNode {
  const { id, host, format, withSecrets, active, lastError, backlog } = channel;
  const { canManage } = useTable();
  const name = `${format === "DISCORD" ? "A channel" : "A program"} at ${host}`;
  return (
    <li className="stack tight" aria-label={name}>
      <div className="line">
        <div>
          <strong>{name}</strong>
          <div className="chips">
            {!active && <Badge tone="bad">Turned off</Badge>}
            {active &&
              (lastError ? <Badge tone="warn">Trying again</Badge> : <Badge tone="good">On</Badge>)}
            {withSecrets && <Badge tone="secret">Hears secrets</Badge>}
            {active && backlog > 0 && <small>{counted(backlog, "change")} to post</small>}
          </div>
        </div>
        {canManage && (
          <Action
            id={`remove-${id}`}
            label="Remove"
            title={`Stop posting to ${host}`}
            className="quiet small"
            isDangerous
            mutation={RemoveChannelDocument}
            defaults={{}}
            toInput={() => ({ webhookId: id })}
          >
            {() => <p>To post there again, you will need its URL.</p>}
          </Action>
        )}
      </div>
      {lastError && (
        <p className={`notice ${active ? "warn" : "bad"}`}>
          {lastError} {!active && "To start again, remove it and add it anew."}
        </p>
      )}
    </li>
  );
}
