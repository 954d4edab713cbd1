import "./PlainHTTPScreen.css";
import type { PlainHTTPAdvice } from "../../generated/swift";
import { t } from "../../strings";
import { Button } from "../../ui/Button";
import { SignInLayout } from "./SignInLayout";

interface Props {
  advice: PlainHTTPAdvice;
  /** Carries a setup or pairing code along. */
  fragment: string;
  /** Absent if the server would refuse the sign-in. */
  onSkip?: () => void;
}

/** Stands before the sign-in form on a connection that is not encrypted, and leads to HTTPS. */
export function PlainHTTPScreen({ advice, fragment, onSkip }: Props): JSX.Element {
  const address = advice.trustAddress ?? advice.secureAddress;
  if (!address) return <NoHTTPS />;
  return (
    <SignInLayout hint={advice.trustAddress ? t.connecting.trustHint : t.connecting.httpsHint}>
      <div className="gateway-form">
        <a className="button" data-tone="primary" href={address + fragment}>
          {t.connecting.continueWithHTTPS}
        </a>
        {onSkip && (
          <Button tone="bare" onClick={onSkip}>
            {t.connecting.continueWithoutHTTPS}
          </Button>
        )}
      </div>
    </SignInLayout>
  );
}

function NoHTTPS(): JSX.Element {
  return (
    <SignInLayout title={t.connecting.httpsNeeded} hint={t.connecting.httpsNeededHint}>
      <div className="https-options">
        <p>{t.connecting.httpsSetup}</p>
        <dl>
          {Object.entries(t.connecting.httpsOptions).map(([flags, purpose]) => (
            <div key={flags}>
              <dt>
                <code>{flags}</code>
              </dt>
              <dd className="quiet">{purpose}</dd>
            </div>
          ))}
        </dl>
      </div>
    </SignInLayout>
  );
}
