import { startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { HydratedRouter } from "react-router/dom";
import { currentReferral, withoutSignOnParameters } from "~/features/accounts/client";

const cleaned = withoutSignOnParameters(location.href);
if (cleaned !== location.href) history.replaceState(history.state, "", cleaned);

// Reading it remembers it.
currentReferral();

// The Enter that confirms pinyin must submit nothing. Safari has ended the composition by then, and tells by 229.
addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  },
  true,
);

startTransition(() => {
  hydrateRoot(document, <HydratedRouter />);
});
