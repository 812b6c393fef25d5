import { unwrapOrRefuse, withStoreErrors } from "./errors.ts";
import { validItems } from "./formats/saved.ts";

/** @deprecated Use {@link unwrapOrRefuse}. */
export const granted = unwrapOrRefuse;
/** @deprecated Use {@link withStoreErrors}. */
export const stored = withStoreErrors;
/** @deprecated Use {@link validItems}. */
export const wholeItems = validItems;
