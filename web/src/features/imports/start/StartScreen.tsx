import { useEffect } from "react";
import { isPending, useQuery, useQueryIfAny } from "../../../ui/useQuery";
import { Page } from "../../navigation/Page";
import { useSession } from "../../session/useSession";
import { t } from "../strings";
import { FileTagsOffer } from "./FileTagsOffer";
import { FileUpload } from "./FileUpload";
import { ImportHelp } from "./ImportHelp";
import { ImportList } from "./ImportList";
import { OtherSources } from "./OtherSources";

/** Starts an import, and lists the earlier ones. */
export function StartScreen(): JSX.Element {
  const { importsAPI, user } = useSession();
  const marksQuery = user.isOwner ? importsAPI.fileTagMarks() : undefined;
  // No event tells of it, and counting is too much work to repeat during a scan.
  useEffect(() => () => marksQuery?.refresh(), [marksQuery]);
  const marks = useQueryIfAny(marksQuery);
  const hasList = !isPending(useQuery(importsAPI.all()));
  const hasOffer = marksQuery === undefined || !isPending(marks);
  return (
    <Page title={t.title} parent={{ name: "you" }}>
      <div className="page-column">
        <p>{t.introduction}</p>
        <FileUpload />
        <OtherSources />
        <ImportList />
        {hasList && marks.data && <FileTagsOffer marks={marks.data} />}
        {hasList && hasOffer && <ImportHelp />}
      </div>
    </Page>
  );
}
