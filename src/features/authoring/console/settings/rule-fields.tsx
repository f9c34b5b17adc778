import type { ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { Block } from "~/ui/console/parts";
import type { SettingsForm } from "../../schemas";
import styles from "../authoring.module.css";
import { FlagField, MomentField, NumberField } from "../editing/fields";
import type { Editing } from "../editing/use-editing";
import { settingsMessages } from "./messages";

export const campDates = ["signupFrom", "signupUntil", "starts", "ends"] as const;
export const examFlags = ["requireChapters", "requireConfirmed", "sittingOnly"] as const;

export function inUnits(seconds: number, unit: number): number {
  return Number((seconds / unit).toFixed(4));
}

export function CampFields({ form: { camp }, change, errorOf }: Editing<SettingsForm>): ReactElement | null {
  const say = useMessages(settingsMessages);
  if (!camp) return null;
  return (
    <Block title={say.camp}>
      <div className={styles.fields}>
        {campDates.map((key) => (
          <MomentField
            key={key}
            label={say[key]}
            error={errorOf(key)}
            value={camp[key]}
            onChange={(time) => change({ camp: { ...camp, [key]: time } })}
          />
        ))}
        <NumberField
          label={say.seats}
          hint={say.seatsHint}
          error={errorOf("seats")}
          placeholder={say.unlimited}
          min={1}
          max={1_000_000}
          value={camp.seats}
          onChange={(seats) => change({ camp: { ...camp, seats } })}
        />
      </div>
    </Block>
  );
}

export function ExamFields({ form: { exam }, change, errorOf }: Editing<SettingsForm>): ReactElement | null {
  const say = useMessages(settingsMessages);
  if (!exam) return null;
  const set = (changes: Partial<typeof exam>): void => change({ exam: { ...exam, ...changes } });
  const named = (
    key: "duration" | "draw" | "passScore" | "attempts" | "cooldown" | "validFor",
  ): { label: string; error?: string } => ({
    label: say[key],
    error: errorOf(key),
  });
  return (
    <Block title={say.exam}>
      <div className={styles.fields}>
        <NumberField
          {...named("duration")}
          min={0.01}
          max={1440}
          precision={4}
          required
          value={inUnits(exam.durationSeconds, 60)}
          onChange={(minutes) => minutes !== null && set({ durationSeconds: Math.round(minutes * 60) })}
        />
        {exam.draw === undefined ? (
          <p>{say.drawByRules}</p>
        ) : (
          <NumberField
            {...named("draw")}
            placeholder={say.drawAll}
            min={1}
            value={exam.draw}
            onChange={(draw) => set({ draw })}
          />
        )}
        <NumberField
          {...named("passScore")}
          min={0}
          max={100}
          precision={1}
          required
          value={exam.passScore}
          onChange={(passScore) => passScore !== null && set({ passScore })}
        />
        <NumberField
          {...named("attempts")}
          min={1}
          max={1000}
          required
          value={exam.attempts}
          onChange={(attempts) => attempts !== null && set({ attempts })}
        />
        <NumberField
          {...named("cooldown")}
          min={0}
          max={365 * 24}
          precision={4}
          value={inUnits(exam.cooldownSeconds, 3600)}
          onChange={(hours) => set({ cooldownSeconds: Math.round((hours ?? 0) * 3600) })}
        />
        <NumberField
          {...named("validFor")}
          placeholder={say.forEver}
          min={1}
          value={exam.validForMonths ?? null}
          onChange={(validForMonths) => set({ validForMonths })}
        />
        {examFlags.map((key) => (
          <FlagField
            key={key}
            label={say[key]}
            value={exam[key] ?? false}
            onChange={(value) => set({ [key]: value })}
          />
        ))}
      </div>
    </Block>
  );
}
