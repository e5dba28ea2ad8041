import type { TypedDocumentNode } from "@apollo/client";
import { skipToken, useQuery } from "@apollo/client/react";
import { type ReactNode, useId } from "react";
import { type FieldProps, TextField } from "../forms/fields.js";
import { useDebounced } from "../forms/useDebounced.js";
import { useTable } from "../table.js";

type Search = TypedDocumentNode<
  { matches: { nodes: { name: string }[] } },
  { campaignId: string; name: string }
>;

/** A text field that suggests names from one of the API's catalogues. */
export function SearchField(props: FieldProps<string> & { search: Search }): ReactNode {
  const { search, ...field } = props;
  const { campaignId } = useTable();
  const listId = useId();
  const name = useDebounced(field.value?.trim() ?? "");
  const { data } = useQuery(search, name ? { variables: { campaignId, name } } : skipToken);
  return (
    <>
      <TextField {...field} list={listId} placeholder="Search…" />
      <datalist id={listId}>
        {data?.matches.nodes.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
