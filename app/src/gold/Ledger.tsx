import { Calculator } from "lucide-react";
import type { ReactNode } from "react";
import { useApi, usePages } from "../api/queries.js";
import { Action } from "../forms/Action.js";
import { TextField } from "../forms/fields.js";
import { MemoField, NO_TEXT } from "../forms/MemoField.js";
import { optionsOf } from "../forms/options.js";
import { useSettled } from "../forms/useSettled.js";
import {
  AdjustBalanceDocument,
  type EntryFragment,
  LedgerEntriesDocument,
  PurseTotalsDocument,
} from "../generated/graphql.js";
import { Amount } from "../parts/Amount.js";
import { Download } from "../parts/Download.js";
import { Empty } from "../parts/Empty.js";
import { Choice, Filter } from "../parts/filters.js";
import { Paged } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { useParam } from "../parts/useParam.js";
import { ImportLedger } from "../spreadsheets/imports.js";
import { type Owner, useTable } from "../table.js";
import { gameDay, inWords } from "../words.js";
import { GoldChart } from "./GoldChart.js";

export function Ledger({ owner }: { owner: Owner }): ReactNode {
  const purseId = owner.purse.id;
  const [search, setSearch] = useParam("search");
  const [kind, setKind] = useParam("kind");
  const summary = useApi(PurseTotalsDocument, { purseId }).data?.purse;
  const totals = summary?.__typename === "Purse" ? summary.totals : [];
  const kinds = totals.flatMap((total) => total.kind ?? []);
  const [filter] = useSettled({
    search: search.trim() || null,
    kinds: kind ? kinds.filter((each) => each === kind) : null,
  });
  const pages = usePages(LedgerEntriesDocument, { purseId, filter }, ({ purse }) =>
    purse?.__typename === "Purse" ? purse.entries : null,
  );

  return (
    <div className="columns">
      <Section title="Entries" actions={<LedgerActions owner={owner} />}>
        <div className="fields">
          <Filter label="Search" value={search} onChange={setSearch} />
          <Choice
            label="Kind"
            value={kind}
            onChange={setKind}
            options={[{ value: "", label: "Any" }, ...optionsOf(kinds)]}
          />
        </div>
        <Paged
          pages={pages}
          empty={<Empty title={search || kind ? "No entry matches" : "No gold has moved yet"} />}
        >
          {(entries) => (
            <ul className="rows">
              {entries.map((entry) => (
                <Entry key={entry.id} {...entry} />
              ))}
            </ul>
          )}
        </Paged>
      </Section>
      <Section title="Balance" actions={<span className="gold">{owner.purse.balance.text}</span>}>
        <GoldChart purseId={purseId} />
        <table>
          <tbody>
            {totals.map(({ kind, total }) => (
              <tr key={kind}>
                <td>{kind ? inWords(kind) : "Untold"}</td>
                <td className="number">
                  <Amount of={total} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
    </div>
  );
}

function Entry(entry: EntryFragment): ReactNode {
  const { event, kind, memo, amount, balanceAfter } = entry;
  return (
    <li className="line">
      <div>
        <p>{event?.summary ?? (kind ? inWords(kind) : "The GM knows why.")}</p>
        <small>
          {[gameDay({ ...entry, gameDate: entry.gameDate ?? entry.date }), memo]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </div>
      <div className="number">
        <p>
          <Amount of={amount} />
        </p>
        <small>{balanceAfter.text}</small>
      </div>
    </li>
  );
}

function LedgerActions({ owner }: { owner: Owner }): ReactNode {
  const { canManage } = useTable();
  return (
    <>
      {canManage && (
        <Action
          id={`count-${owner.id}`}
          label="Recount"
          title={`${owner.name}: set the balance`}
          submit="Set the balance"
          Icon={Calculator}
          className="small"
          mutation={AdjustBalanceDocument}
          defaults={{ balance: "", memo: NO_TEXT }}
          toInput={(values) => ({ ...values, ownerId: owner.id })}
        >
          {(control) => (
            <>
              <TextField
                control={control}
                name="balance"
                label="What the table counted"
                hint={`The ledger says ${owner.purse.balance.text}. An entry is made for the difference.`}
                required
              />
              <MemoField control={control} />
            </>
          )}
        </Action>
      )}
      <ImportLedger owner={owner} />
      <Download
        label="CSV"
        className="small"
        fileName={`${owner.name} ledger.csv`}
        from={`purses/${owner.id}/ledger.csv`}
      />
    </>
  );
}
