import { useLayoutEffect } from "react";

/** While the component is shown, the site's footer is hidden, and on a phone its header too. */
export function useFocusedPage(): void {
  useLayoutEffect(() => {
    document.body.dataset.focused = "";
    return () => void delete document.body.dataset.focused;
  }, []);
}
