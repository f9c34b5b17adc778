/** Where the focus was, noted while the element was still on the page. */
interface Stop {
  element: HTMLElement;
  /** Its place in each ancestor, from the nearest to the child of `body`, which is the page or a dialog's portal. */
  places: { parent: HTMLElement; before: Element | null }[];
  layer: HTMLElement;
  marked: Element | null;
}

/** The last stop on the page, and in each dialog above it. */
let trail: Stop[] = [];

const findMarked = (): HTMLElement | null => document.querySelector("[data-takes-focus]");

const isUsable = (element: Element): boolean =>
  element.getClientRects().length > 0 && !element.matches(":disabled, [aria-hidden=true]");

function noteFocus(): void {
  const element = document.activeElement;
  if (!(element instanceof HTMLElement) || element === document.body) return;
  const places: Stop["places"] = [];
  let layer = element;
  for (; layer.parentElement && layer.parentElement !== document.body; layer = layer.parentElement)
    places.push({ parent: layer.parentElement, before: layer.previousElementSibling });
  trail = trail.filter((stop) => stop.layer !== layer && stop.layer.isConnected);
  trail.push({ element, places, layer, marked: findMarked() });
}

/** The element itself if it is still there, or else what stands in its place. */
function findSuccessor({ element, places, marked }: Stop): HTMLElement | undefined {
  if (isUsable(element)) return element;
  const place = places.find(({ parent }) => isUsable(parent));
  if (!place) return undefined;
  const fresh = findMarked();
  const children = [...place.parent.children] as HTMLElement[];
  const at = children.indexOf(place.before as HTMLElement) + 1;
  const next =
    (fresh !== marked && fresh) ||
    [...children.slice(at), ...children.slice(0, at).reverse()].find(isUsable) ||
    place.parent;
  // A second Enter would press a button that nobody chose, and a text box would raise a phone's keyboard.
  if (next.matches("button, input, textarea")) return place.parent;
  const heading = next.querySelector<HTMLElement>("h1, h2, h3");
  return heading && next.textContent?.startsWith(heading.textContent ?? "") ? heading : next;
}

function isLost(): boolean {
  const element = trail[trail.length - 1]?.element;
  if (!element || (element.isConnected && !element.matches(":disabled"))) return false;
  return document.activeElement === document.body || document.activeElement === element;
}

function restoreFocus(): void {
  if (!isLost()) return;
  const target = trail.map(findSuccessor).filter(Boolean).pop() ?? document.querySelector("main");
  if (target && target.tabIndex < 0) target.tabIndex = -1;
  target?.focus({ preventScroll: true });
}

let watcher: MutationObserver | undefined;

/**
 * From now on, when the focused control is removed or disabled, the focus goes to what opened its dialog, to an
 * element with `data-takes-focus` that has just appeared, or to what stands in its place. It never stops, since the
 * caller is often what goes.
 */
export function keepFocus(): void {
  if (watcher) return;
  noteFocus();
  document.addEventListener("focusin", noteFocus);
  // The delay lets a component that moves the focus itself go first.
  watcher = new MutationObserver(() => isLost() && setTimeout(restoreFocus));
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
