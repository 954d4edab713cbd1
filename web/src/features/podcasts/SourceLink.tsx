import "./SourceLink.css";
import type { SourceNote } from "../../generated/swift";
import { webAddress } from "../../platform/webAddress";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";

/** A document that an episode rests on. A link also names the site that it really leads to. */
export function SourceLink({ source: { title, address } }: { source: SourceNote }): JSX.Element {
  const url = webAddress(address);
  if (!url) return <Name className="source-link" text={title} />;
  return (
    <a className="source-link" href={url.href} target="_blank" rel="noopener noreferrer">
      <Name text={title} />{" "}
      <span className="quiet">
        {url.hostname}
        <Icon name="link" />
      </span>
    </a>
  );
}
