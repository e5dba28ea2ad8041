import type { ReactNode } from "react";
import { LONG_LIST } from "../forms/options.js";
import type { OrderReportFragment, ReportFragment } from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";
import { counted, days } from "../words.js";

interface Props {
  reports: ReportFragment[];
  standingOrders: OrderReportFragment[];
}

/** What the days came to, for each character and each standing order. */
export function Reports({ reports, standingOrders }: Props): ReactNode {
  return (
    <>
      <CharacterReports reports={reports} />
      {standingOrders.length > 0 && (
        <div className="well stack tight">
          <h3>Standing orders</h3>
          <ul className="rows">
            {standingOrders.map(({ standingOrder: { id, name }, paid, owed }) => (
              <li key={id} className="spread" aria-label={name}>
                {name}
                <span className="chips">
                  {paid.cp > 0 && <Badge tone="info">Paid {paid.text}</Badge>}
                  {owed.cp > 0 && <Badge tone="bad">{owed.text} owed</Badge>}
                </span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

function CharacterReports({ reports }: Pick<Props, "reports">): ReactNode {
  if (reports.length === 0) return <p>Nobody is at leisure, so nobody works.</p>;
  const idle = reports.filter(isUneventful);
  if (idle.length <= LONG_LIST) return <List reports={reports} />;
  return (
    <>
      <details>
        <summary>{counted(idle.length, "character")} with nothing to report</summary>
        <List reports={idle} />
      </details>
      <List reports={reports.filter((report) => !isUneventful(report))} />
    </>
  );
}

function isUneventful({
  daysWorked,
  daysUnpaid,
  spent,
  earned,
  completed,
  warnings,
}: ReportFragment): boolean {
  return [daysWorked, daysUnpaid, spent.cp, earned.cp, completed.length, warnings.length].every(
    (figure) => figure === 0,
  );
}

function List({ reports }: { reports: ReportFragment[] }): ReactNode {
  return (
    <ul className="rows">
      {reports.map((report) => (
        <Report key={report.character.id} {...report} />
      ))}
    </ul>
  );
}

function Report(report: ReportFragment): ReactNode {
  const { character, daysWorked, daysIdle, daysUnpaid, spent, earned } = report;
  return (
    <li className="stack tight" aria-label={character.name}>
      <div className="spread">
        <h3>{character.name}</h3>
        <small>
          {days(daysWorked)} worked · {daysIdle} idle
        </small>
      </div>
      <div className="chips">
        {report.completed.map((name, index) => (
          <Badge key={index} tone="good">
            Finished: {name}
          </Badge>
        ))}
        {spent.cp > 0 && <Badge tone="warn">Spent {spent.text}</Badge>}
        {earned.cp > 0 && <Badge tone="info">Earned {earned.text}</Badge>}
        {daysUnpaid > 0 && <Badge tone="bad">{days(daysUnpaid)} unpaid</Badge>}
      </div>
      {report.warnings.map(({ message }, index) => (
        <p key={index} className="notice warn">
          {message}
        </p>
      ))}
    </li>
  );
}
