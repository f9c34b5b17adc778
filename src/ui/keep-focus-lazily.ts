/** `keepFocus` for pages that have no room for its script. Call it when a control that may go takes the focus. */
export function keepFocusLazily(): void {
  import("./keep-focus").then(
    ({ keepFocus }) => keepFocus(),
    () => {},
  );
}
