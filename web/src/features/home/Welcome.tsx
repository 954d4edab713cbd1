import "./Welcome.css";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useObservable } from "../../ui/useObservable";
import { t as accountStrings } from "../account/strings";
import { useSession } from "../session/useSession";
import { t } from "./strings";

const pages = ["listen", "create", "source"] as const;

/** Three pages at the top of Home, until they are read or skipped. They stand in the way of nothing. */
export function Welcome(): JSX.Element | null {
  const { isWelcomed } = useSession();
  const [place, setPlace] = useState(0);
  if (useObservable(isWelcomed)) return null;

  const isLast = place === pages.length - 1;
  const finish = (): void => isWelcomed.set(true);
  return (
    <section className="welcome on-artwork" aria-label={accountStrings.setUp}>
      <div className="welcome-pages" aria-live="polite">
        {pages.map((page) => (
          <div key={page} data-shown={page === pages[place]}>
            <Icon name={page} />
            <h2>{t.welcome.pages[page].title}</h2>
            <p>{t.welcome.pages[page].text}</p>
          </div>
        ))}
      </div>
      <div className="welcome-buttons">
        <span className="welcome-dots" role="img" aria-label={t.welcome.place(place + 1, pages.length)}>
          {pages.map((page) => (
            <span key={page} data-shown={page === pages[place]} />
          ))}
        </span>
        {!isLast && (
          <Button tone="bare" onClick={finish}>
            {t.welcome.skip}
          </Button>
        )}
        <Button tone="primary" onClick={isLast ? finish : () => setPlace(place + 1)}>
          {isLast ? t.welcome.done : t.welcome.next}
        </Button>
      </div>
    </section>
  );
}
