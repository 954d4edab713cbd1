import "./SectionPage.css";
import { type CSSProperties, type ReactNode, useState } from "react";
import { ScanProgress } from "../features/library/Scan";
import { Page } from "../features/navigation/Page";
import { t as navigationStrings } from "../features/navigation/strings";
import { UndoButton } from "../features/notices/UndoButton";
import { useSession } from "../features/session/useSession";
import type { Section } from "../generated/swift";
import { isAtTop } from "../platform/browser/viewport";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { LoadProblem } from "../ui/Loaded";
import { useAction } from "../ui/useAction";
import { useServices } from "../ui/useServices";
import { t } from "./strings";

const sections: Section[] = ["home", "library", "queue"];

/** Home, Library or Queue, under the title that switches between them. */
export function SectionPage({ section, children }: { section: Section; children: ReactNode }): JSX.Element {
  const { toasts } = useServices();
  const { scanner, gestures, tapNavigation } = useSession();
  const action = useAction();
  const [pulled, setPulled] = useState(0);
  const canRefresh = section !== "queue";

  function refresh(): void {
    if (!action.isBusy) action.run(async () => (await scanner.rescan()) && toasts.show(t.upToDate));
  }

  function offerPull(): void {
    if (!isAtTop()) return;
    gestures.offer({
      kinds: ["pull"],
      perform: (effect) => {
        if (effect.type === "pull") setPulled(effect.percent);
        if (effect.type === "pulled") refresh();
      },
    });
  }

  const bar = (
    <>
      <fieldset
        className="sections"
        aria-label={t.sectionSwitch}
        onTouchStart={() => gestures.offer({ kinds: ["turn"] })}
      >
        {sections.map((one) => (
          <button
            key={one}
            type="button"
            aria-current={one === section && "page"}
            onClick={() => tapNavigation.send({ type: "choose", section: one })}
          >
            {navigationStrings.sections[one]}
          </button>
        ))}
      </fieldset>
      {canRefresh ? (
        <IconButton
          className="sections-refresh"
          icon="refresh"
          label={t.refresh}
          aria-busy={action.isBusy}
          onClick={refresh}
        />
      ) : (
        <UndoButton />
      )}
      {canRefresh && <ScanProgress />}
    </>
  );
  return (
    <Page
      title={navigationStrings.sections[section]}
      titleStyle="hidden"
      bar={bar}
      onTouchStart={canRefresh ? offerPull : undefined}
    >
      <div className="pull" data-ready={pulled === 100} style={{ "--share": pulled / 100 } as CSSProperties}>
        <Icon name="refresh" />
      </div>
      <LoadProblem error={action.error} onRetry={refresh} />
      {children}
    </Page>
  );
}
