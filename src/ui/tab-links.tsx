import type { ReactElement } from "react";
import { NavLink } from "react-router";
import styles from "./tab-links.module.css";

/** The row of links between sibling pages, under their banner. */
export function TabLinks({
  label,
  links,
}: {
  label: string;
  links: { name: string; url: string }[];
}): ReactElement {
  return (
    <nav className={styles.tabs} aria-label={label}>
      <div className="column">
        {links.map(({ name, url }) => (
          <NavLink key={url} to={url} end>
            {name}
          </NavLink>
        ))}
      </div>
    </nav>
  );
}
