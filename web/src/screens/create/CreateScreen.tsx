import { Notice } from "../../components/Notice";
import { Page } from "../../components/Page";
import { t } from "../../strings";

export function CreateScreen(): JSX.Element {
  return (
    <Page title={t.tabs.create}>
      <Notice icon="create" title={t.createTitle} text={t.createHint} />
    </Page>
  );
}
