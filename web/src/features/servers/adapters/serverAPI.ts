import type { Health } from "../../../generated/swift";
import { Observable } from "../../../platform/observable";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import { Query } from "../../../platform/server/query";
import type { Server } from "../../../platform/server/server";

/** A code that signs a phone in, for as long as it lasts. */
export interface PairingLink {
  rows: string[];
  link: string;
  isExpired: Observable<boolean>;
}

/** The server's version, the state of its data, and the codes that lead another device to it. */
export class ServerAPI {
  /** Only for the owner. It is not kept on the device. */
  readonly dataHealth = new Query(() => this.server.call("dataHealth", {}));

  constructor(
    private readonly server: Server,
    private readonly queries: CatalogQueries,
  ) {}

  health(): Query<Health> {
    return this.queries.get("health", () => this.server.call("health", {}));
  }

  /** The code that fills in this server's address. */
  async addressCode(): Promise<{ rows: string[]; name: string }> {
    const { link, name } = await this.server.sharedAddress();
    return { ...(await this.server.call("drawQRCode", {}, { text: link })), name };
  }

  /** It holds a web address, which a phone's camera opens by itself. */
  async createPairingLink(): Promise<PairingLink> {
    const { url } = await this.server.sharedAddress();
    const { code, expiresInSeconds } = await this.server.call("createPairingCode", {});
    const link = `${url}#/pair/${code}`;
    const isExpired = new Observable(false);
    setTimeout(() => isExpired.set(true), expiresInSeconds * 1000);
    return { ...(await this.server.call("drawQRCode", {}, { text: link })), link, isExpired };
  }

  refresh(): void {
    this.dataHealth.refresh();
  }
}
