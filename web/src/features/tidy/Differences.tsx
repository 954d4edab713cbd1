import "./Differences.css";
import type { Difference, DifferenceField, EditSummary, Region } from "../../generated/swift";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { common } from "../../ui/strings";
import { t as itemsStrings } from "../items/strings";
import { t as libraryStrings } from "../library/strings";
import { t } from "./strings";

/** What an edit changes, field by field. */
export function Differences({ summary }: { summary: EditSummary }): JSX.Element {
  const { differences, differenceCount, trackCount } = summary;
  const fields = (Object.keys(t.fields) as DifferenceField[]).filter((field) =>
    differences.some((one) => one.field === field),
  );
  const unlisted = differenceCount - differences.length;
  return (
    <>
      <dl className="differences">
        {fields.map((field) => {
          const changes = differences.filter((one) => one.field === field);
          return (
            <div key={field}>
              <dt className="quiet">{t.fields[field]}</dt>
              {field === "recording" ? (
                <Links changes={changes} />
              ) : (
                changes.map((change) => (
                  <Change
                    key={`${change.subject} ${change.before} ${change.after}`}
                    change={change}
                    trackCount={trackCount}
                  />
                ))
              )}
            </div>
          );
        })}
      </dl>
      {unlisted > 0 && <p className="quiet">{common.andMore(unlisted)}</p>}
    </>
  );
}

/** A recording's id would tell a person nothing. */
function Links({ changes }: { changes: Difference[] }): JSX.Element {
  const count = (isLinked: boolean): number =>
    changes.reduce((sum, one) => sum + (Boolean(one.after) === isLinked ? one.count : 0), 0);
  return (
    <>
      {count(true) > 0 && <dd>{t.linked(count(true))}</dd>}
      {count(false) > 0 && <dd>{t.unlinked(count(false))}</dd>}
    </>
  );
}

function Change({ change, trackCount }: { change: Difference; trackCount: number }): JSX.Element {
  const { field, before, after, subject, count } = change;
  const word = (value: string | undefined): string =>
    value ? (field === "region" ? libraryStrings.regions[value as Region] : value) : t.none;
  const isAboutArtist = field === "region" || field === "sortName";
  const needsSubject = isAboutArtist || (trackCount > 1 && field !== "title");
  return (
    <dd>
      <del data-empty={!before}>
        <Name text={word(before)} />
      </del>{" "}
      <Icon name="becomes" />{" "}
      <ins>
        <Name text={word(after)} />
      </ins>{" "}
      {(needsSubject || count > 1) && (
        <Name className="one-line quiet" text={count > 1 ? itemsStrings.trackCount(count) : subject} />
      )}
    </dd>
  );
}
