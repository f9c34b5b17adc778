import { useEffect, useState, type ReactNode } from "react";
import { useSearchParams } from "react-router";
import { entryLink, useUserInfo } from "~/features/accounts/client";
import {
  ApplicationDialog,
  preloadApplicationDialog,
  useOwnApplication,
} from "~/features/applications/client";
import { evangelistForm } from "../evangelist-form";
import { tracks, type Track } from "../programme";

export interface Applying {
  track: Track;
  chooseTrack: (track: Track) => void;
  applied: boolean;
  /** Sends a visitor to log in, and opens the form for someone who has not applied. */
  apply: () => void;
  dialog: ReactNode;
}

/** The recruitment page's state: the chosen tab, whether a sign-up exists, and the dialog. */
export function useApplying(): Applying {
  const user = useUserInfo();
  const { application, reload } = useOwnApplication("budaoshi-zhaomubiaodansheng", user?.uid);
  const [track, setTrack] = useState<Track>("developer");
  // A tab chosen since the form was last open outranks the type in a draft.
  const [trackChosen, setTrackChosen] = useState(false);
  // A press before the user info or the sign-up has arrived is kept until they have.
  const [pressed, setPressed] = useState(false);
  const [dismissed, setDismissed] = useState(false);
  const isShow = ![null, "0", "false"].includes(useSearchParams()[0].get("isShow")) && !dismissed;

  // The tab is kept in the address, so that it is still chosen after a login. The server's page is always the first.
  useEffect(() => {
    const asked = new URLSearchParams(location.search).get("track");
    setTrack(tracks.find((one) => one === asked) ?? "developer");
  }, []);

  useEffect(() => {
    if (application === null) preloadApplicationDialog();
  }, [application]);
  useEffect(() => {
    if (!pressed || user !== null) return;
    setPressed(false);
    location.assign(entryLink("/login", location.href));
  }, [pressed, user]);

  function close(): void {
    setPressed(false);
    setDismissed(true);
    setTrackChosen(false);
  }

  const type = { applicationType: track };
  return {
    track,
    chooseTrack(chosen) {
      setTrack(chosen);
      setTrackChosen(true);
      if (chosen === track) return;
      const address = new URL(location.href);
      address.searchParams.set("track", chosen);
      history.replaceState(history.state, "", address);
    },
    applied: !!application,
    apply() {
      setPressed(true);
      // The first fetch may have failed.
      if (application === undefined) reload();
    },
    dialog: user && application === null && (pressed || isShow) && (
      <ApplicationDialog
        definition={evangelistForm}
        uid={user.uid}
        start={type}
        preset={trackChosen ? type : undefined}
        onClose={close}
        onApplied={() => {
          close();
          reload();
        }}
      />
    ),
  };
}
