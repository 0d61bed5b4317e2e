import { Component, type ReactNode } from 'react';
import { stopFor } from '../session/saving';

/** Turns a crash in the view into a saved game and a message. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override componentDidCatch(error: unknown): void {
    stopFor({ kind: 'crash', detail: error instanceof Error ? error.message : String(error) });
  }

  override render(): ReactNode {
    return this.state.crashed ? null : this.props.children;
  }
}
