import type { ReactElement, ReactNode } from "react";
import { useUserInfo } from "~/features/accounts/client";
import { api } from "~/platform/browser/api";
import { useAction, useQuery } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { can } from "~/platform/permissions";
import { TextButton } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { Link } from "~/ui/link";
import { Skeleton } from "~/ui/states";
import type { ChecklistState } from "../schemas";
import styles from "./first-run.module.css";
import { firstRunMessages } from "./messages";

const steps = ["brand", "mail", "course", "banks"] as const;

const bankUrl = (slug?: string): string => `/admin/questions${slug ? `?exam=${slug}` : ""}`;

/** A new site's first steps, for administrators until one dismisses them. `children` wait, so as not to be pushed down. */
export function Checklist({ children }: { children: ReactNode }): ReactElement {
  const allowed = can(useUserInfo(), "settings.manage");
  const { data, error, reload } = useQuery<ChecklistState>(allowed ? "/admin/checklist" : null);
  if (allowed && !data && !error) return <Skeleton height={160} />;
  return (
    <>
      {data && !data.dismissed && <Steps state={data} reload={reload} />}
      {children}
    </>
  );
}

function Steps({ state, reload }: { state: ChecklistState; reload: () => void }): ReactElement {
  const say = useMessages(firstRunMessages);
  const dismiss = useAction(() =>
    api.post("/admin/settings", { checklistDismissed: true }, { json: true }).then(reload),
  );
  const { done, starterBanks } = state;
  const urls = {
    brand: "/admin/settings",
    mail: "/admin/mail",
    course: "/admin/content",
    banks: bankUrl(starterBanks[0]?.slug),
  };
  return (
    <section className={styles.checklist} aria-label={say.title}>
      <header>
        <h3>{say.title}</h3>
        <span>{say.progress(steps.filter((step) => done[step]).length, steps.length)}</span>
        <TextButton onClick={() => dismiss.run()}>{say.dismiss}</TextButton>
      </header>
      <ol className={styles.steps}>
        {steps.map((step, index) => (
          <li key={step} data-done={done[step]}>
            <i>{done[step] ? <Icon name="check" /> : index + 1}</i>
            <div>
              <Link to={urls[step]}>
                <b>{say.steps[step].title}</b>
                {done[step] && <span className="visually-hidden">{say.done}</span>}
              </Link>
              <p>{say.steps[step].text}</p>
              {step === "banks" && !done.banks && (
                <p className={styles.banks}>
                  {starterBanks.map(({ slug, title, questions }) => (
                    <Link key={slug} to={bankUrl(slug)}>
                      {say.bank(title, questions)}
                    </Link>
                  ))}
                  <Link to="/admin/starter">{say.orRemove}</Link>
                </p>
              )}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
