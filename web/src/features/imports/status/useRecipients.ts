import type { User } from "../../../generated/swift";
import type { RequestError } from "../../../platform/server/requestError";
import { useQueryIfAny } from "../../../ui/useQuery";
import { useSession } from "../../session/useSession";

/** Who the listener may give an account's data to. The owner's choice has to be loaded first. */
export function useRecipients(): { users?: User[]; error?: RequestError } {
  const { user, usersAPI } = useSession();
  const { data, error } = useQueryIfAny(user.isOwner ? usersAPI.members : undefined);
  return user.isOwner ? { users: data?.members.map((member) => member.user), error } : { users: [user] };
}
