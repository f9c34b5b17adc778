import { createElement, type ComponentProps, type ReactElement } from "react";
// oxlint-disable-next-line no-restricted-imports -- this is the one place that wraps it
import { Link as RouterLink } from "react-router";

const routerProps = new Set(["to", "prefetch", "preventScrollReset", "reloadDocument", "replace", "state"]);

function ServerLink(props: ComponentProps<typeof RouterLink>): ReactElement {
  const { to } = props;
  if (typeof to !== "string" || !/^\/(?!\/)/.test(to)) return <RouterLink {...props} />;
  const attributes: Record<string, unknown> = { href: to };
  for (const name in props) if (!routerProps.has(name)) attributes[name] = props[name as keyof typeof props];
  if (!props.reloadDocument) attributes["data-discover"] = "true";
  return createElement("a", attributes);
}

/** React Router's link. On the server its hooks do nothing and cost a fifth of a page, so only its markup is written. */
export const Link = import.meta.env.SSR ? ServerLink : RouterLink;
