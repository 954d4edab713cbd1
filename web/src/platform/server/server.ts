import {
  type Endpoints,
  mediaTokenParameter,
  requestTimeout,
  retryDelays,
  routes,
  type ServerAddress,
} from "../../generated/swift";
import { sleep } from "../browser/waiting";
import { forcedNetwork } from "../forcedNetwork";
import { Observable } from "../observable";
import { overNetwork, RequestError } from "./requestError";
import type { ServerDirectory } from "./serverDirectory";

export type EndpointName = keyof Endpoints;
export type ParametersOf<Name extends EndpointName> = Endpoints[Name]["parameters"];
export type ReplyOf<Name extends EndpointName> = Endpoints[Name]["reply"];

const slowThreshold = 3000;
/** A browser finishes a request this small even if the page is closed. */
const keepaliveLimit = 4000;

async function readJSON<Value>(response: Response): Promise<Value> {
  const text = await overNetwork(response.text());
  try {
    return JSON.parse(text);
  } catch (cause) {
    // A captive portal answers every address with a page.
    const claimsJSON = response.headers.get("Content-Type")?.includes("json");
    throw claimsJSON ? cause : new RequestError("offline", "The reply is not from an Earshot server.");
  }
}

export interface CallOptions {
  signal?: AbortSignal;
  /** How long to wait for each try, in milliseconds. */
  timeout?: number;
  /** For a caller that tries again by itself. */
  triesOnce?: boolean;
  /** For a POST that changes nothing. */
  onlyReads?: boolean;
}

function isRepeatedHere(name: EndpointName, { triesOnce, onlyReads = false }: CallOptions): boolean {
  return (routes[name].method === "GET" || onlyReads) && !triesOnce;
}

/** One server's API. It need not be the origin that the app came from. */
export class Server {
  /** Follows the core, once someone has signed in. */
  readonly isOffline = new Observable(false);
  /** Is told of a read that is slow or has failed, which may be the first sign of a tunnel. */
  onSlowOrFailed: () => void = () => {};

  private lastAddress = "";

  constructor(
    private readonly directory: ServerDirectory,
    /** The directory's number for it. */
    private readonly number: number,
    private readonly bearer?: { token: string; onRefused: () => void },
  ) {}

  /** The one in use. It ends in a slash, and may hold a base path. */
  get address(): string {
    const { current, address } = this.directory.view.get();
    if (current?.number === this.number && address) this.lastAddress = address.url;
    return this.lastAddress;
  }

  /** Whether a token may go to `address`. */
  get isProven(): boolean {
    const { current, isProven } = this.directory.view.get();
    return isProven && current?.number === this.number;
  }

  /** Whether the service worker can find it. */
  get isStored(): boolean {
    return this.directory.isStored;
  }

  /** Has the server prove itself again, at either of its addresses. */
  reverify(): void {
    this.directory.reverify();
    void this.directory.reach(this.number);
  }

  /** How another device would reach it. */
  async sharedAddress(): Promise<ServerAddress> {
    this.directory.send({ type: "neighbourhood", hosts: await this.call("networkAddresses", {}) });
    const { sharedAddress } = this.directory.view.get();
    if (!sharedAddress) throw new RequestError("offline", "No server is chosen.");
    return sharedAddress;
  }

  /** Makes every URL that the app uses. */
  url<Name extends EndpointName>(name: Name, parameters: ParametersOf<Name>, mediaToken?: string): string {
    const query = new URLSearchParams();
    let path: string = routes[name].path;
    for (const [key, value] of Object.entries(parameters)) {
      if (path.includes(`{${key}}`)) path = path.replace(`{${key}}`, encodeURIComponent(String(value)));
      else if (value !== undefined) query.set(key, String(value));
    }
    if (mediaToken) query.set(mediaTokenParameter, mediaToken);

    const url = this.locate(path);
    url.search = query.toString();
    return url.href;
  }

  /** Where a path of the server's is, as this device reaches it. */
  locate(path: string): URL {
    return new URL(`.${path}`, this.address);
  }

