import "./Biography.css";
import { useId, useLayoutEffect, useRef, useState } from "react";
import type { Artist, ArtistBiography } from "../../generated/swift";
import { chineseTag } from "../../platform/browser/language";
import { webAddress } from "../../platform/webAddress";
import { Button } from "../../ui/Button";
import { useQueryIfAny } from "../../ui/useQuery";
import { useSession } from "../session/useSession";
import { t } from "./strings";
import { useServiceOn } from "./useServiceOn";

/** An artist's biography from Last.fm. It takes no room until there is one. */
export function Biography({ artist }: { artist: Artist }): JSX.Element | null {
  const { discoverAPI } = useSession();
  const isOffered = useServiceOn("lastFM") && artist.kind === "named";
  const { data } = useQueryIfAny(isOffered ? discoverAPI.biography(artist.id) : undefined);
  return data?.paragraphs.length ? <CollapsedText biography={data} /> : null;
}

function CollapsedText({ biography: { paragraphs, address } }: { biography: ArtistBiography }): JSX.Element {
  const id = useId();
  const element = useRef<HTMLParagraphElement>(null);
  const [isExpanded, setExpanded] = useState(false);
  const [isCutOff, setCutOff] = useState(false);
  const text = paragraphs.join(isExpanded ? "\n\n" : "\n");
  const words = t.biography;

  useLayoutEffect(() => {
    const paragraph = element.current;
    if (!paragraph || !text || isExpanded) return;
    const measure = (): void => setCutOff(paragraph.scrollHeight > paragraph.clientHeight + 1);
    const observer = new ResizeObserver(measure);
    observer.observe(paragraph);
    measure();
    return () => observer.disconnect();
  }, [text, isExpanded]);

  return (
    <section className="artist-section biography" aria-labelledby={`${id}-title`}>
      <header>
        <h2 id={`${id}-title`}>{words.title}</h2>
        {isCutOff && (
          <Button
            tone="bare"
            aria-expanded={isExpanded}
            aria-controls={id}
            onClick={() => setExpanded(!isExpanded)}
          >
            {isExpanded ? words.less : words.more}
          </Button>
        )}
      </header>
      <p id={id} ref={element} lang={languageOfProse(text)} dir="auto" data-expanded={isExpanded}>
        {text}
      </p>
      <a href={webAddress(address)?.href ?? "https://www.last.fm"} target="_blank" rel="noopener noreferrer">
        {words.credit}
      </a>
    </section>
  );
}

/** It is in English or Chinese, and either may give a name in the other's script. */
function languageOfProse(text: string): string {
  const latinCount = text.match(/\p{sc=Latin}/gu)?.length ?? 0;
  const hanCount = text.match(/\p{sc=Han}/gu)?.length ?? 0;
  return latinCount > 4 * hanCount ? "en" : chineseTag;
}
