import { type ComponentProps, type ReactNode, useState } from "react";
import { DOUBLE_TAP_MS } from "./double-taps.js";

/** Its classes are `primary`, `danger`, `quiet` and `small`. */
export function Button(props: ComponentProps<"button">): ReactNode {
  return <button type="button" {...props} />;
}

/** A button for which a double tap counts once, such as one that removes a row. */
export function OnceButton({ onClick, ...props }: ComponentProps<"button">): ReactNode {
  const [wasTapped, setTapped] = useState(false);
  return (
    <Button
      data-once
      {...props}
      aria-disabled={wasTapped || props["aria-disabled"]}
      onClick={(event) => {
        setTapped(event.detail > 0);
        setTimeout(setTapped, DOUBLE_TAP_MS, false);
        onClick?.(event);
      }}
    />
  );
}

type Props = ComponentProps<"button"> & { isPending: boolean };

/** A button that starts a command. It isn't `disabled` while it waits, which would drop the focus. */
export function BusyButton({ isPending, ...props }: Props): ReactNode {
  return <OnceButton aria-disabled={isPending} data-pending={isPending} {...props} />;
}
