import { type Possession, songByteLimit } from "../../../generated/swift";
import { newID } from "../../../platform/ids";
import { Observable } from "../../../platform/observable";
import { RequestError } from "../../../platform/server/requestError";
import type { TidyAPI } from "./tidyAPI";
import { upload } from "./upload";

/** Whether the library has the music in one file. With no answer and no error, it is under way. */
export interface DuplicateCheck {
  id: string;
  file: File;
  /** In bytes. None while it waits its turn. */
  sent?: number;
  answer?: Possession;
  error?: RequestError;
}

/** Asks about files one at a time, and goes on while another screen is shown. */
export class DuplicateChecks {
  /** The latest batch comes first. */
  readonly all = new Observable<DuplicateCheck[]>([]);
  private readonly controls = new Map<string, AbortController>();
  private queue = Promise.resolve();

  constructor(
    private readonly tidyAPI: TidyAPI,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => {
      for (const control of this.controls.values()) control.abort();
    });
  }

  add(files: File[]): void {
    const added = files.map((file) => ({ id: newID(), file }));
    this.all.set([...added, ...this.all.get()]);
    for (const check of added) this.start(check);
  }

  start({ id, file }: DuplicateCheck): void {
    const control = new AbortController();
    const note = (state: Partial<DuplicateCheck>): void =>
      this.all.set(this.all.get().map((other) => (other.id === id ? { id, file, ...state } : other)));
    this.controls.set(id, control);
    note({});
    this.queue = this.queue.then(() =>
      this.ask(file, (sent) => note({ sent }), control.signal).then(
        (answer) => note({ answer }),
        (cause: unknown) => note({ error: RequestError.from(cause) }),
      ),
    );
  }

  remove({ id }: DuplicateCheck): void {
    this.controls.get(id)?.abort();
    this.controls.delete(id);
    this.all.set(this.all.get().filter((other) => other.id !== id));
  }

  private async ask(file: File, onSent: (bytes: number) => void, signal: AbortSignal): Promise<Possession> {
    if (file.size > songByteLimit) throw new RequestError("tooLarge", "");
    // A folder can be dropped too, and only reading it tells.
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => Promise.reject(new RequestError("notAudio", "")));
    onSent(0);
    const id = await upload(this.tidyAPI, file, onSent, signal);
    return this.tidyAPI.ask("have", {}, { id, name: file.name }, signal);
  }
}
