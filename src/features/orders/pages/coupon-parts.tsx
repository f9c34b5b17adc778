import { useState, type ReactElement } from "react";
import { formatPrice } from "~/features/catalog/client";
import { api, type ApiError } from "~/platform/browser/api";
import { useAction } from "~/platform/browser/use-api";
import { formatDateTime } from "~/platform/i18n/dates";
import { useLanguage, useMessages } from "~/platform/i18n/language";
import { Button } from "~/ui/button";
import { Field } from "~/ui/form";
import { Facts } from "~/ui/text";
import { showToast } from "~/ui/toast";
import { couponMessages } from "../coupons/messages";
import type { ShownCoupon } from "../coupons/schemas";
import styles from "./trade.module.css";

export function CouponWorth({ coupon: { amountOff, percentOff } }: { coupon: ShownCoupon }): string {
  const say = useMessages(couponMessages);
  return amountOff ? formatPrice(amountOff) : say.percentOff(percentOff ?? 0);
}

export function CouponConditions({ coupon }: { coupon: ShownCoupon }): ReactElement {
  const say = useMessages(couponMessages);
  const language = useLanguage();
  const { kinds, offeringIds, offeringTitles, minimum, startsAt, endsAt, obstacle } = coupon;
  const scope = [...kinds.map((kind) => say.allOf[kind]), ...offeringTitles];
  return (
    <Facts
      items={[
        kinds.length + offeringIds.length > 0 ? say.onlyFor(scope) : say.everything,
        minimum > 0 && say.minimum(formatPrice(minimum)),
        obstacle === "early" && startsAt && say.from(formatDateTime(startsAt, language)),
        endsAt && say.until(formatDateTime(endsAt, language)),
      ]}
    />
  );
}

export function ClaimForm({ onClaimed }: { onClaimed: () => void }): ReactElement {
  const say = useMessages(couponMessages);
  const [code, setCode] = useState("");
  const claim = useAction(async () => {
    await api.post("/trade/coupons", { code }, { json: true, quiet: true }).catch((error: ApiError) => {
      // Only a refusal is about the code.
      if (error.code !== 200) showToast("error", error.msg);
      throw error;
    });
    showToast("success", say.claimed);
    setCode("");
    onClaimed();
  });
  return (
    <form
      className={styles.claim}
      onSubmit={(event) => {
        event.preventDefault();
        claim.run();
      }}
    >
      <Field
        label={say.code}
        value={code}
        error={claim.error?.code === 200 ? claim.error.msg : undefined}
        maxLength={100}
        autoComplete="off"
        autoCapitalize="characters"
        onChange={({ target }) => setCode(target.value)}
      />
      <Button type="submit" size="large" disabled={!code.trim()}>
        {say.claim}
      </Button>
    </form>
  );
}
