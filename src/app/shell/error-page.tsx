import type { ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { ButtonLink } from "~/ui/button";
import { PageMeta } from "~/ui/page-meta";
import { EmptyState, ErrorState } from "~/ui/states";
import { shellMessages } from "./messages";

export function ErrorPage({ status }: { status: number }): ReactElement {
  const say = useMessages(shellMessages);
  const kind = status >= 500 ? "failed" : status === 403 ? "forbidden" : "notFound";
  const words = { page: true, title: say[kind], reason: say[`${kind}Reason`] };
  return (
    <>
      <PageMeta title={words.title} />
      {kind === "failed" ? (
        <ErrorState {...words} retry={() => location.reload()} />
      ) : (
        <EmptyState {...words}>
          <ButtonLink to="/" tone="primary">
            {say.toHome}
          </ButtonLink>
        </EmptyState>
      )}
    </>
  );
}
