import type { ListenerEvent } from "../../../generated/swift";
import { RequestError } from "../../../platform/server/requestError";

/** It may ask the server, and fail. */
export type EditStep = () => unknown;

/** Edits that the core knows only by a token, such as one to a tag, with how to undo and redo each. */
export class ShellEdits {
  private readonly edits: { undo: EditStep; redo: EditStep }[] = [];
  /** Steps run one after another, or a redo could overtake its undo. */
  private latestStep: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly send: (event: ListenerEvent) => void,
    private readonly onFailure: (error: RequestError) => void,
  ) {}

  add(subject: string, undo: EditStep, redo: EditStep): void {
    this.send({ type: "edited", subject, token: this.edits.push({ undo, redo }) - 1 });
  }

  run(token: number, step: "undo" | "redo"): void {
    this.latestStep = this.latestStep.then(this.edits[token]?.[step]).catch((cause: unknown) => {
      this.send({ type: "shellStepFailed", token, wasUndo: step === "undo" });
      this.onFailure(RequestError.from(cause));
    });
  }
}
