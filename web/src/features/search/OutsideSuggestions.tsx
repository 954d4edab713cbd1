import "./SearchStart.css";
import type { SearchView } from "../../generated/swift";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { useQuery } from "../../ui/useQuery";
import { useSession } from "../session/useSession";
import { t } from "./strings";

export function HotSearches(): JSX.Element | null {
  const { data: texts = [] } = useQuery(useSession().discoverAPI.hotSearches());
  return texts.length > 0 ? <Searches title={t.hotSearches} texts={texts} /> : null;
}

/** What has been typed is offered at once, and NetEase's own ideas when they come. */
export function OutsideSuggestions({ view }: { view: SearchView }): JSX.Element {
  return <Searches title={t.searchOutside} texts={[...new Set([view.text.trim(), ...view.outside])]} />;
}

function Searches({ title, texts }: { title: string; texts: string[] }): JSX.Element {
  const { send } = useSession().search;
  return (
    <section>
      <header className="search-heading">
        <h2>{title}</h2>
      </header>
      <ul className="search-history search-outside" aria-label={title}>
        {texts.map((text) => (
          <li key={text}>
            <button type="button" onClick={() => send({ type: "searchOutside", text })}>
              <Icon name="search" />
              <Name className="one-line" text={text} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
