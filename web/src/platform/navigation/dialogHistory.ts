import { newID } from "../ids";

/** What this keeps in an entry of the browser's history. */
interface Entry {
  /** Of a page over which a dialog has been opened. */
  page?: string;
  /** Of the extra entry for that dialog, which has the same address. */
  dialogOver?: string;
}

/**
 * Makes the browser's Back close the open dialog and stay on the page, by giving dialogs an entry in the history.
 *
 * The entry stays when a dialog is closed in another way, because removing it takes time, during which the app may
 * already go elsewhere. The next dialog uses it again, and Back and Forward pass over it.
 */
export class DialogHistory {
  /** How to close each open dialog. The topmost is last. */
  private open: (() => void)[] = [];
  private entry: Entry = history.state ?? {};

  constructor(private readonly currentAddress: () => string) {
    addEventListener("popstate", () => this.arrive());
  }

  /** How many steps back the previous page is. */
  get stepsBack(): number {
    return history.state?.dialogOver ? 2 : 1;
  }

  /** Has Back call `close`, until the function that is returned is called. */
  watch(close: () => void): () => void {
    this.open.push(close);
    this.addEntry();
    return () => {
      this.open = this.open.filter((one) => one !== close);
    };
  }

  /** For when the app has added an entry for a page. */
  notePage(): void {
    this.entry = history.state;
  }

  private addEntry(): void {
    if (history.state?.dialogOver) return;
    const page = newID();
    const { state } = history;
    history.replaceState({ ...state, page }, "");
    history.pushState({ ...state, page: undefined, dialogOver: page }, "");
    this.entry = history.state;
  }

  private arrive(): void {
    const left = this.entry;
    this.entry = history.state ?? {};
    if (left.page && left.page === this.entry.dialogOver) history.forward();
    if (left.dialogOver && left.dialogOver === this.entry.page) this.goBackFromDialog();
  }

  private goBackFromDialog(): void {
    // The page may have changed its address since the dialog was opened.
    history.replaceState(history.state, "", this.currentAddress());
    const close = this.open.at(-1);
    if (this.open.length > 1) this.addEntry();
    if (close) close();
    else history.back();
  }
}
