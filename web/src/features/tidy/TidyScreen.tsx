import { type TidyPage, tidyPages } from "../../platform/navigation/routes";
import { EmptyState } from "../../ui/EmptyState";
import { common } from "../../ui/strings";
import { Page } from "../navigation/Page";
import { useSession } from "../session/useSession";
import { DuplicatesPage } from "./duplicates/DuplicatesPage";
import { AttentionPage } from "./pages/AttentionPage";
import { CatalogsPage } from "./pages/CatalogsPage";
import { ConcernsPage } from "./pages/ConcernsPage";
import { EditsPage } from "./pages/EditsPage";
import { UnreadablePage } from "./pages/UnreadablePage";
import { t } from "./strings";

/** The owner's pages for tidying. With no page, or one that does not exist, what needs attention. */
export function TidyScreen({ page: name }: { page?: string }): JSX.Element {
  const { user } = useSession();
  const page = tidyPages.find((one) => one === name);
  return (
    <Page title={page ? t.pages[page] : t.title} parent={{ name: page ? "tidy" : "you" }}>
      {user.mayEdit ? (
        <Contents key={page} page={page} />
      ) : (
        <EmptyState icon="you" title={common.notAllowed} text={t.mayNotEdit} />
      )}
    </Page>
  );
}

function Contents({ page }: { page: TidyPage | undefined }): JSX.Element {
  switch (page) {
    case undefined:
      return <AttentionPage />;
    case "unreadable":
      return <UnreadablePage />;
    case "duplicated":
      return <DuplicatesPage />;
    case "history":
      return <EditsPage />;
    case "catalogs":
      return <CatalogsPage />;
    default:
      return <ConcernsPage kind={page} />;
  }
}
