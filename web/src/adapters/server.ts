import {
  type Endpoints,
  type ErrorCode,
  type ErrorReply,
  mediaTokenParameter,
  routes,
} from "../generated/swift";

export type EndpointName = keyof Endpoints;
export type ParametersOf<Name extends EndpointName> = Endpoints[Name]["parameters"];
export type ReplyOf<Name extends EndpointName> = Endpoints[Name]["reply"];

const patience = 20_000;

/** A request failed: the server said why, or could not be reached. */
export class RequestError extends Error {
  constructor(
    readonly code: ErrorCode | "offline",
    message: string,
    readonly retryAfterMinutes = 0,
  ) {
    super(message);
  }

  static from(cause: unknown): RequestError {
    return cause instanceof RequestError ? cause : new RequestError("offline", String(cause));
  }

  /** A reply that is not in Earshot's shape comes from a proxy or a captive portal, not from the server. */
  static async of(response: Response): Promise<RequestError> {
    try {
      const { error }: ErrorReply = await response.json();
      return new RequestError(error.code, error.message, Math.ceil((error.retryAfterSeconds ?? 0) / 60));
    } catch (cause) {
      return RequestError.from(cause);
    }
  }
}

/** One server's API. It need not be the origin that the app came from. */
export class Server {
  constructor(
    /** Ends in a slash, and may hold a base path. */
    readonly address: string,
    private readonly bearer?: { token: string; onRefused: () => void },
  ) {}

  /** Makes every URL that the app uses. */
  url<Name extends EndpointName>(name: Name, parameters: ParametersOf<Name>, mediaToken?: string): string {
    const query = new URLSearchParams();
    let path: string = routes[name].path;
    for (const [key, value] of Object.entries(parameters)) {
      if (path.includes(`{${key}}`)) path = path.replace(`{${key}}`, encodeURIComponent(String(value)));
      else if (value !== undefined) query.set(key, String(value));
    }
    if (mediaToken) query.set(mediaTokenParameter, mediaToken);

    const url = new URL(`.${path}`, this.address);
    url.search = query.toString();
    return url.href;
  }

  /** Throws only `RequestError`. */
  async call<Name extends EndpointName>(
    name: Name,
    parameters: ParametersOf<Name>,
    body?: Endpoints[Name]["body"],
  ): Promise<ReplyOf<Name>> {
    const headers = new Headers();
    if (this.bearer) headers.set("Authorization", `Bearer ${this.bearer.token}`);
    if (body) headers.set("Content-Type", "application/json");
    try {
      const response = await fetch(this.url(name, parameters), {
        method: routes[name].method,
        headers,
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(patience),
      });
      if (!response.ok) throw await RequestError.of(response);
      return response.status === 204 ? undefined : await response.json();
    } catch (cause) {
      const error = RequestError.from(cause);
      if (error.code === "signInNeeded") this.bearer?.onRefused();
      throw error;
    }
  }
}
