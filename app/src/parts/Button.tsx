import type { ComponentProps, ReactNode } from "react";
import { useStore } from "../api/store.js";
import { isSettling } from "../api/useCommand.js";

/** Its classes are `primary`, `danger`, `quiet` and `small`. */
export function Button(props: ComponentProps<"button">): ReactNode {
  return <button type="button" {...props} />;
}

type Props = ComponentProps<"button"> & { isPending: boolean };

/** A button that starts a command. It isn't `disabled` while it waits, which would drop the focus. */
export function BusyButton({ isPending, ...props }: Props): ReactNode {
  const mustWait = useStore(isSettling) || isPending;
  return <Button aria-disabled={mustWait} data-pending={isPending} {...props} />;
}