  /** Throws only `RequestError`, as `bytes` does. */
  call<Name extends EndpointName>(
    name: Name,
    parameters: ParametersOf<Name>,
    body?: Endpoints[Name]["body"],
    options: CallOptions = {},
  ): Promise<ReplyOf<Name>> {
    const text = body && JSON.stringify(body);
    const keepalive = text !== undefined && text.length < keepaliveLimit;
    return this.request(name, parameters, { ...options, body: text, keepalive }, (response) =>
      response.status === 204 ? Promise.resolve(undefined) : readJSON<ReplyOf<Name>>(response),
    );
  }

  /** For a reply that is not JSON. The caller keeps it, so the browser need not. */
  bytes<Name extends EndpointName>(
    name: Name,
    parameters: ParametersOf<Name>,
    options: CallOptions = {},
  ): Promise<Blob> {
    return this.request(name, parameters, { ...options, cache: "no-store" }, (response) =>
      overNetwork(response.blob()),
    );
  }

  /** What only reads is safe to repeat. Once the network is known to be gone, that waits for its return. */
  private async request<Name extends EndpointName, Value>(
    name: Name,
    parameters: ParametersOf<Name>,
    options: RequestInit & CallOptions,
    read: (response: Response) => Promise<Value>,
  ): Promise<Value> {
    for (const delay of isRepeatedHere(name, options) ? retryDelays : []) {
      try {
        return await this.attempt(name, parameters, options, read);
      } catch (error) {
        const mayPass = ["offline", "serverFault"].includes(RequestError.from(error).code);
        if (!mayPass || this.isOffline.get() || options.signal?.aborted) throw error;
        await sleep(delay);
      }
    }
    return this.attempt(name, parameters, options, read);
  }

  private async attempt<Name extends EndpointName, Value>(
    name: Name,
    parameters: ParametersOf<Name>,
    { signal, timeout = requestTimeout, ...options }: RequestInit & CallOptions,
    read: (response: Response) => Promise<Value>,
  ): Promise<Value> {
    const headers = new Headers();
    if (this.bearer) headers.set("Authorization", `Bearer ${this.bearer.token}`);
    if (options.body) headers.set("Content-Type", "application/json");
    const control = new AbortController();
    const abort = (): void => control.abort();
    const abortTimer = setTimeout(abort, timeout);
    const isOrdinaryRead = isRepeatedHere(name, options);
    const slowTimer = isOrdinaryRead ? setTimeout(this.onSlowOrFailed, slowThreshold) : undefined;
    const unsubscribe = this.isOffline.subscribe(() => isOrdinaryRead && this.isOffline.get() && abort());
    signal?.addEventListener("abort", abort, { signal: control.signal });
    let isSent = false;
    try {
      if (signal?.aborted) throw new RequestError("offline", "The request was cancelled.");
      if (DEBUG && forcedNetwork.get() === "none")
        throw new RequestError("offline", "The network is switched off.");
      await this.reach(control.signal);
      isSent = true;
      const response = await overNetwork(
        fetch(this.url(name, parameters), {
          ...options,
          method: routes[name].method,
          headers,
          signal: control.signal,
        }),
      );
      if (!response.ok) throw await RequestError.of(response);
      return await read(response);
    } catch (cause) {
      const error = RequestError.from(cause);
      if (error.code === "signInNeeded") this.bearer?.onRefused();
      if (error.code === "offline" && isSent && !signal?.aborted) this.reverify();
      if (error.code === "offline" && isOrdinaryRead && !signal?.aborted) this.onSlowOrFailed();
      throw error;
    } finally {
      clearTimeout(abortTimer);
      clearTimeout(slowTimer);
      unsubscribe();
    }
  }

  /** Waits until the server has proved itself, and throws if it has not. */
  async reach(signal: AbortSignal): Promise<void> {
    const givenUp = new Promise<void>((resolve) => signal.addEventListener("abort", () => resolve()));
    const address = await Promise.race([this.directory.reach(this.number), givenUp]);
    if (address !== this.address)
      throw new RequestError("offline", "The server has not answered, or has not proved itself.");
  }
}
