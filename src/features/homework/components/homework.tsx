import type { ReactElement } from "react";
import { lazyWhenNear } from "~/ui/lazy-when-near";
import type { HomeworkProps } from "./homework-card";

const LazyCard = lazyWhenNear(async () => (await import("./homework-card")).HomeworkCard, "#homework", 480);

/** Where notices and task lists lead; it is on the page before the card's script is. */
export function Homework(props: HomeworkProps): ReactElement {
  return (
    <div id="homework" style={{ marginTop: 40, scrollMarginTop: 24 }}>
      <LazyCard key={props.assignment.chapterId} {...props} />
    </div>
  );
}
