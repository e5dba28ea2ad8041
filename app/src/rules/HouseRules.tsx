import type { ReactNode } from "react";
import type { Control } from "react-hook-form";
import { useApi } from "../api/queries.js";
import { Action } from "../forms/Action.js";
import { Checkbox, NumberField, SelectField } from "../forms/fields.js";
import { changedFrom } from "../forms/merge.js";
import {
  ChangeHouseRulesDocument,
  HouseRulesDocument,
  type HouseRulesFragment,
} from "../generated/graphql.js";
import { Loaded } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { type Rule, type Topic, TOPICS } from "./topics.js";

interface Values {
  houseRules: HouseRulesFragment;
  expectedVersion: number;
}

export function HouseRules(): ReactNode {
  const { campaignId } = useTable();
  const query = useApi(HouseRulesDocument, { campaignId });
  return (
    <Loaded query={query}>
      {({ campaign }) =>
        campaign && (
          <div className="halves">
            {TOPICS.map((topic) => (
              <TopicCard key={topic.title} topic={topic} {...campaign} />
            ))}
          </div>
        )
      }
    </Loaded>
  );
}

function TopicCard({
  topic: { title, rules },
  houseRules,
  version,
}: {
  topic: Topic;
  version: number;
  houseRules: HouseRulesFragment;
}): ReactNode {
  const { campaignId, canManage } = useTable();
  const change = canManage && (
    <Action
      id={`${title}-${campaignId}`}
      className="small"
      label="Change"
      title={title}
      submit="Save"
      mutation={ChangeHouseRulesDocument}
      defaults={{ houseRules, expectedVersion: version }}
      toInput={(values) => ({
        ...values,
        campaignId,
        houseRules: changedFrom(houseRules, values.houseRules),
      })}
    >
      {(control) =>
        rules.map((rule) => (
          <RuleField key={rule.name} control={control} rule={rule} value={houseRules[rule.name]} />
        ))
      }
    </Action>
  );
  return (
    <Section title={title} actions={change}>
      <dl className="house-rules">
        {rules.map((rule) => (
          <div key={rule.name}>
            <dt>{rule.label}</dt>
            <dd>{inOwnWords(rule, houseRules[rule.name])}</dd>
            <dd className="hint">{rule.hint}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

type Value = HouseRulesFragment[Rule["name"]];

function inOwnWords({ options, none }: Rule, value: Value): ReactNode {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return options ? (options.find((option) => option.value === value)?.label ?? none) : value;
}

function RuleField({
  control,
  rule,
  value,
}: {
  control: Control<Values>;
  rule: Rule;
  value: Value;
}): ReactNode {
  const { label, hint, options, none } = rule;
  const field = { control, name: `houseRules.${rule.name}`, label, hint } as const;
  if (options) return <SelectField {...field} options={options} none={none} />;
  return typeof value === "boolean" ? <Checkbox {...field} /> : <NumberField {...field} required />;
}
