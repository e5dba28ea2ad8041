import * as Ariakit from "@ariakit/react";
import { X } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  title: string;
  onClose: () => void;
  isWide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. The focus then goes back to where it was. */
export function Dialog({ title, onClose, isWide, children }: Props): ReactNode {
  return (
    <Ariakit.Dialog
      open
      onClose={onClose}
      // The second half of a double tap on the button that opened it would land outside.
      hideOnInteractOutside={false}
      backdrop={<div className="backdrop" />}
      className={`dialog card stack ${isWide ? "wide" : ""}`}
    >
      <Ariakit.DialogHeading render={<h2 />}>{title}</Ariakit.DialogHeading>
      {children}
      <Ariakit.DialogDismiss className="quiet dismiss" aria-label="Close">
        <X />
      </Ariakit.DialogDismiss>
    </Ariakit.Dialog>
  );
}
