import { Component, type ReactNode, Suspense } from "react";
import { isReachable } from "../api/request.js";
import { Loading } from "../parts/Loaded.js";

/** Waits for a screen's script, and keeps the rest of the app going if that can't be had. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };
  private unsubscribe?: () => void;

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidMount(): void {
    // A browser remembers a failed import until the page is loaded again.
    this.unsubscribe = isReachable.subscribe(() => {
      if (this.state.hasFailed && isReachable.get()) location.reload();
    });
  }

  override componentWillUnmount(): void {
    this.unsubscribe?.();
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) {
      return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
    }
    return (
      <div className="empty" role="alert">
        <p>This screen couldn't be opened.</p>
        <a className="button" href={location.href}>
          Reload
        </a>
      </div>
    );
  }
}
