import { useEffect, useRef, useState, type ComponentType } from "react";
import { useLocation } from "react-router";
import { useMessages } from "~/platform/i18n/language";
import { uiMessages } from "./messages";
import { ErrorState } from "./states";

/**
 * A part low on a page, whose code is fetched when the reader scrolls near it or the address's fragment starts
 * with `anchor`. It holds `height` pixels until then. If the fetch fails, the rest of the page stays.
 */
export function lazyWhenNear<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  anchor: string,
  height = 200,
): ComponentType<Props> {
  return function LazyWhenNear(props: Props) {
    const say = useMessages(uiMessages);
    const place = useRef<HTMLDivElement>(null);
    const [loaded, setLoaded] = useState<{ Part?: ComponentType<Props> }>();
    const linked = useLocation().hash.startsWith(anchor);

    useEffect(() => {
      if (!place.current) return;
      const open = (): void =>
        void load().then(
          (Part) => setLoaded({ Part }),
          () => setLoaded({}),
        );
      if (linked) return open();
      const observer = new IntersectionObserver(
        (entries) => entries.some((entry) => entry.isIntersecting) && open(),
        { rootMargin: "100px" },
      );
      observer.observe(place.current);
      return () => observer.disconnect();
    }, [linked]);

    if (!loaded) return <div ref={place} style={{ height }} />;
    // A browser remembers a script that failed until the page is loaded again.
    return loaded.Part ? (
      <loaded.Part {...props} />
    ) : (
      <ErrorState title={say.loadFailed} retry={() => location.reload()} />
    );
  };
}
