/** Holds the Web Lock that lets one tab at a time fetch and evict. */
export class LeaderLock {
  private waiting: AbortController | undefined;
  /** A tab that stole the lock from itself would seem to have lost it. */
  private isClaimed = false;

  constructor(
    private readonly name: string,
    private readonly onChange: (isLeading: boolean) => void,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.waiting?.abort());
  }

  /** Takes the lock once the tabs that asked earlier have closed. */
  join(): void {
    if (this.signal.aborted) return;
    this.waiting = new AbortController();
    void this.hold({ signal: this.waiting.signal });
  }

  take(): void {
    if (this.isClaimed) return;
    this.isClaimed = true;
    this.waiting?.abort();
    void this.hold({ steal: true });
  }

  private async hold(options: LockOptions): Promise<void> {
    let hasLed = false;
    try {
      await navigator.locks.request(this.name, options, () => {
        hasLed = true;
        this.isClaimed = true;
        this.onChange(true);
        return new Promise((release) => this.signal.addEventListener("abort", release));
      });
    } catch {
      // Either this tab has stopped waiting, or another has taken the lock.
      if (!hasLed) return;
      this.isClaimed = false;
      this.join();
      this.onChange(false);
    }
  }
}
