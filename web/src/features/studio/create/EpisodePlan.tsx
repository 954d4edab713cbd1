import type { PlanView, StudioSummary } from "../../../generated/swift";
import { t } from "../../../strings";
import { facts } from "../../../ui/facts";
import { Icon } from "../../../ui/Icon";

interface Props {
  summary: StudioSummary;
  plan: PlanView;
  fileCount: number;
  isScript: boolean;
}

/** Says, before Go, what the box has been taken for, where research would go, and who would write. */
export function EpisodePlan({ summary, plan: { brief, mode }, fileCount, isScript }: Props): JSX.Element {
  const { text, addresses } = brief;
  const own = facts(
    text && t.create.pastedText,
    addresses.length > 0 && t.create.addressCount(addresses.length),
    fileCount > 0 && t.create.fileCount(fileCount),
  );
  const research = summary.searchesTheWeb ? t.create.researchesWeb : t.create.researchesWikipedia;
  const writer = summary.model ? t.create.modelWrites(summary.model) : t.create.builtInWrites;
  return (
    <ul className="plan quiet">
      {!isScript && (
        <li>
          <Icon name={mode === "research" ? "search" : "document"} />
          {facts(mode !== "research" && (own || t.create.sourceModes.mine), mode !== "mine" && research)}
        </li>
      )}
      <li>
        <Icon name="writer" />
        {isScript ? t.create.scriptIsSpoken : writer}
      </li>
    </ul>
  );
}
