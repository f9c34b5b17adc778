import { Button, Input } from "antd";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "~/platform/i18n/language";
import { FieldItem } from "~/ui/console/field-item";
import { MoveButtons } from "~/ui/console/move-buttons";
import { Block, Secondary } from "~/ui/console/parts";
import { settingLimits } from "../limits";
import type { SiteLink } from "../schemas";
import { TextField } from "./fields";
import { consoleMessages } from "./messages";
import type { TabProps } from "./settings-form";
import styles from "./settings.module.css";

const blank: SiteLink = { name: "", url: "" };

interface LinkRowProps {
  label: string;
  link: SiteLink;
  faultOf: (part: keyof SiteLink) => string | undefined;
  onChange: (link: SiteLink) => void;
  children?: ReactNode;
}

function LinkRow({ label, link, faultOf, onChange, children }: LinkRowProps): ReactElement {
  const say = useMessages(consoleMessages);
  return (
    <div className={styles.link}>
      {(["name", "url"] as const).map((part) => (
        <FieldItem key={part} fault={faultOf(part)}>
          {(control) => (
            <Input
              {...control}
              aria-label={`${label} ${say.link[part]}`}
              placeholder={say.link[part]}
              maxLength={part === "name" ? settingLimits.linkName : settingLimits.url}
              value={link[part]}
              onChange={({ target }) =>
                onChange({ ...link, [part]: part === "url" ? target.value.trim() : target.value })
              }
            />
          )}
        </FieldItem>
      ))}
      <div className={styles.row}>{children}</div>
    </div>
  );
}

export function LinksTab({ values, set, faultOf }: TabProps): ReactElement {
  const say = useMessages(consoleMessages);
  const { friendlyLinks, campaign } = values;
  const setFriends = (links: SiteLink[]): void => set({ friendlyLinks: links });
  const address = (name: "servicesUrl" | "tutorialsUrl" | "analyticsCollector"): ReactElement => (
    <TextField
      label={say.addresses[name].label}
      hint={say.addresses[name].hint}
      fault={faultOf(name)}
      inputMode="url"
      maxLength={settingLimits.url}
      value={values[name]}
      onChange={(url) => set({ [name]: url })}
    />
  );
  return (
    <>
      <Block title={say.friendlyLinks}>
        <Secondary>{say.friendlyLinksHint}</Secondary>
        {friendlyLinks.map((link, index) => (
          <LinkRow
            key={index}
            label={`${say.friendlyLinks} ${index + 1}`}
            link={link}
            faultOf={(part) => faultOf(`friendlyLinks.${index}.${part}`)}
            onChange={(next) => setFriends(friendlyLinks.map((one, at) => (at === index ? next : one)))}
          >
            <MoveButtons items={friendlyLinks} index={index} name={link.name} onChange={setFriends} />
            <Button
              size="small"
              type="text"
              aria-label={`${say.remove} ${link.name}`}
              onClick={() => setFriends(friendlyLinks.filter((_, at) => at !== index))}
            >
              {say.remove}
            </Button>
          </LinkRow>
        ))}
        <div>
          <Button
            disabled={friendlyLinks.length >= settingLimits.friendlyLinks}
            onClick={() => setFriends([...friendlyLinks, blank])}
          >
            {say.addLink}
          </Button>
        </div>
      </Block>
      <Block title={say.campaign}>
        <Secondary>{say.campaignHint}</Secondary>
        <LinkRow
          label={say.campaign}
          link={campaign ?? blank}
          faultOf={(part) => faultOf(`campaign.${part}`)}
          onChange={(link) => set({ campaign: link.name || link.url ? link : null })}
        >
          {campaign && (
            <Button
              size="small"
              type="text"
              aria-label={`${say.remove} ${say.campaign}`}
              onClick={() => set({ campaign: null })}
            >
              {say.remove}
            </Button>
          )}
        </LinkRow>
      </Block>
      <Block title={say.otherSites}>
        <div>
          {address("servicesUrl")}
          {address("tutorialsUrl")}
          {address("analyticsCollector")}
        </div>
      </Block>
    </>
  );
}
