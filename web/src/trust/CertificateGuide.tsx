import "../ui/Button.css";
import "./CertificateGuide.css";
import { type ReactNode, useEffect, useState } from "react";
import {
  type Authority,
  type DeviceKind,
  plainApp,
  secureApp,
  thisDevice,
  watchTrust,
} from "./adapters/certificateAuthority";
import { words } from "./strings";

const devices: DeviceKind[] = ["iphone", "android", "computer"];

/** Leads a device from plain HTTP to the installed app. */
export function CertificateGuide({ authority }: { authority: Authority }): JSX.Element {
  const [device, setDevice] = useState(thisDevice);
  const [trustedApp, setTrustedApp] = useState<URL>();
  useEffect(() => watchTrust(authority, setTrustedApp), [authority]);
  const isTrusted = trustedApp !== undefined;

  return (
    <Page title={words.title} text={words.lead}>
      <fieldset className="devices" aria-label={words.device}>
        {devices.map((one) => (
          <button key={one} type="button" aria-pressed={one === device} onClick={() => setDevice(one)}>
            {words.devices[one]}
          </button>
        ))}
      </fieldset>
      <ol className="steps">
        <Step title={words.getTitle} isDone={isTrusted}>
          <p>{emphasised(words.get[device])}</p>
          <a
            className="button"
            data-tone={isTrusted ? "plain" : "primary"}
            href="trust/earshot-ca.crt"
            // An iPhone offers a profile only for a certificate that it opens.
            download={device === "iphone" ? undefined : "earshot-ca.crt"}
          >
            {words.download}
          </a>
        </Step>
        <Step title={words.trustTitle} isDone={isTrusted}>
          <ul>
            {words.trust(authority.name)[device].map((line) => (
              <li key={line}>{emphasised(line)}</li>
            ))}
          </ul>
          <figure>
            <figcaption>{words.fingerprint}</figcaption>
            <code>{authority.fingerprint}</code>
          </figure>
          <p className="quiet">{words.compare}</p>
        </Step>
        <Step title={words.openTitle}>
          <p role="status" data-trusted={isTrusted}>
            {isTrusted ? words.trusted : words.notTrusted}
          </p>
          <a
            className="button"
            data-tone={isTrusted ? "primary" : "plain"}
            href={(trustedApp ?? secureApp()).href}
          >
            {words.open}
          </a>
        </Step>
        <Step title={words.installTitle}>
          <p>{emphasised(words.install[device])}</p>
        </Step>
      </ol>
      <p className="quiet">{words.caution}</p>
      <a className="button" data-tone="bare" href={plainApp().href}>
        {words.skip}
      </a>
    </Page>
  );
}

/** Says why there are no steps to take. */
export function GuideUnavailable({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <Page title={title} text={text}>
      <a className="button" data-tone="primary" href={plainApp().href}>
        {words.open}
      </a>
    </Page>
  );
}

function Page({ title, text, children }: { title: string; text: string; children: ReactNode }): JSX.Element {
  return (
    <main className="guide">
      <header>
        <img src="trust/icon.svg" alt="" />
        <h1>{title}</h1>
        <p>{text}</p>
      </header>
      {children}
    </main>
  );
}

function Step({
  title,
  isDone,
  children,
}: {
  title: string;
  isDone?: boolean;
  children: ReactNode;
}): JSX.Element {
  return (
    <li data-done={isDone}>
      <h2>{title}</h2>
      {children}
    </li>
  );
}

function emphasised(text: string): ReactNode[] {
  return text.split("*").map((part, place) => (place % 2 ? <b key={part}>{part}</b> : part));
}
