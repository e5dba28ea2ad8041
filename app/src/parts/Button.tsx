import type { ComponentProps, ReactNode } from "react";

/** Its classes are `primary`, `danger`, `quiet` and `small`. */
export function Button(props: ComponentProps<"button">): ReactNode {
  return <button type="button" {...props} />;
}

/** A button for which a double tap counts once, such as one that removes a row. */
export function OnceButton(props: ComponentProps<"button">): ReactNode {
  return <Button data-once {...props} />;
}

type Props = ComponentProps<"button"> & { isPending: boolean };

/** A button that starts a command. It isn't `disabled` while it waits, which would drop the focus. */
export function BusyButton({ isPending, ...props }: Props): ReactNode {
  return <OnceButton aria-disabled={isPending} data-pending={isPending} {...props} />;
}
