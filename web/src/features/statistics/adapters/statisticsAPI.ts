import type { Statistics } from "../../../generated/swift";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import type { Query } from "../../../platform/server/query";
import { RequestError } from "../../../platform/server/requestError";
import type { Server } from "../../../platform/server/server";
import { playsPrefix } from "../../home/adapters/homeAPI";

/** The listener's statistics in this device's time zone, as queries that each new play refreshes. */
export class StatisticsAPI {
  constructor(
    private readonly server: Server,
    private readonly queries: CatalogQueries,
  ) {}

  statistics(period: string): Query<Statistics> {
    const isCustom = period.includes("..");
    return this.queries.get(
      `${playsPrefix}statistics/${period}`,
      () => inOwnTimeZone((timeZone) => this.server.call("statistics", { period, timeZone })),
      isCustom,
    );
  }

  years(): Query<number[]> {
    return this.queries.get(`${playsPrefix}years`, () =>
      inOwnTimeZone((timeZone) => this.server.call("statisticsYears", { timeZone })),
    );
  }
}

/** A browser may know a newer zone than the server does. Its present offset is the next best thing. */
async function inOwnTimeZone<Data>(ask: (timeZone: string) => Promise<Data>): Promise<Data> {
  try {
    return await ask(Intl.DateTimeFormat().resolvedOptions().timeZone);
  } catch (cause) {
    if (cause instanceof RequestError && cause.code === "badRequest") return ask(presentOffset());
    throw cause;
  }
}

/** Such as GMT+0530. */
function presentOffset(): string {
  const behind = new Date().getTimezoneOffset();
  const hours = Math.floor(Math.abs(behind) / 60);
  const minutes = Math.abs(behind) % 60;
  return `GMT${behind > 0 ? "-" : "+"}${String(100 * hours + minutes).padStart(4, "0")}`;
}
