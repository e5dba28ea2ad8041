import type { ReactNode } from "react";
import type { Control } from "react-hook-form";
import { Action, QuickAction } from "../forms/Action.js";
import {
  ChangeHouseRulesDocument,
  type ItemTablesFragment,
  type UpdateCampaignInput,
} from "../generated/graphql.js";
import { useTable } from "../table.js";

type Table = keyof ItemTablesFragment;
type Row<Name extends Table> = ItemTablesFragment[Name][number];

interface Props<Name extends Table> {
  tables: ItemTablesFragment;
  table: Name;
  /** What the row is about: "Level 3". */
  subject: string;
  /** The figures in force. */
  row: Row<Name>;
  /** The table's own row that gives them, if one does. */
  own: Row<Name> | undefined;
  label?: string;
  /** `pathOf` gives a field's path in the API's input. */
  children: (control: Control<Row<Name>>, pathOf: (field: string) => string) => ReactNode;
}

/** The GM's buttons for one row of a table of prices. The API takes all the table's own rows at once. */
export function OwnRow<Name extends Table>(props: Props<Name>): ReactNode {
  const { tables, table, subject, row, own, label = "Change", children } = props;
  const { campaignId, canManage } = useTable();
  if (!canManage) return own && <small>House rule</small>;

  const others = (tables[table] as Row<Name>[]).filter((each) => each !== own);
  const inputOf = (rows: Row<Name>[]): UpdateCampaignInput => ({
    campaignId,
    houseRules: { itemTables: { ...tables, [table]: rows } },
  });
  return (
    <div className="own-row">
      {own && (
        <QuickAction
          className="quiet small"
          label="Restore"
          title={`Restore ${subject}`}
          mutation={ChangeHouseRulesDocument}
          input={inputOf(others)}
        />
      )}
      <Action
        id={`${table}-${subject}-${campaignId}`}
        className={label === "Change" ? "quiet small" : "small"}
        label={label}
        title={subject}
        submit="Save"
        mutation={ChangeHouseRulesDocument}
        hasPreview={false}
        defaults={row}
        toInput={(values) => inputOf([...others, values])}
      >
        {(control) => (
          <div className="fields">
            {children(
              control,
              (field) => `houseRules.itemTables.${table}.${others.length}.${field}`,
            )}
          </div>
        )}
      </Action>
    </div>
  );
}
