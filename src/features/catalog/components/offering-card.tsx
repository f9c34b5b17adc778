import type { ReactElement, ReactNode } from "react";
import { useMessages } from "~/platform/i18n/language";
import { topicColour } from "~/ui/art/topic-colour";
import { Link } from "~/ui/link";
import { Facts } from "~/ui/text";
import { offeringMessages } from "../messages";
import { levels } from "../offering";
import type { ListItem, OfferingCard } from "../schemas";
import { mark, type MarkedText } from "../search/marked-text";
import { Cover } from "./cover";
import styles from "./offering-card.module.css";

function marked(text: MarkedText = ""): ReactNode {
  if (!text.includes(mark)) return text;
  return text.split(mark).map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece));
}

export function formatPrice(fen: number): string {
  return `¥${(fen / 100).toFixed(fen % 100 === 0 ? 0 : 2)}`;
}

/** Topic, level and size on one line, and the price where nothing else on the page gives it. */
export function OfferingFacts({
  offering,
  priced,
}: {
  offering: OfferingCard;
  priced?: boolean;
}): ReactElement {
  const say = useMessages(offeringMessages);
  const { tags, level, chapterCount, hours, price } = offering;
  return (
    <Facts
      items={[
        tags[0],
        level && say.levels[level],
        chapterCount > 0 && say.chapters(chapterCount),
        hours > 0 && say.hours(hours),
        priced && price > 0 && formatPrice(price),
      ]}
    />
  );
}

function Card({ item }: { item: ListItem }): ReactElement {
  const say = useMessages(offeringMessages);
  const { highlights, tags, level } = item;
  const otherMatchingTags = highlights?.tags.slice(1).filter((tag) => tag.includes(mark)) ?? [];
  return (
    <li className={styles.card}>
      <Cover offering={item} />
      <p className={styles.topic} style={{ color: topicColour(tags[0]) }}>
        <Facts
          items={[
            marked(highlights?.tags[0] ?? tags[0]),
            ...otherMatchingTags.map((tag) => marked(tag)),
            (item.kind !== "course" || tags.length === 0) && say.kinds[item.kind],
          ]}
        />
      </p>
      <h3>
        <Link to={item.url} prefetch="intent">
          {marked(highlights?.title ?? item.title)}
        </Link>
      </h3>
      <p className={styles.summary} data-searched={highlights && ""}>
        {marked(highlights?.summary ?? item.summary)}
      </p>
      {highlights && highlights.chapters.length > 0 && (
        <ul className={styles.chapters} aria-label={say.inChapters}>
          {highlights.chapters.map(({ url, title }) => (
            <li key={url}>
              <Link to={url}>{marked(title)}</Link>
            </li>
          ))}
        </ul>
      )}
      <p className={styles.meta}>
        <Facts
          items={[
            item.chapterCount > 0 && say.chapters(item.chapterCount),
            item.hours > 0 && say.hours(item.hours),
            item.price > 0 && formatPrice(item.price),
          ]}
        />
        {level && (
          <span className={styles.level} data-bars={levels.indexOf(level) + 1}>
            <i />
            <i />
            <i />
            {say.levels[level]}
          </span>
        )}
      </p>
    </li>
  );
}

export function OfferingGrid({ items }: { items: ListItem[] }): ReactElement {
  return (
    <ul className={styles.grid}>
      {items.map((item) => (
        <Card key={item.id} item={item} />
      ))}
    </ul>
  );
}
