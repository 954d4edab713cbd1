import "./PlainHTTPScreen.css";
import type { PlainHTTPAdvice } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { SignInLayout } from "./SignInLayout";
import { t } from "./strings";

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
    <SignInLayout hint={advice.trustAddress ? t.trustHint : t.httpsHint}>
      <div className="sign-in-form">
        <a className="button" data-tone="primary" href={address + fragment}>
          {t.continueWithHTTPS}
        </a>
        {onSkip && (
          <Button tone="bare" onClick={onSkip}>
            {t.continueWithoutHTTPS}
          </Button>
        )}
      </div>
    </SignInLayout>
  );
}

function NoHTTPS(): JSX.Element {
  return (
    <SignInLayout title={t.httpsNeeded} hint={t.httpsNeededHint}>
      <div className="https-options">
        <p>{t.httpsSetup}</p>
        <dl>
          {Object.entries(t.httpsOptions).map(([flags, purpose]) => (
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
