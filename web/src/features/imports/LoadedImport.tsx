import type { Import } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import { t } from "./strings";

interface Props {
  id: string;
  children: (shown: Import) => JSX.Element;
}

/** Draws an import once it is known, or says that it is gone. */
export function LoadedImport({ id, children }: Props): JSX.Element {
  const { navigation } = useServices();
  const query = useSession().importsAPI.status(id);
  if (useQuery(query).error?.code === "notFound")
    return (
      <EmptyState icon="import" title={t.gone} text={t.goneHint}>
        <Button onClick={() => navigation.replace({ screen: { name: "import" } })}>{t.showImports}</Button>
      </EmptyState>
    );
  return (
    <Loaded query={query} skeleton={<Skeleton className="rows" count={4} />}>
      {children}
    </Loaded>
  );
}
