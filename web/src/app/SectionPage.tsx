import "./SectionPage.css";
import { type CSSProperties, type ReactNode, useState } from "react";
import { LibraryViews } from "../features/library/LibraryViews";
import { ScanProgress } from "../features/library/Scan";
import { t as libraryStrings } from "../features/library/strings";
import { Page } from "../features/navigation/Page";
import { t as navigationStrings } from "../features/navigation/strings";
import { UndoButton } from "../features/notices/UndoButton";
import { useSession } from "../features/session/useSession";
import type { Section } from "../generated/swift";
import { isAtTop } from "../platform/browser/viewport";
import { libraryViews, type Screen } from "../platform/navigation/routes";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { LoadProblem } from "../ui/Loaded";
import { useAction } from "../ui/useAction";
import { useLayout } from "../ui/useLayout";
import { useServices } from "../ui/useServices";
import { t } from "./strings";

const sections: Section[] = ["home", "library", "queue"];

interface Props {
  section: Section;
  screen: Screen;
  children: ReactNode;
}

/** Home, Library or Queue. On a phone, its title switches between them. */
export function SectionPage({ section, screen, children }: Props): JSX.Element {
  const layout = useLayout();
  const { toasts } = useServices();
  const { scanner, gestures } = useSession();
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
      {layout === "phone" && <SectionSwitch current={section} />}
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
  // The sidebar lists the Library's views, so each is a page with its own name.
  const view = layout === "desktop" ? libraryViews.find((name) => name === screen.name) : undefined;
  return (
    <Page
      title={view ? libraryStrings.libraryViews[view] : navigationStrings.sections[section]}
      titleStyle={layout === "phone" ? "hidden" : "large"}
      bar={bar}
      onTouchStart={canRefresh ? offerPull : undefined}
    >
      <div className="pull" data-ready={pulled === 100} style={{ "--share": pulled / 100 } as CSSProperties}>
        <Icon name="refresh" />
      </div>
      <LoadProblem error={action.error} onRetry={refresh} />
      {section === "library" && layout !== "desktop" && <LibraryViews screen={screen} />}
      {children}
    </Page>
  );
}

function SectionSwitch({ current }: { current: Section }): JSX.Element {
  const { gestures, tapNavigation } = useSession();
  return (
    <fieldset
      className="sections"
      aria-label={t.sectionSwitch}
      onTouchStart={() => gestures.offer({ kinds: ["turn"] })}
    >
      {sections.map((section) => (
        <button
          key={section}
          type="button"
          aria-current={section === current && "page"}
          onClick={() => tapNavigation.send({ type: "choose", section })}
        >
          {navigationStrings.sections[section]}
        </button>
      ))}
    </fieldset>
  );
}
