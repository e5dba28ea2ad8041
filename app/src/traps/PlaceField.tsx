import type { ReactNode } from "react";
import { type FieldValues, useWatch } from "react-hook-form";
import { useAllPages } from "../api/queries.js";
import type { FieldProps } from "../forms/fields.js";
import { SuggestField } from "../forms/SuggestField.js";
import { LairNamesDocument } from "../generated/graphql.js";
import { useTable } from "../table.js";

/** A trap's location, with the lairs that there already are as suggestions. */
export function PlaceField<Values extends FieldValues>(
  props: Omit<FieldProps<Values>, "label">,
): ReactNode {
  const { campaignId } = useTable();
  const typed: string | null = useWatch({ control: props.control, name: props.name });
  const lairs = useAllPages(LairNamesDocument, { campaignId }, (data) => data.campaign?.lairs);
  const suggestions = lairs.filter(({ name }) =>
    name.toLowerCase().includes(typed?.toLowerCase() ?? ""),
  );
  return (
    <SuggestField {...props} label="Lair" placeholder="Nowhere yet" suggestions={suggestions} />
  );
}
