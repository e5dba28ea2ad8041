import type { ReactNode } from "react";
import { type FieldValues, useWatch } from "react-hook-form";
import { useApi } from "../api/queries.js";
import type { Operation } from "../api/request.js";
import type { FieldProps } from "../forms/fields.js";
import { SuggestField } from "../forms/SuggestField.js";
import { useSettled } from "../forms/useSettled.js";
import { useTable } from "../table.js";
import { inWords } from "../words.js";

interface Entry {
  name: string;
  /** An enum's value or a spell's level, to tell it by. */
  sort: string | number | null;
}

type Search = Operation<{ matches: { nodes: Entry[] } }, { campaignId: string; name: string }>;

/** A name, with suggestions from one of the campaign's catalogues. */
export function CatalogueField<Values extends FieldValues>(
  props: FieldProps<Values> & { search: Search },
): ReactNode {
  const { search, ...field } = props;
  const { campaignId } = useTable();
  const typed: string | null = useWatch({ control: field.control, name: field.name });
  const [name] = useSettled(typed?.trim() ?? "");
  const { data } = useApi(search, name ? { campaignId, name } : null);
  const entries = name ? (data?.matches.nodes ?? []) : [];
  const suggestions = entries.map(({ name, sort }) => ({
    name,
    detail: typeof sort === "number" ? `Level ${sort}` : sort && inWords(sort),
  }));
  return <SuggestField {...field} suggestions={suggestions} />;
}
