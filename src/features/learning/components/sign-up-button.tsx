import type { ReactElement } from "react";
import { useNavigate } from "react-router";
import { entryLink, useUserInfo } from "~/features/accounts/client";
import { formatPrice, type OfferingCard } from "~/features/catalog/client";
import { useAction } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { Button, ButtonLink } from "~/ui/button";
import { keepFocusLazily } from "~/ui/keep-focus-lazily";
import { Notice } from "~/ui/text";
import { showToast } from "~/ui/toast";
import { learningMessages } from "../messages";
import type { Standing } from "../schemas";

interface SignUpProps {
  offering: OfferingCard;
  signUp: () => Promise<Standing | void>;
  /** On the waiting list. */
  place?: number | null;
  label?: string;
  size?: "large";
}

/** A visitor is sent to log in first, and comes back here. */
export function SignUpButton({ offering, signUp, place, label, size }: SignUpProps): ReactElement | null {
  const say = useMessages(learningMessages);
  const user = useUserInfo();
  const navigate = useNavigate();
  const action = useAction(async () => {
    if (!user) return navigate(entryLink("/login", location.href));
    if (!(await signUp())?.waiting) showToast("success", say.signedUp);
  });
  if (offering.state !== "published") return null;
  if (place) return <Notice>{say.waiting(place)}</Notice>;
  if (offering.price > 0) {
    return (
      <ButtonLink to={`/user/trade?offering=${offering.slug}`} tone="primary" size={size}>
        {label ?? say.buy(formatPrice(offering.price))}
      </ButtonLink>
    );
  }
  return (
    <Button
      tone="primary"
      size={size}
      disabled={user === undefined}
      onFocus={keepFocusLazily}
      onClick={() => action.run()}
    >
      {label ?? say.signUp}
    </Button>
  );
}
