import { Lobby } from "../connecting/lobby";
import type { Core } from "../core";
import { overNetwork, RequestError } from "../server";

const apiRoot = "api/v1/";

/** Leads the worker's requests to an address at which their server has proved itself, as a page's are. */
export class Route {
  private constructor(
    private readonly lobby: Lobby,
    private readonly serverID: string,
  ) {}

  /** A disk is named "earshot/SERVER/USER/audio". */
  static async open(core: Core, disk: string): Promise<Route> {
    const lobby = new Lobby(core);
    await lobby.reread();
    return new Route(lobby, disk.split("/")[1] ?? "");
  }

  /** A player keeps one address for a whole track, during which the phone may leave home. */
  async fetch(address: URL, options: RequestInit): Promise<Response> {
    const server = this.lobby.view.get().servers.find(({ id }) => id === this.serverID)?.number ?? 0;
    this.lobby.send({ type: "choose", server });
    const base = await this.lobby.reach(server);
    if (!base) throw new RequestError("offline", "The server cannot be reached.");
    const { pathname, search } = address;
    const target = new URL(pathname.slice(pathname.lastIndexOf(apiRoot)) + search, base);
    return overNetwork(fetch(target, options));
  }

  doubt(): void {
    this.lobby.send({ type: "doubt" });
  }

  close(): void {
    this.lobby.close();
  }
}
