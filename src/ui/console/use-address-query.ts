import { useSearchParams } from "react-router";
import { toQuery } from "~/platform/to-query";

export interface AddressQuery {
  values: Record<string, string | undefined>;
  /** An empty value removes its key. Changing anything but the page, or what is open, goes back to page one. */
  change: (changes: Record<string, string | number | undefined>) => void;
}

/** A console list's filters, page and open row, which live in the address. */
export function useAddressQuery(): AddressQuery {
  const [parameters, setParameters] = useSearchParams();
  const values = Object.fromEntries(parameters);
  return {
    values,
    change(changes) {
      const firstPage = "open" in changes ? {} : { page: undefined };
      setParameters(toQuery({ ...values, ...firstPage, ...changes }), { preventScrollReset: true });
    },
  };
}
