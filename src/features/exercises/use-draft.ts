import { useEffect, useState } from "react";
import { useUserInfo } from "~/features/accounts/client";
import { Draft, type DraftPlace, type DraftState } from "./draft";

/** The reader's draft of an exercise. There is no `draft` to change until it is known who they are. */
export function useDraft({ slug, chapterId, exerciseId }: DraftPlace): DraftState & { draft?: Draft } {
  const user = useUserInfo();
  const account = user && String(user.uid);
  const [state, setState] = useState<DraftState & { draft?: Draft }>({ code: null, status: "loading" });

  useEffect(() => {
    if (account === undefined) return undefined;
    const draft: Draft = new Draft({ slug, chapterId, exerciseId }, account, (next) =>
      setState({ ...next, draft }),
    );
    draft.sync();
    addEventListener("online", draft.sync);
    return () => removeEventListener("online", draft.sync);
  }, [slug, chapterId, exerciseId, account]);
  return state;
}
