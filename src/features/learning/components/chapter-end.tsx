import type { ReactElement } from "react";
import { useNavigate } from "react-router";
import { useEntryLink, useUserInfo } from "~/features/accounts/client";
import type { OfferingCard } from "~/features/catalog/client";
import { useAction } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { Button, ButtonLink } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { keepFocusLazily } from "~/ui/keep-focus-lazily";
import { Link } from "~/ui/link";
import { learningMessages } from "../messages";
import type { ChapterItem } from "../schemas";
import type { StandingState } from "../use-standing";
import { WatchedShare } from "../video/video-frame";
import styles from "./chapter-end.module.css";
import { SignUpButton } from "./sign-up-button";

interface ChapterEndProps extends StandingState {
  offering: OfferingCard;
  chapters: ChapterItem[];
  index: number;
  /** The share watched, where a video rather than a button completes the chapter. */
  watched?: number;
}

/** Records the chapter as studied, by its button or by going on to the next, and leads to its neighbours. */
export function ChapterEnd({
  offering,
  chapters,
  index,
  watched,
  standing,
  change,
}: ChapterEndProps): ReactElement {
  const say = useMessages(learningMessages);
  const user = useUserInfo();
  const login = useEntryLink("/login");
  const navigate = useNavigate();
  const chapter = chapters[index] as ChapterItem;
  const previous = chapters[index - 1];
  const last =
    offering.kind === "certification"
      ? { title: say.toExam, url: `${offering.url}/exam` }
      : { title: say.offeringHome, url: offering.url };
  const next = chapters[index + 1] ?? last;
  const unrecorded = standing?.signedUp && !chapter.studied && !chapter.locked;
  const markable = unrecorded && watched === undefined;
  const study = useAction(async (then?: string) => {
    await change("chapter-study", { chapterId: chapter.id });
    if (then) await navigate(then);
  });

  return (
    <>
      {!chapter.locked && (
        <div className={styles.record} data-studied={chapter.studied} aria-live="polite">
          {user === null && (
            <>
              {say.logInToTrack}
              <ButtonLink to={login}>{say.logIn}</ButtonLink>
            </>
          )}
          {standing?.signedUp === false && (
            <>
              {!standing.place && say.signUpToTrack}
              <SignUpButton offering={offering} place={standing.place} signUp={() => change("signup")} />
            </>
          )}
          {unrecorded && watched !== undefined && <WatchedShare percent={watched} />}
          {markable && (
            <>
              {say.endOfChapter}
              <Button tone="primary" onFocus={keepFocusLazily} onClick={() => study.run()}>
                <Icon name="check" />
                {say.markStudied}
              </Button>
            </>
          )}
          {chapter.studied && (
            <b>
              <Icon name="done" size={20} />
              {say.studied}
            </b>
          )}
        </div>
      )}
      <div className={styles.neighbours}>
        {previous && (
          <Link to={previous.url} rel="prev">
            <Icon name="left" />
            <span>
              <small>{say.previous}</small> <b>{previous.title}</b>
            </span>
          </Link>
        )}
        <Link
          to={next.url}
          rel="next"
          onClick={(event) => {
            if (!markable || event.metaKey || event.ctrlKey) return;
            event.preventDefault();
            study.run(next.url);
          }}
        >
          <span>
            <small>{next === last ? say.afterLast : say.next}</small> <b>{next.title}</b>
          </span>
          <Icon name="right" />
        </Link>
      </div>
    </>
  );
}
