import { Card } from "../../../ui/Card";
import { Disclosure } from "../../../ui/Disclosure";
import { facts } from "../../../ui/facts";
import { useObservable } from "../../../ui/useObservable";
import { SourceLink } from "../../podcasts/SourceLink";
import { t as podcastsStrings } from "../../podcasts/strings";
import type { DraftEditor } from "../adapters/draftEditor";
import { Hosts } from "../Hosts";
import { t as studioStrings } from "../strings";

/** The hosts and the sources, folded away. */
export function DraftDetails({ editor }: { editor: DraftEditor }): JSX.Element {
  const { base, workingCopy } = useObservable(editor.state);
  const { hosts } = workingCopy;
  const { sources } = base;
  return (
    <Card>
      <Disclosure title={studioStrings.voice.hosts} detail={facts(...hosts.map(({ name }) => name))}>
        <Hosts
          hosts={hosts}
          language={base.recipe.language}
          onChange={(hosts) => editor.change({ type: "setHosts", hosts })}
          onSettle={editor.saveQuietly}
        />
      </Disclosure>
      {sources.length > 0 && (
        <Disclosure title={podcastsStrings.sources} detail={facts(...sources.map(({ title }) => title))}>
          <ol>
            {[...sources.entries()].map(([place, source]) => (
              <li key={place}>
                <SourceLink source={source} />
              </li>
            ))}
          </ol>
        </Disclosure>
      )}
    </Card>
  );
}
