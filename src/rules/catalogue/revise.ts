/** How an edition differs from the other. */
interface Revision<Row> {
  dropped: string[];
  changed: Record<string, Partial<Row>>;
  added: Record<string, Row>;
}

export function revise<Row>(
  table: Record<string, Row>,
  { dropped, changed, added }: Revision<Row>,
): Record<string, Row> {
  const kept = Object.entries(table)
    .filter(([name]) => !dropped.includes(name))
    .map(([name, row]): [string, Row] => [name, { ...row, ...changed[name] }]);
  return { ...Object.fromEntries(kept), ...added };
}
