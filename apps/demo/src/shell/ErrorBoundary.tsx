import { Component, type ReactNode } from "react";
import { Button, messageOf, Notice } from "../shared/ui/index.ts";
import { exportEverything } from "./library/export-file.ts";

/** Keeps a page that fails to load or to draw from taking the rest of the site with it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { message: messageOf(error) };
  }

  override render() {
    if (this.state.message === undefined) return this.props.children;
    return (
      <div className="page stack">
        <h1 tabIndex={-1}>This page has stopped</h1>
        <Notice tone="error">{this.state.message}</Notice>
        <p>Your saved games are as they were.</p>
        <div className="row">
          <Button variant="primary" onClick={() => location.reload()}>
            Reload
          </Button>
          <Button onClick={exportEverything}>Export everything</Button>
        </div>
      </div>
    );
  }
}
