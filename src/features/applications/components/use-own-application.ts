import { useCallback, useEffect, useState } from "react";
import { api } from "~/platform/browser/api";
import { useMessages } from "~/platform/i18n/language";
import { showToast } from "~/ui/toast";
import { applicationMessages } from "../messages";
import type { OwnApplication } from "../schemas";

interface OwnApplicationState {
  /** Undefined until it has loaded; null when there is none. */
  application: OwnApplication | null | undefined;
  reload: () => void;
}

/** The logged-in person's application to a form, fetched once their user info has arrived. */
export function useOwnApplication(form: string, uid: string | undefined): OwnApplicationState {
  const say = useMessages(applicationMessages);
  const [application, setApplication] = useState<OwnApplication | null>();

  const reload = useCallback(() => {
    if (!uid) return;
    void api
      .get<OwnApplication | null>(`/business-api/form/${form}/my`, {}, { quiet: true })
      .catch(() => undefined)
      .then((reply) => {
        if (reply?.code === 0) setApplication(reply.data);
        else if (reply?.code === 80000) showToast("warning", say.logInToSee);
        else showToast("error", say.fetchFailed);
      });
  }, [form, uid, say]);
  useEffect(reload, [reload]);

  return { application, reload };
}
