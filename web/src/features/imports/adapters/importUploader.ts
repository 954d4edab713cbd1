import { type Import, importFileLimit, importGigabyteLimit } from "../../../generated/swift";
import { newID } from "../../../platform/ids";
import type { Navigation } from "../../../platform/navigation/navigation";
import { Observable } from "../../../platform/observable";
import { RequestError } from "../../../platform/server/requestError";
import { uploadInParts } from "../../../platform/server/upload";
import type { ImportsAPI } from "./importsAPI";

export type FileRefusal = { type: "tooMany" } | { type: "tooLarge" | "unreadable"; name: string };

export type UploadState =
  | { stage: "idle" }
  | { stage: "refused"; refusal: FileRefusal }
  | { stage: "sending"; names: string[]; sent: number; size: number; error?: RequestError };

interface Transfer {
  id: string;
  file: File;
  /** In bytes. */
  sent: number;
}

/** Uploads the files of one import and starts it. It goes on while another screen is shown. */
export class ImportUploader {
  readonly state = new Observable<UploadState>({ stage: "idle" });
  private transfers: Transfer[] = [];
  private control = new AbortController();

  constructor(
    private readonly importsAPI: ImportsAPI,
    private readonly navigation: Navigation,
    lifetime: AbortSignal,
  ) {
    lifetime.addEventListener("abort", () => this.cancel());
  }

  get isBusy(): boolean {
    const state = this.state.get();
    return state.stage === "sending" && !state.error;
  }

  start(files: File[]): void {
    if (files.length === 0 || this.isBusy) return;
    this.transfers = files.map((file) => ({ id: newID(), file, sent: 0 }));
    void this.run();
  }

  /** After a lost connection, it goes on from the last part that arrived. */
  retry(): void {
    const state = this.state.get();
    if (state.stage !== "sending" || !state.error) return;
    if (state.error.code === "offline") void this.run();
    else this.start(this.transfers.map(({ file }) => file));
  }

  cancel(): void {
    this.control.abort();
    this.transfers = [];
    this.state.set({ stage: "idle" });
  }

  private async run(): Promise<void> {
    this.control = new AbortController();
    const { signal } = this.control;
    const { transfers } = this;
    this.showProgress();
    try {
      const refusal = await refusalOf(transfers.map(({ file }) => file));
      signal.throwIfAborted();
      if (refusal) {
        this.state.set({ stage: "refused", refusal });
        return;
      }
      for (const transfer of transfers) await this.send(transfer, signal);
      const files = transfers.map(({ id, file }) => ({ id, name: file.name }));
      this.finish(await this.importsAPI.startWithFiles(files, signal));
    } catch (cause) {
      if (!signal.aborted) this.showProgress(RequestError.from(cause));
    }
  }

  private send(transfer: Transfer, signal: AbortSignal): Promise<void> {
    return uploadInParts(
      transfer.file,
      (part) => this.importsAPI.uploadPart(transfer.id, part, signal),
      (sent) => {
        transfer.sent = sent;
        if (!signal.aborted) this.showProgress();
      },
      transfer.sent,
    );
  }

  private showProgress(error?: RequestError): void {
    this.state.set({
      stage: "sending",
      names: this.transfers.map(({ file }) => file.name),
      sent: this.transfers.reduce((sum, { sent }) => sum + sent, 0),
      size: this.transfers.reduce((sum, { file }) => sum + file.size, 0),
      error,
    });
  }

  /** Someone who has gone elsewhere meanwhile is left there. */
  private finish({ id }: Import): void {
    const { screen, isPlayerOpen } = this.navigation.route.get();
    const isWatching = screen.name === "import" && !screen.id && !isPlayerOpen;
    if (isWatching) this.navigation.go({ screen: { name: "import", id } });
    this.transfers = [];
    this.state.set({ stage: "idle" });
  }
}

async function refusalOf(files: File[]): Promise<FileRefusal | undefined> {
  if (files.length > importFileLimit) return { type: "tooMany" };
  for (const file of files) {
    if (file.size > importGigabyteLimit * 2 ** 30) return { type: "tooLarge", name: file.name };
    if (!(await isReadable(file))) return { type: "unreadable", name: file.name };
  }
  return undefined;
}

/** A folder can be dropped too, and only reading it tells. */
async function isReadable(file: File): Promise<boolean> {
  try {
    await file.slice(0, 1).arrayBuffer();
    return true;
  } catch {
    return false;
  }
}
