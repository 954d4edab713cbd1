import type { HTMLAttributes } from "react";
import { type Drop, useDropTarget } from "../../features/dragging/useDropTarget";
import type { Screen } from "../../platform/navigation/routes";
import { Icon, type IconName } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { RequestProblem } from "../../ui/Problem";
import { useLink } from "../../ui/useLink";

interface Props extends HTMLAttributes<HTMLAnchorElement> {
  screen: Screen;
  icon: IconName | JSX.Element;
  label: string;
  isCurrent: boolean;
  drop?: Drop;
}

export function SidebarLink({ screen, icon, label, isCurrent, drop, ...rest }: Props): JSX.Element {
  const { attributes, error } = useDropTarget(drop);
  return (
    <li>
      <a
        {...useLink(screen, "return")}
        aria-current={isCurrent && "page"}
        draggable={false}
        {...attributes}
        {...rest}
      >
        {typeof icon === "string" ? <Icon name={icon} /> : icon}
        <Name className="one-line" text={label} />
      </a>
      <RequestProblem error={error} />
    </li>
  );
}
