import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { LONG_TIMEOUT_MS } from "../api/request.js";
import { Action, QuickAction } from "../forms/Action.js";
import { Checkbox, TextField } from "../forms/fields.js";
import {
  ArchiveCampaignDocument,
  DeleteCampaignDocument,
  RenameCampaignDocument,
} from "../generated/graphql.js";
import { Download } from "../parts/Download.js";
import { Choice } from "../parts/filters.js";
import { Page, Section } from "../parts/Page.js";
import { useParam } from "../parts/useParam.js";
import { isAdmin, useTable, useViewer } from "../table.js";
import { Discord } from "./Discord.js";
import { Seats } from "./Seats.js";

const DECIMAL_MARKS = [
  { value: "point", label: "12.5, with commas between cells" },
  { value: "comma", label: "12,5, with semicolons between cells" },
];

export default function Settings(): ReactNode {
  return (
    <Page title="Table">
      <div className="columns">
        <Seats />
        <div className="page">
          <Discord />
          <Exports />
          <Housekeeping />
        </div>
      </div>
    </Page>
  );
}

function Exports(): ReactNode {
  const { campaignId, campaign } = useTable();
  const [decimal, setDecimal] = useParam("decimal", "point");
  const file = (name: string): { fileName: string; from: string } => ({
    fileName: `${campaign.name} ${name}`,
    from: `campaigns/${campaignId}/${name}${name.endsWith(".csv") ? `?decimal=${decimal}` : ""}`,
  });
  return (
    <Section
      title="Exports"
      lead="The archive is the whole campaign, secrets and all, to keep or to restore on another server."
    >
      <div className="actions">
        <Download label="Archive" {...file("archive.json")} />
        <Download label="Every ledger" {...file("ledger.csv")} />
        <Download label="Downtime log" {...file("downtime.csv")} />
      </div>
      <Choice
        label="Numbers in spreadsheets"
        value={decimal}
        onChange={setDecimal}
        options={DECIMAL_MARKS}
      />
    </Section>
  );
}

function Housekeeping(): ReactNode {
  const { campaignId, campaign, canManage } = useTable();
  const { name, archived } = campaign;
  const viewer = useViewer();
  const navigate = useNavigate();
  return (
    <Section
      title="The campaign"
      lead="A frozen campaign can be read but not changed, until it is reopened."
    >
      <div className="actions">
        {canManage && (
          <Action
            id={`rename-${campaignId}`}
            label="Rename"
            title="Rename the campaign"
            mutation={RenameCampaignDocument}
            defaults={{ name, expectedVersion: campaign.version }}
            toInput={(values) => ({ ...values, campaignId })}
          >
            {(control) => <TextField control={control} name="name" label="Name" required />}
          </Action>
        )}
        <QuickAction
          label={archived ? "Reopen it" : "Freeze it"}
          mutation={ArchiveCampaignDocument}
          input={{ campaignId, archived: !archived }}
        />
        {isAdmin(viewer) && (
          <Action
            id={`delete-${campaignId}`}
            label="Delete"
            title={`Delete ${name}`}
            submit="Delete for good"
            isDangerous
            isDeletion
            timeoutMs={LONG_TIMEOUT_MS}
            mutation={DeleteCampaignDocument}
            defaults={{ isSure: false }}
            toInput={() => ({ campaignId })}
            onDone={() => void navigate("/")}
          >
            {(control) => (
              <>
                <p>Everything in it goes, and no undo brings it back. Save an archive first.</p>
                <Checkbox control={control} name="isSure" label="I am sure" required />
              </>
            )}
          </Action>
        )}
      </div>
    </Section>
  );
}
