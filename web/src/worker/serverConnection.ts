import type { Core } from "../platform/core/core";
import { overNetwork, RequestError } from "../platform/server/requestError";
import { ServerDirectory } from "../platform/server/serverDirectory";

const apiRoot = "api/v1/";

/** Leads the worker's requests to an address at which their server has proved itself, as a page's are. */
export class ServerConnection {
  private constructor(
    private readonly directory: ServerDirectory,
    private readonly serverID: string,
  ) {}

  /** An audio store is named "earshot/SERVER/USER/audio". */
  static async open(core: Core, disk: string): Promise<ServerConnection> {
    const directory = new ServerDirectory(core);
    await directory.reread();
    return new ServerConnection(directory, disk.split("/")[1] ?? "");
  }

  /** A player keeps one address for a whole track, during which the phone may leave home. */
  async fetch(address: URL, options: RequestInit): Promise<Response> {
    const server = this.directory.view.get().servers.find(({ id }) => id === this.serverID)?.number ?? 0;
    this.directory.send({ type: "choose", server });
    const base = await this.directory.reach(server);
    if (!base) throw new RequestError("offline", "The server cannot be reached.");
    const { pathname, search } = address;
    const target = new URL(pathname.slice(pathname.lastIndexOf(apiRoot)) + search, base);
    return overNetwork(fetch(target, options));
  }

  reverify(): void {
    this.directory.send({ type: "doubt" });
  }

  close(): void {
    this.directory.close();
  }
}
