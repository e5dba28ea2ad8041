// One gesture does one thing. The second half of a double tap may land on whatever has moved under
// the finger, and a key that is held down repeats, so both are stopped before any control sees them.
import { toast } from "sonner";

const DOUBLE_TAP_MS = 500;

export function ignoreDoubleTaps(): void {
  addEventListener("click", coverSpot, { capture: true });
  addEventListener("keydown", stopHeldEnter, { capture: true });
}

/** After a tap on a button marked `data-once`, a ripple covers the spot and takes any second tap. */
function coverSpot({ detail, target, clientX, clientY }: MouseEvent): void {
  // A click by the keyboard has no spot.
  if (detail === 0 || !(target as Element).closest("[data-once]")) return;
  const ripple = document.createElement("div");
  ripple.className = "ripple";
  Object.assign(ripple.style, { left: `${clientX}px`, top: `${clientY}px` });
  ripple.onmousedown = (event) => {
    // The focus stays where it is.
    event.preventDefault();
    toast("A double tap counts once.", { id: "double-tap" });
  };
  // Outside the body, all of which an open dialog makes inert.
  document.documentElement.append(ripple);
  setTimeout(() => {
    ripple.remove();
  }, DOUBLE_TAP_MS);
}

function stopHeldEnter(event: KeyboardEvent): void {
  if (!event.repeat || event.key !== "Enter" || event.target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  event.stopPropagation();
}
