/** What a line rests on, or fails to: the same in a transcript and in a script under review. */

import "./SourcePassages.css";
import { useEffect, useRef } from "react";
import type { Doubt, Passage, SourceNote } from "../../generated/swift";
import { scrollBehavior } from "../../platform/browser/viewport";
import { IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { SourceLink } from "./SourceLink";
import { t } from "./strings";

export function SourceButton({ isOn, onToggle }: { isOn: boolean; onToggle: () => void }): JSX.Element {
  return (
    <IconButton
      className="toggle"
      icon="source"
      label={t.showSource}
      aria-expanded={isOn}
      data-on={isOn}
      onClick={onToggle}
    />
  );
}

export function UnsupportedNote({ doubt, id }: { doubt: Doubt; id?: string }): JSX.Element {
  return (
    <p id={id} className="transcript-unsupported" data-kind={doubt.kind}>
      <Icon name="warning" />
      <Name text={t.unsupported(doubt)} />
    </p>
  );
}

/** The first is brought into view when they appear. */
export function Passages({ passages, sources }: { passages: Passage[]; sources: SourceNote[] }): JSX.Element {
  const first = useRef<HTMLElement>(null);
  useEffect(() => {
    first.current?.scrollIntoView({ block: "nearest", behavior: scrollBehavior() });
  }, []);
  return (
    <>
      {passages.map(({ id, source, heading, text }, place) => (
        <figure key={id} ref={place === 0 ? first : undefined} className="transcript-passage">
          <blockquote>
            {heading && <Name className="one-line quiet" text={heading} />}
            <Name text={text} />
          </blockquote>
          <figcaption>{sources[source] && <SourceLink source={sources[source]} />}</figcaption>
        </figure>
      ))}
    </>
  );
}
