import type { Import } from "../../../generated/swift";
import { Card } from "../../../ui/Card";
import { CardList } from "../../../ui/CardList";
import { EmptyState } from "../../../ui/EmptyState";
import { Loaded, Skeleton } from "../../../ui/Loaded";
import { LoadMore } from "../../../ui/LoadMore";
import { Page } from "../../navigation/Page";
import { useSession } from "../../session/useSession";
import { itemKey } from "../itemKey";
import { LoadedImport } from "../LoadedImport";
import { t } from "../strings";
import { SourceItemText } from "./ItemText";

/** The music of an import that the library lacks. */
export function WaitingScreen({ id }: { id: string }): JSX.Element {
  return (
    <Page title={t.waiting.title} parent={{ name: "import", id }}>
      <LoadedImport id={id}>{(shown) => <WaitingItems shown={shown} />}</LoadedImport>
    </Page>
  );
}

function WaitingItems({ shown }: { shown: Import }): JSX.Element {
  const list = useSession().importsAPI.waitingItems(shown.id);
  return (
    <Loaded query={list.query} skeleton={<Skeleton className="rows" count={8} />}>
      {({ items, total }) =>
        total === 0 ? (
          <EmptyState icon="chosen" title={t.waiting.empty} text={t.waiting.emptyHint} />
        ) : (
          <div className="page-column">
            <p className="quiet">{t.waiting.hint(total)}</p>
            <Card>
              <CardList>
                {items.map((item) => (
                  <li key={itemKey(item)}>
                    <SourceItemText item={item} shown={shown} />
                  </li>
                ))}
              </CardList>
            </Card>
            {items.length < total && <LoadMore key={items.length} onNear={list.grow} />}
          </div>
        )
      }
    </Loaded>
  );
}
