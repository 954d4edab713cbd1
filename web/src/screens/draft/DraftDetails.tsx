import type { Editor } from "../../adapters/studio/editor";
import { Card } from "../../components/Card";
import { Fold } from "../../components/Fold";
import { facts } from "../../format";
import { useObservable } from "../../hooks";
import { setFields } from "../../manuscript";
import { t } from "../../strings";
import { Hosts } from "../create/Hosts";
import { SourceLink } from "../podcasts/SourceLink";

/** The hosts and the sources, folded away. */
export function DraftDetails({ editor }: { editor: Editor }): JSX.Element {
  const { base, manuscript } = useObservable(editor.state);
  const { hosts } = manuscript;
  const { sources } = base;
  return (
    <Card>
      <Fold title={t.voice.hosts} detail={facts(...hosts.map(({ name }) => name))}>
        <Hosts
          hosts={hosts}
          language={base.recipe.language}
          onChange={(hosts) => editor.change(setFields({ hosts }))}
          onSettle={editor.saveQuietly}
        />
      </Fold>
      {sources.length > 0 && (
        <Fold title={t.sources} detail={facts(...sources.map(({ title }) => title))}>
          <ol>
            {[...sources.entries()].map(([place, source]) => (
              <li key={place}>
                <SourceLink source={source} />
              </li>
            ))}
          </ol>
        </Fold>
      )}
    </Card>
  );
}
