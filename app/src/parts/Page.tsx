import { type ReactNode, useId } from "react";
import { NavLink } from "react-router";

interface Props {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A screen, under its one heading. */
export function Page({ title, lead, actions, children }: Props): ReactNode {
  return (
    <div className="page">
      <title>{`${title} · Forgebook`}</title>
      <div className="spread">
        <div>
          <h1>{title}</h1>
          {lead && <p className="lead">{lead}</p>}
        </div>
        {actions && <div className="actions no-print">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** A titled card. */
export function Section({ title, lead, actions, children }: Props): ReactNode {
  const id = useId();
  return (
    <section className="card stack" aria-labelledby={id}>
      <div className="spread">
        <h2 id={id}>{title}</h2>
        {actions && <div className="actions no-print">{actions}</div>}
      </div>
      {lead && <p className="hint">{lead}</p>}
      {children}
    </section>
  );
}

/** Links to the parts of one screen. */
export function Tabs(props: { label: string; tabs: { to: string; label: string }[] }): ReactNode {
  return (
    <nav className="tabs no-print" aria-label={props.label}>
      {props.tabs.map(({ to, label }) => (
        <NavLink key={to} to={to} end>
          {label}
        </NavLink>
      ))}
    </nav>
  );
}
