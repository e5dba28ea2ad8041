// One gesture does one thing. The second half of a double tap may land on whatever has moved under
// the finger, and a key that is held down repeats, so both are stopped before any control sees them.

export const DOUBLE_TAP_MS = 500;
const FINGER_PX = 24;

/** After a tap on a button marked `data-once`, another on the same spot is ignored for a moment. */
export function ignoreDoubleTaps(): void {
  let first: MouseEvent | undefined;

  function onClick(event: MouseEvent): void {
    // A click by the keyboard has no spot.
    if (event.detail === 0) return;
    const isSecond =
      first &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < FINGER_PX;
    if (isSecond) stop(event);
    else first = (event.target as Element).closest("[data-once]") ? event : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isWriting = event.target instanceof HTMLTextAreaElement;
    if (event.repeat && event.key === "Enter" && !isWriting) stop(event);
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
