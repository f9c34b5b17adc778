import { Button, Input } from "antd";
import type { ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { palette } from "~/ui/art/palette";
import { darkenUntilReadable, isReadable, shadesOf } from "~/ui/art/shades";
import { Notice } from "~/ui/text";
import { Field, ResetButton } from "./fields";
import { consoleMessages } from "./messages";
import styles from "./settings.module.css";

interface ColourFieldProps {
  value: string | null;
  fault?: string;
  onChange: (colour: string | null) => void;
}

export function ColourField({ value, fault, onChange }: ColourFieldProps): ReactElement {
  const say = useMessages(consoleMessages);
  const colour = value && /^#[\dA-F]{6}$/.test(value) ? value : palette.primary;
  const darker = darkenUntilReadable(colour);
  const shades = shadesOf(colour);
  function type(text: string): void {
    const digits = text.normalize("NFKC").replace(/[#\s]/g, "").toUpperCase();
    onChange(digits ? `#${digits}` : null);
  }
  return (
    <>
      <Field label={say.colour} hint={say.colourHint} fault={colour === value ? undefined : fault}>
        {(control) => (
          <>
            <input
              type="color"
              className={styles.well}
              aria-label={say.pickColour}
              value={colour.toLowerCase()}
              onChange={({ target }) => type(target.value)}
            />
            <Input
              {...control}
              className={styles.short}
              placeholder={palette.primary}
              value={value ?? ""}
              onChange={({ target }) => type(target.value)}
            />
            {value && <ResetButton name={say.colour} onClick={() => onChange(null)} />}
          </>
        )}
      </Field>
      {isReadable(colour) ? (
        <div className={styles.shades}>
          {(["primary", "hover", "pressed", "tint"] as const).map((shade) => (
            <span
              key={shade}
              style={{ background: shades[shade], color: shade === "tint" ? colour : palette.white }}
            >
              {say.shades[shade]}
            </span>
          ))}
        </div>
      ) : (
        <Notice
          tone="warning"
          action={
            <Button
              size="small"
              style={{ background: darker, color: palette.white }}
              onClick={() => onChange(darker)}
            >
              {say.takeDarker(darker)}
            </Button>
          }
        >
          {say.tooLight}
        </Notice>
      )}
    </>
  );
}
