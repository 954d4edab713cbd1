import "./EpisodeForm.css";
import type { DragEvent, FormEvent, KeyboardEvent } from "react";
import type { StudioSummary } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { TextArea } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { Problem } from "../../../ui/Problem";
import { useAction } from "../../../ui/useAction";
import { useObservable } from "../../../ui/useObservable";
import { useServices } from "../../../ui/useServices";
import { useSession, useView } from "../../session/useSession";
import { isTooLarge } from "../adapters/episodeComposer";
import { StudioProblem } from "../StudioProblem";
import { AttachButton, Attachments, PasteButton } from "./Attachments";
import { EpisodeOptions } from "./EpisodeOptions";
import { EpisodePlan } from "./EpisodePlan";
import { t } from "./strings";

export const boxID = "composer-box";

/** One box for a topic, text or addresses, with files and options around it, and Go. */
export function EpisodeForm({ summary }: { summary: StudioSummary }): JSX.Element {
  const { navigation } = useServices();
  const { composer } = useSession();
  const { text, isScript = false } = useObservable(composer.form);
  const files = useObservable(composer.attachments).filter((one) => !isScript && !isTooLarge(one));
  const action = useAction();

  const plan = useView("plan");
  const isEmpty = text.trim() === "" && files.length === 0;
  const lack = isEmpty || isScript ? undefined : plan.lack;
  const canGo = !isEmpty && !lack && !action.isBusy;

  function go(event: FormEvent): void {
    event.preventDefault();
    if (!canGo) return;
    action.run(async () => {
      const { id } = await composer.start();
      // After a long upload, the listener may be somewhere else.
      if (navigation.route.get().screen.name === "create")
        navigation.go({ screen: { name: "create", item: id } });
    });
  }

  function goOnModEnter(event: KeyboardEvent): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) go(event);
  }

  function takeFiles(event: DragEvent): void {
    if (isScript || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") composer.attach([...event.dataTransfer.files]);
  }

  return (
    <div className="composer">
      <form className="composer-card" onSubmit={go} onDragOver={takeFiles} onDrop={takeFiles}>
        <TextArea
          id={boxID}
          className="composer-box"
          label={isScript ? t.scriptBox : t.box}
          placeholder={isScript ? t.scriptExample : t.boxHint}
          value={text}
          onChange={(text) => composer.change({ text })}
          onKeyDown={goOnModEnter}
        />
        {!isScript && <Attachments isSending={action.isBusy} />}
        <div className="composer-buttons">
          {!isScript && <AttachButton />}
          <PasteButton />
          <Button type="submit" tone="primary" disabled={!canGo}>
            <Icon name="create" />
            {t.go}
          </Button>
        </div>
      </form>
      {lack && <Problem text={t.lacks[lack]} />}
      <StudioProblem action={action} />
      <EpisodePlan summary={summary} plan={plan} fileCount={files.length} isScript={isScript} />
      <EpisodeOptions usualRecipe={summary.usualRecipe} />
    </div>
  );
}
