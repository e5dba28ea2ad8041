import { type ReactNode, useState } from "react";
import { useApi } from "../api/queries.js";
import { ProposalTermsDocument } from "../generated/graphql.js";
import { Loaded } from "../parts/Loaded.js";
import { useTable } from "../table.js";
import { fieldInWords, inWords } from "../words.js";

/** They keep a program's books, and change nothing in the game. */
const BOOKKEEPING = new Set([
  ...["campaignId", "externalId", "idempotencyKey"],
  ...["expectedVersion", "fingerprint", "metadata"],
]);

type Term = [name: string, value: string];

/** All that a proposal says, since a summary leaves out such things as a value or a sheet's scores. */
export function Terms({ proposalId }: { proposalId: string }): ReactNode {
  const { owners } = useTable();
  const [isOpen, setOpen] = useState(false);
  const query = useApi(ProposalTermsDocument, isOpen ? { id: proposalId } : null);
  const names = new Map(
    owners.flatMap(({ id, name, purse }): Term[] => [
      [id, name],
      [purse.id, name],
    ]),
  );
  return (
    <details
      className="fold"
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
      }}
    >
      <summary>The small print</summary>
      {isOpen && (
        <Loaded query={query}>
          {({ proposal }) =>
            proposal?.changesJson.map((change, index) => (
              <div key={index} className="well">
                <strong>{proposal.outcomes[index]?.summary}</strong>
                <dl className="terms">
                  {termsOf(Object.values(change as object)[0], [], names).map(
                    ([name, value], at) => (
                      <div key={at}>
                        <dt>{name}</dt>
                        <dd>{value}</dd>
                      </div>
                    ),
                  )}
                </dl>
              </div>
            ))
          }
        </Loaded>
      )}
    </details>
  );
}

function termsOf(value: unknown, path: string[], names: Map<string, string>): Term[] {
  if (value == null || value === "") return [];
  if (typeof value === "object") {
    return Object.entries(value)
      .filter(([key]) => !BOOKKEEPING.has(key))
      .flatMap(([key, child]) => termsOf(child, [...path, key], names));
  }
  // The summary names the things and projects that a change is about.
  const isId = path.some((step) => /Ids?$/.test(step));
  const text = isId ? names.get(value as string) : valueInWords(value as string | number | boolean);
  const steps = path.map((step) => step.replace(/(Owner|Character)?Ids?$/, ""));
  return text ? [[fieldInWords(steps), text]] : [];
}

function valueInWords(value: string | number | boolean): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") return value.toLocaleString("en");
  return /^[A-Z_]{3,}$/.test(value) ? inWords(value) : value;
}
