import type { Job } from "../../../generated/swift";
import { sleep } from "../../../platform/browser/waiting";
import { Observable } from "../../../platform/observable";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import { isUnderWay } from "../../../platform/server/jobs";
import type { Server } from "../../../platform/server/server";

const scanPollInterval = 500;

/** Starts, follows and stops the server's scans of the music folders. */
export class Scanner {
  /** The latest scan that this device has heard of. */
  readonly scan = new Observable<Job | undefined>(undefined);

  constructor(
    private readonly server: Server,
    private readonly queries: CatalogQueries,
    private readonly isOwner: boolean,
  ) {}

  /** Brings the pages up to date: for the owner, after a scan that it waits for. Says whether that scan finished. */
  async rescan(): Promise<boolean> {
    let job: Job | undefined;
    if (this.isOwner) job = await this.server.call("startScan", {});
    else await this.server.call("library", {});
    while (job && isUnderWay(job)) {
      await sleep(scanPollInterval);
      const { id } = job;
      job = (await this.server.call("jobs", {})).items.find((other) => other.id === id);
    }
    this.queries.refreshAll();
    return job === undefined || job.state === "finished";
  }

  async startScan(): Promise<void> {
    await this.server.call("startScan", {});
  }

  async cancel(job: Job): Promise<void> {
    await this.server.call("cancelJob", { job: job.id });
  }

  showJob(job: Job): void {
    if (job.kind === "scan") this.scan.set(job);
  }

  /** Catches up on a scan that began or ended while no events arrived. */
  async refresh(): Promise<void> {
    if (!this.isOwner) return;
    const known = this.scan.get();
    const jobs = await this.server.call("jobs", {}).catch(() => undefined);
    if (jobs && this.scan.get() === known) this.scan.set(jobs.items.find((job) => job.kind === "scan"));
  }
}
