import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  title: string;
  Icon?: LucideIcon;
  /** What to do about it. */
  children?: ReactNode;
}

export function Empty({ title, Icon, children }: Props): ReactNode {
  return (
    <div className="empty">
      {Icon && <Icon />}
      <strong>{title}</strong>
      {children}
    </div>
  );
}
