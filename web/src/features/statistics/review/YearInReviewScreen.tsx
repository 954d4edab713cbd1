import "./YearInReviewScreen.css";
import { useCallback, useLayoutEffect, useRef } from "react";
import type { Statistics } from "../../../generated/swift";
import { saveFile } from "../../../platform/browser/files";
import { Button } from "../../../ui/Button";
import { Chip, ChipRow } from "../../../ui/Chips";
import { EmptyState } from "../../../ui/EmptyState";
import { Icon } from "../../../ui/Icon";
import { Loaded, Skeleton } from "../../../ui/Loaded";
import { RequestProblem } from "../../../ui/Problem";
import { useAsyncResult } from "../../../ui/useAsyncResult";
import { useQuery } from "../../../ui/useQuery";
import { useServices } from "../../../ui/useServices";
import { Page } from "../../navigation/Page";
import { useSession } from "../../session/useSession";
import { canShare, shareOrDownload } from "../adapters/pictureSharing";
import { t } from "../strings";
import { useStatisticsAPI } from "../useStatisticsAPI";
import { describeReview, reviewContents } from "./reviewContents";
import { makeReviewPicture } from "./reviewPicture";

/** One year as a picture, to save or share. */
export function YearInReviewScreen({ year }: { year: string }): JSX.Element {
  const { navigation } = useServices();
  const statisticsAPI = useStatisticsAPI();
  const { data: years = [] } = useQuery(statisticsAPI.years());
  return (
    <Page title={t.review} parent={{ name: "statistics", period: year }}>
      <ChipRow label={t.year} revealing={`${year} ${years.length}`}>
        {years.map(String).map((one) => (
          <Chip
            key={one}
            aria-pressed={one === year}
            onClick={() => navigation.replace({ screen: { name: "yearInReview", year: one } })}
          >
            {one}
          </Chip>
        ))}
      </ChipRow>
      <Loaded query={statisticsAPI.statistics(year)} skeleton={<Skeleton className="review" count={1} />}>
        {(statistics) =>
          statistics.totals.plays === 0 ? (
            <EmptyState icon="picture" title={t.noPlaysIn(year)} text={t.noPlaysInHint} />
          ) : (
            <Review key={year} year={year} statistics={statistics} />
          )
        }
      </Loaded>
    </Page>
  );
}

function Review({ year, statistics }: { year: string; statistics: Statistics }): JSX.Element {
  const { navigation } = useServices();
  const { coverCache } = useSession();
  // The file is made beforehand, because a browser opens its share sheet only straight after a tap.
  const make = useCallback(
    () => makeReviewPicture(reviewContents(year, statistics), coverCache),
    [year, statistics, coverCache],
  );
  const { data: file, error, retry } = useAsyncResult(make);
  return (
    <div className="review">
      {file ? (
        <Preview file={file} description={describeReview(reviewContents(year, statistics))} />
      ) : (
        <Skeleton className="review-pending" count={1} />
      )}
      <div className="review-actions">
        <h2>{t.reviewOf(year)}</h2>
        <p className="quiet">{t.reviewHint}</p>
        <RequestProblem error={error} onRetry={retry} />
        <Button tone="primary" disabled={!file} onClick={() => file && void shareOrDownload(file)}>
          <Icon name="picture" />
          {t.savePicture}
        </Button>
        <Button tone="bare" onClick={() => navigation.go({ screen: { name: "statistics", period: year } })}>
          {t.statisticsOf(year)}
        </Button>
        {file && canShare(file) && (
          <Button tone="bare" onClick={() => saveFile(file, file.name)}>
            {t.download}
          </Button>
        )}
      </div>
    </div>
  );
}

/** As an image, it can also be saved or copied by a long press or a right click. */
function Preview({ file, description }: { file: File; description: string }): JSX.Element {
  const image = useRef<HTMLImageElement>(null);
  useLayoutEffect(() => {
    const address = URL.createObjectURL(file);
    image.current?.setAttribute("src", address);
    return () => URL.revokeObjectURL(address);
  }, [file]);
  return <img ref={image} alt={description} />;
}
