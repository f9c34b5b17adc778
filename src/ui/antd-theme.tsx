import { ConfigProvider, type ThemeConfig } from "antd";
import english from "antd/es/locale/en_US";
import chinese from "antd/es/locale/zh_CN";
import { use, useLayoutEffect, useMemo, type ReactElement, type ReactNode } from "react";
import { useLanguage, useMessages } from "~/platform/i18n/language";
import styles from "./antd-theme.module.css";
import { shadesOf } from "./art/shades";
import { controlMessages } from "./console/messages";
import { keepFocus } from "./keep-focus";
import { SiteContext } from "./page-meta";

const theme: ThemeConfig = {
  token: {
    colorSuccess: "#17703F",
    colorWarning: "#8A5400",
    colorError: "#B42318",
    colorText: "#2F3A55",
    colorTextHeading: "#0A1633",
    colorTextDescription: "#566078",
    colorTextPlaceholder: "#667089",
    colorBorder: "#848B9C",
    colorBorderSecondary: "#E2E2DF",
    colorFillAlter: "#F7F6F1",
    colorBgMask: "#0A163399",
    fontFamily: "var(--font-text)",
    borderRadius: 6,
    borderRadiusLG: 12,
    controlHeight: 40,
    controlHeightSM: 28,
  },
  components: {
    Button: { fontWeight: 700, primaryShadow: "none", defaultShadow: "none", dangerShadow: "none" },
    Form: { itemMarginBottom: 20, verticalLabelPadding: "0 0 4px" },
    Radio: { radioSize: 18 },
    Checkbox: { controlInteractiveSize: 18 },
  },
};

function themeIn(colour?: string): ThemeConfig {
  const { primary, hover, pressed, tint, tintHover } = shadesOf(colour);
  const colours = {
    colorPrimary: primary,
    colorPrimaryHover: hover,
    colorPrimaryActive: pressed,
    colorPrimaryBg: tint,
    colorPrimaryBgHover: tintHover,
    colorLink: primary,
    colorLinkHover: hover,
    colorInfo: primary,
  };
  const motion = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  return { ...theme, token: { ...theme.token, ...colours, motion } };
}

/** Ant Design in the site's look and language. Import it only from code that `lazyInBrowser` loads. */
export function AntdTheme({ children }: { children: ReactNode }): ReactElement {
  const { colour } = use(SiteContext);
  const say = useMessages(controlMessages);
  // Ant Design returns the focus only from a dialog that closes without being unmounted.
  useLayoutEffect(keepFocus, []);
  return (
    <ConfigProvider
      theme={useMemo(() => themeIn(colour), [colour])}
      locale={useLanguage() === "zh" ? chinese : english}
      button={{ autoInsertSpace: false }}
      form={{ scrollToFirstError: { block: "center", focus: true } }}
      tabs={{ className: styles.tabs, more: { icon: say.more } }}
      table={{ styles: { content: { overflowX: "auto" } } }}
    >
      {children}
    </ConfigProvider>
  );
}
