import "./DraftScreen.css";
import { useEffect } from "react";
import type { Draft } from "../../../generated/swift";
import { EmptyState } from "../../../ui/EmptyState";
import { Loaded, Skeleton } from "../../../ui/Loaded";
import { useOverlay } from "../../../ui/Overlay";
import { common } from "../../../ui/strings";
import { useAction } from "../../../ui/useAction";
import { useObservable } from "../../../ui/useObservable";
import { useQuery } from "../../../ui/useQuery";
import { MenuButton } from "../../items/Menu";
import type { MenuAction } from "../../items/menuContents";
import { Page } from "../../navigation/Page";
import { t as podcastsStrings } from "../../podcasts/strings";
import { useSession } from "../../session/useSession";
import { DeleteEpisode } from "../DeleteEpisode";
import { hasScript, isBusy, isStopped } from "../draftState";
import { t as studioStrings } from "../strings";
import { DraftActionBar } from "./DraftActionBar";
import { DraftDetails } from "./DraftDetails";
import { DraftHeading } from "./DraftHeading";
import { Outline } from "./Outline";
import { Script } from "./Script";
import { SkippedSources, Stopped, VoiceQuestion } from "./StatusPanels";
import { t } from "./strings";
import { UnsupportedLines } from "./UnsupportedLines";

/** An episode in the studio: how far it is, what it asks of the listener, and all that has been written for it. */
export function DraftScreen({ id }: { id: string }): JSX.Element {
  const query = useSession().studioAPI.draft(id);
  const { data, error } = useQuery(query);
  const show = useOverlay();
  const status = error?.code === "notFound" ? undefined : data?.status;
  const title = status?.title || t.untitled;
  const remove = (): void => show(<DeleteEpisode id={id} title={title} />);
  const actions: MenuAction[] = [
    { icon: "delete", label: studioStrings.deleteMenu, isDangerous: true, run: remove },
  ];
  return (
    <Page
      title={status ? t.titles[status.state] : podcastsStrings.episode}
      parent={{ name: "create" }}
      bar={status && <MenuButton label={common.more} name={title} actions={actions} />}
    >
      {error?.code === "notFound" ? (
        <EmptyState icon="podcast" title={podcastsStrings.episodeGone} text={t.goneHint} />
      ) : (
        <Loaded query={query} skeleton={<Skeleton className="rows" count={6} />}>
          {(draft) => <Contents draft={draft} onDelete={remove} />}
        </Loaded>
      )}
    </Page>
  );
}

function Contents({ draft, onDelete }: { draft: Draft; onDelete: () => void }): JSX.Element {
  const editor = useSession().draftEditors.of(draft);
  const { base, workingCopy } = useObservable(editor.state);
  const action = useAction();
  useEffect(() => editor.follow(), [editor]);

  const { status } = draft;
  const isScript = hasScript(base);
  const isEditable = status.state === "reviewingOutline" || (isScript && !isBusy(status));
  return (
    <div className="page-column draft">
      <DraftHeading draft={draft} editor={editor} isEditable={isEditable} />
      {status.state === "askingAboutVoices" && <VoiceQuestion draft={draft} editor={editor} />}
      {isStopped(status) && <Stopped draft={draft} editor={editor} onDelete={onDelete} />}
      {isScript && <UnsupportedLines workingCopy={workingCopy} />}
      <SkippedSources draft={draft} />
      {base.sections.length > 0 && (
        <fieldset className="draft-text" disabled={!isEditable || action.isBusy}>
          <DraftDetails editor={editor} />
          {isScript ? (
            <Script editor={editor} onRewrite={(section) => action.run(() => editor.rewrite(section))} />
          ) : (
            <Outline editor={editor} isEditable={isEditable} />
          )}
        </fieldset>
      )}
      <DraftActionBar draft={draft} editor={editor} action={action} />
    </div>
  );
}
