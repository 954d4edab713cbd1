import { Component, type ReactNode } from "react";
import type { Navigation } from "../platform/navigation/navigation";
import { Button } from "./Button";
import { EmptyState } from "./EmptyState";
import { common } from "./strings";

interface Props {
  navigation: Navigation;
  children: ReactNode;
}

interface State {
  cause?: string;
}

/** Shows an exception from drawing a screen, which would otherwise leave the page blank. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};
  private stopWatching: (() => void) | undefined;

  static getDerivedStateFromError(cause: unknown): State {
    return { cause: String(cause) };
  }

  /** Another screen gets another try. */
  override componentDidMount(): void {
    this.stopWatching = this.props.navigation.route.subscribe(() => {
      if (this.state.cause !== undefined) this.setState({ cause: undefined });
    });
  }

  override componentWillUnmount(): void {
    this.stopWatching?.();
  }

  /** The app opens on its last screen, so a reload alone would fail in the same place. */
  private readonly goHome = (): void => this.props.navigation.replace({ screen: { name: "home" } });

  override render(): ReactNode {
    const { cause } = this.state;
    if (cause === undefined) return this.props.children;
    return (
      <div role="alert">
        <EmptyState icon="warning" title={common.screenFailed} text={common.screenFailedHint(cause)}>
          <Button onClick={this.goHome}>{common.goHome}</Button>
        </EmptyState>
      </div>
    );
  }
}
