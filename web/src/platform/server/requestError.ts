import {
  type APIError,
  type ErrorCode,
  type ErrorReason,
  type ErrorReply,
  type Fault,
  faultsByErrorCode,
} from "../../generated/swift";

/**
 * A request failed: the server said why, or could not be reached, or a passkey or the storage did not answer.
 * Any other exception is "unexpected".
 */
export class RequestError extends Error {
  constructor(
    readonly code: ErrorCode | "offline" | "notRecognised" | "notStored" | "unexpected",
    message: string,
    readonly retryAfterMinutes = 0,
    /** What an outside service has said about it. */
    readonly serviceMessage?: string,
    /** Exactly why the server refused, for translating. */
    readonly reason?: ErrorReason,
  ) {
    super(message);
  }

  static from(cause: unknown): RequestError {
    RequestError.reportIfUnexpected(cause);
    return cause instanceof RequestError ? cause : new RequestError("unexpected", String(cause));
  }

  static fromServer(error: APIError): RequestError {
    const minutes = Math.ceil((error.retryAfterSeconds ?? 0) / 60);
    return new RequestError(error.code, error.message, minutes, error.serviceMessage, error.reason);
  }

  static reportIfUnexpected(cause: unknown): void {
    if (!(cause instanceof RequestError)) console.error("Unexpected error:", cause);
  }

  /** A reply that is not in Earshot's shape comes from a proxy or a captive portal, not from the server. */
  static async of(response: Response): Promise<RequestError> {
    try {
      const { error }: ErrorReply = await response.json();
      return RequestError.fromServer(error);
    } catch (cause) {
      return new RequestError("offline", String(cause));
    }
  }
}

/** For a `fetch`, or the reading of its body: the only failures that say the connection is lost. */
export function overNetwork<Value>(transfer: Promise<Value>): Promise<Value> {
  return transfer.catch((cause: unknown) => {
    throw new RequestError("offline", String(cause));
  });
}

/** Only a lost connection is worth trying again. Music can be kept without its cover or its words. */
export function unlessMissing<Data>(answer: Promise<Data>): Promise<Data | undefined> {
  return answer.catch((cause: unknown) => {
    if (RequestError.from(cause).code === "offline") throw cause;
    return undefined;
  });
}

export function faultOf({ code }: RequestError): Fault {
  if (code === "offline" || code === "unexpected") return code;
  // A later server may send a code that this app does not know.
  const faults: Partial<Record<RequestError["code"], Fault>> = faultsByErrorCode;
  return faults[code] ?? "server";
}
