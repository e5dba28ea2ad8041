import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useApi } from "../api/queries.js";
import { Action } from "../forms/Action.js";
import { SelectField, TextField } from "../forms/fields.js";
import { labelled } from "../forms/options.js";
import {
  CreateCampaignDocument,
  type Edition,
  StartingRulesDocument,
} from "../generated/graphql.js";
import { CATALOGUES, ITEM_RULESETS, TRAP_RULESETS } from "../rules/rulesets.js";
import { campaignPath } from "../table.js";

export function NewCampaign(): ReactNode {
  const navigate = useNavigate();
  const houseRules = useApi(StartingRulesDocument, {}, { isFixed: true }).data?.defaultHouseRules;
  if (!houseRules) return null;
  return (
    <Action
      id="new-campaign"
      label="Start a campaign"
      submit="Start"
      Icon={Plus}
      className="primary"
      mutation={CreateCampaignDocument}
      defaults={{ name: "", houseRules: { ...houseRules, catalogue: null as Edition | null } }}
      toInput={(values) => values}
      onDone={({ campaign }) => campaign && void navigate(campaignPath(campaign.id))}
    >
      {(control) => (
        <>
          <TextField control={control} name="name" label="Name" required />
          <SelectField
            control={control}
            name="houseRules.itemRuleset"
            label="Items priced by"
            options={labelled(ITEM_RULESETS)}
          />
          <SelectField
            control={control}
            name="houseRules.catalogue"
            label="Spells and items from"
            none="The same edition"
            options={labelled(CATALOGUES)}
          />
          <SelectField
            control={control}
            name="houseRules.trapRuleset"
            label="Traps priced by"
            options={labelled(TRAP_RULESETS)}
            hint="These and the other house rules can be changed at any time."
          />
        </>
      )}
    </Action>
  );
}
