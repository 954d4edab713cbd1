import type { Household, Member } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { CardList, CardListItem } from "../../ui/CardList";
import { EmptyState } from "../../ui/EmptyState";
import { facts } from "../../ui/facts";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { Page } from "../navigation/Page";
import { useSession } from "../session/useSession";
import { t } from "./strings";
import { UserDialog } from "./UserDialog";

/** The owner's list of everyone who can sign in. */
export function UsersScreen(): JSX.Element {
  const { user, usersAPI } = useSession();
  return (
    <Page title={t.users} parent={{ name: "you" }}>
      {user.isOwner ? (
        <Loaded query={usersAPI.members} skeleton={<Skeleton className="page-column" count={2} />}>
          {(loaded) => <Members household={loaded} />}
        </Loaded>
      ) : (
        <EmptyState icon="you" title={common.ownerOnly} text={t.ownerOnlyHint} />
      )}
    </Page>
  );
}

function Members({ household: { members, folders } }: { household: Household }): JSX.Element {
  const show = useOverlay();
  return (
    <div className="page-column">
      <Card>
        <CardList>
          {members.map((member) => (
            <CardListItem key={member.user.id} name={member.user.name} detail={summaryOf(member)}>
              {!member.user.isOwner && (
                <Button
                  tone="bare"
                  aria-label={t.changeNamed(member.user.name)}
                  onClick={() => show(<UserDialog member={member} folders={folders} />)}
                >
                  {t.change}
                </Button>
              )}
            </CardListItem>
          ))}
        </CardList>
      </Card>
      <p className="quiet">{t.usersHint}</p>
      <div className="setting-buttons">
        <Button tone="primary" onClick={() => show(<UserDialog folders={folders} />)}>
          {t.addUser}
        </Button>
      </div>
    </div>
  );
}

function summaryOf({ user, rights: { folders, mayEdit, mayCreate } }: Member): string {
  if (user.isOwner) return t.owner;
  return facts(
    folders ? t.folderCount(folders.length) : t.allMusic,
    mayEdit ? t.edits : undefined,
    mayCreate ? t.creates : undefined,
  );
}
