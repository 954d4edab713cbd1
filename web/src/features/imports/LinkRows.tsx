import "./LinkRows.css";
import type { ReactNode } from "react";
import type { Screen } from "../../platform/navigation/routes";
import { Chevron } from "../../ui/Chevron";
import { Name } from "../../ui/Name";
import { useLink } from "../../ui/useLink";

/** The rows of a card that lead to other screens. */
export function LinkRows({ children }: { children: ReactNode }): JSX.Element {
  return <ul className="link-rows">{children}</ul>;
}

interface Props {
  name: string;
  detail?: string;
  value?: string;
  /** Without one, the row only informs. */
  screen?: Screen;
}

export function LinkRow({ name, detail, value, screen }: Props): JSX.Element {
  const content = (
    <>
      <span className="link-row-text">
        <Name className="two-lines" text={name} /> {detail && <span className="quiet">{detail}</span>}
      </span>{" "}
      {value && <span className="figures">{value}</span>}
    </>
  );
  return (
    <li>{screen ? <RowLink screen={screen}>{content}</RowLink> : <p className="link-row">{content}</p>}</li>
  );
}

function RowLink({ screen, children }: { screen: Screen; children: ReactNode }): JSX.Element {
  return (
    <a className="link-row" {...useLink(screen)}>
      {children}
      <Chevron />
    </a>
  );
}
