/** Lets only so many slow requests run at once, since a browser has six connections to the server in all. */
export class Lane {
  private readonly waiting: (() => void)[] = [];

  constructor(private room: number) {}

  async pass<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.room > 0) this.room--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.room++;
    }
  }
}
