/** A class attribute from the names that apply. */
export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");
