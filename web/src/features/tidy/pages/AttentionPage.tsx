import "./AttentionPage.css";
import type { Attention } from "../../../generated/swift";
import { locale } from "../../../platform/browser/language";
import { formatRoute, type Screen } from "../../../platform/navigation/routes";
import { Card } from "../../../ui/Card";
import { Chevron } from "../../../ui/Chevron";
import { Icon, type IconName } from "../../../ui/Icon";
import { Loaded, Skeleton } from "../../../ui/Loaded";
import { useSession } from "../../session/useSession";
import { Fingerprinting } from "../duplicates/Fingerprinting";
import { t } from "../strings";

const icons = {
  recognised: "identify",
  untagged: "tag",
  noCover: "picture",
  guessedEncoding: "encoding",
  unreadable: "warning",
  duplicated: "copy",
} satisfies Partial<Record<keyof Attention, IconName>>;

const lists = Object.keys(icons) as (keyof typeof icons)[];

export function AttentionPage(): JSX.Element {
  const { tidyAPI, user } = useSession();
  const { pages, summaries } = t;
  return (
    <Loaded query={tidyAPI.attention()} skeleton={<Skeleton className="rows" count={6} />}>
      {(attention) => (
        <div className="page-column">
          <Card title={t.attention}>
            <ul className="tidy-links">
              {lists.map((page) => (
                <Link
                  key={page}
                  screen={{ name: "tidy", page }}
                  icon={icons[page]}
                  title={pages[page]}
                  detail={summaries[page]}
                  count={attention[page]}
                />
              ))}
            </ul>
          </Card>
          <Card title={t.fingerprints.title}>
            <Fingerprinting left={attention.unfingerprinted} />
          </Card>
          <Card>
            <ul className="tidy-links">
              <Link screen={{ name: "have" }} icon="search" title={t.have.title} detail={summaries.have} />
              <Link
                screen={{ name: "tidy", page: "history" }}
                icon="history"
                title={pages.history}
                detail={summaries.history}
              />
              {user.isOwner && (
                <Link
                  screen={{ name: "tidy", page: "catalogs" }}
                  icon="options"
                  title={pages.catalogs}
                  detail={summaries.catalogs}
                />
              )}
            </ul>
          </Card>
        </div>
      )}
    </Loaded>
  );
}

interface LinkProps {
  screen: Screen;
  icon: IconName;
  title: string;
  detail: string;
  count?: number;
}

function Link({ screen, icon, title, detail, count }: LinkProps): JSX.Element {
  return (
    <li>
      <a href={formatRoute({ screen })} data-empty={count === 0}>
        <span className="tidy-link-mark">
          <Icon name={icon} />
        </span>
        <span className="tidy-link-text">
          {title} <span className="quiet">{detail}</span>
        </span>{" "}
        <span className="tidy-link-count figures">{count?.toLocaleString(locale)}</span>
        <Chevron />
      </a>
    </li>
  );
}
