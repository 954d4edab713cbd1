import type { EpisodePlanView, StudioSummary } from "../../../generated/swift";
import { facts } from "../../../ui/facts";
import { Icon } from "../../../ui/Icon";
import { t } from "./strings";

interface Props {
  summary: StudioSummary;
  plan: EpisodePlanView;
  fileCount: number;
  isScript: boolean;
}

/** Says, before Go, what the box has been taken for, where research would go, and who would write. */
export function EpisodePlan({ summary, plan: { input, mode }, fileCount, isScript }: Props): JSX.Element {
  const { text, addresses } = input;
  const own = facts(
    text && t.pastedText,
    addresses.length > 0 && t.addressCount(addresses.length),
    fileCount > 0 && t.fileCount(fileCount),
  );
  const research = summary.searchesTheWeb ? t.researchesWeb : t.researchesWikipedia;
  const writer = summary.model ? t.modelWrites(summary.model) : t.builtInWrites;
  return (
    <ul className="plan quiet">
      {!isScript && (
        <li>
          <Icon name={mode === "research" ? "search" : "document"} />
          {facts(mode !== "research" && (own || t.sourceModes.mine), mode !== "mine" && research)}
        </li>
      )}
      <li>
        <Icon name="writer" />
        {isScript ? t.scriptIsSpoken : writer}
      </li>
    </ul>
  );
}
