/** What the guide to HTTPS asks of the server and the browser. */

export interface Authority {
  name: string;
  fingerprint: string;
  hostName?: string;
}

export type DeviceKind = "iphone" | "android" | "computer";

const probeMilliseconds = 4000;

/** The app, at the address by which the guide was opened. The fragment may hold the setup code. */
export function plainApp(): URL {
  const address = new URL(location.href);
  address.pathname = address.pathname.replace(/trust\/*$/, "");
  return address;
}

export function secureApp(hostName = location.hostname): URL {
  const address = plainApp();
  // HTTP's default port is not HTTPS's, and the server has both on one.
  const port = address.port || (address.protocol === "http:" ? "80" : "");
  address.protocol = "https:";
  address.hostname = hostName;
  address.port = port;
  return address;
}

export function thisDevice(): DeviceKind {
  const { userAgent, maxTouchPoints } = navigator;
  if (userAgent.includes("Android")) return "android";
  // An iPad calls itself a Mac.
  const isIPad = userAgent.includes("Macintosh") && maxTouchPoints > 1;
  return isIPad || /iPhone|iPad/.test(userAgent) ? "iphone" : "computer";
}

/** Undefined if the server has no authority of its own. */
export async function fetchAuthority(app = plainApp(), signal?: AbortSignal): Promise<Authority | undefined> {
  const reply = await fetch(new URL("trust/authority.json", app), { cache: "no-store", signal });
  if (reply.status === 404) return undefined;
  if (!reply.ok) throw new Error(`The server answered ${reply.status}.`);
  return reply.json();
}

/** A page cannot tell a refused certificate from a name that leads nowhere. Neither address is of use. */
async function works(app: URL, authority: Authority): Promise<boolean> {
  const found = await fetchAuthority(app, AbortSignal.timeout(probeMilliseconds)).catch(() => undefined);
  return found?.fingerprint === authority.fingerprint;
}

/**
 * Reports the best HTTPS address that works, now and whenever the listener comes back from Settings.
 * A name is better than a number, since passkeys need one and it outlasts the router's next lease.
 */
export function watchTrust(authority: Authority, report: (app: URL) => void): () => void {
  const isNumeric = /^[\d.]+$|^\[/.test(location.hostname);
  const candidates = isNumeric ? [secureApp(authority.hostName), secureApp()] : [secureApp()];
  const stop = new AbortController();
  const check = async (): Promise<void> => {
    if (document.hidden) return;
    for (const app of candidates) if (await works(app, authority)) return report(app);
  };
  document.addEventListener("visibilitychange", check, { signal: stop.signal });
  window.addEventListener("focus", check, { signal: stop.signal });
  void check();
  return () => stop.abort();
}
