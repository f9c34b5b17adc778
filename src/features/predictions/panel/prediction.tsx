import type { ReactElement } from "react";
import { lazyWhenNear } from "~/ui/lazy-when-near";
import type { PredictionProps } from "./prediction-card";

const LazyCard = lazyWhenNear(
  async () => (await import("./prediction-card")).PredictionCard,
  "#prediction",
  480,
);

/** Where task lists lead; it is on the page before the card's script is. */
export function Prediction(props: PredictionProps): ReactElement {
  return (
    <div id="prediction" style={{ marginTop: 40, scrollMarginTop: 88 }}>
      <LazyCard key={props.chapterId} {...props} />
    </div>
  );
}
