/** Lets only so many slow requests run at once, since a browser has six connections to the server in all. */
export class ConcurrencyLimiter {
  private readonly waiting: (() => void)[] = [];

  constructor(private freeSlots: number) {}

  async run<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.freeSlots > 0) this.freeSlots--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.freeSlots++;
    }
  }
}
