import { useState } from "react";
import type { StudioSettings } from "../../../generated/swift";
import { EmptyState } from "../../../ui/EmptyState";
import { Loaded, Skeleton } from "../../../ui/Loaded";
import { RequestProblem } from "../../../ui/Problem";
import { SaveBar } from "../../../ui/SaveBar";
import { common } from "../../../ui/strings";
import { useAction } from "../../../ui/useAction";
import { useServices } from "../../../ui/useServices";
import { Page } from "../../navigation/Page";
import { t as noticesStrings } from "../../notices/strings";
import { useSession } from "../../session/useSession";
import { CreditsCard } from "./CreditsCard";
import type { CardProps } from "./cardProps";
import { ResearchCard } from "./ResearchCard";
import { t } from "./strings";
import { SpeechCard, VoicesCard } from "./VoicesCards";
import { WriterCard } from "./WriterCard";

/** The owner's choices of outside services. */
export function StudioSettingsScreen(): JSX.Element {
  const { studioAPI, user } = useSession();
  return (
    <Page title={t.title} parent={{ name: "you" }}>
      {user.isOwner ? (
        <Loaded query={studioAPI.settings()} skeleton={<Skeleton className="rows" count={6} />}>
          {(saved) => <SettingsForm saved={saved} />}
        </Loaded>
      ) : (
        <EmptyState icon="you" title={common.ownerOnly} text={t.ownerOnlyHint} />
      )}
    </Page>
  );
}

function SettingsForm({ saved }: { saved: StudioSettings }): JSX.Element {
  const { toasts } = useServices();
  const { studioAPI } = useSession();
  const action = useAction();
  const [edited, setEdited] = useState<StudioSettings>();
  const settings = edited ?? saved;
  const card: CardProps = { settings, onChange: (fields) => setEdited({ ...settings, ...fields }) };

  async function save(): Promise<void> {
    await studioAPI.saveSettings(settings);
    setEdited((now) => (now === settings ? undefined : now));
    toasts.show(noticesStrings.done.edit);
  }

  return (
    <div className="page-column">
      <WriterCard {...card} saved={saved.writer} />
      <VoicesCard {...card} />
      <SpeechCard {...card} saved={saved.speech} />
      <ResearchCard {...card} />
      <CreditsCard {...card} />
      {edited && (
        <SaveBar isBusy={action.isBusy} onSave={() => action.run(save)}>
          <RequestProblem error={action.error} />
        </SaveBar>
      )}
    </div>
  );
}
