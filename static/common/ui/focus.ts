// Walking the focus through a page's controls, for a remote's arrows and for Tab in a dialog.

const CONTROLS = "a[href], button, input, select, summary, [tabindex]";

/**
 * Move the focus one control on or back, round and round.
 * @param step 1 or -1.
 * @param first A selector for where to begin, if the focus is on none of the controls.
 */
export function cycleFocus(scope: ParentNode, step: number, first?: string) {
  const stops = stopsIn(scope);
  const at = stops.findIndex(isFocused);
  const start = stops.find((stop) => first && stop.matches(first)) || stops[0];
  const next = at < 0 ? start : stops[(at + step + stops.length) % stops.length];
  next?.focus();
}

/** Call this with each key press while a dialog is open. Tab then goes round and never leaves it. */
export function keepTabInside(dialog: ParentNode, event: KeyboardEvent) {
  if (event.key !== "Tab") return;
  const stops = stopsIn(dialog);
  if (event.shiftKey) stops.reverse();
  const at = stops.findIndex(isFocused);
  // Between the ends the browser does better: it knows the parts of a field such as a time.
  if (at >= 0 && at < stops.length - 1) return;
  event.preventDefault();
  if (stops.length) stops[0].focus();
}

const isFocused = (element: Element) => element === document.activeElement;

function stopsIn(scope: ParentNode) {
  const controls = Array.from(scope.querySelectorAll(CONTROLS)) as HTMLElement[];
  const takesFocus = (control: HTMLElement) =>
    control.tabIndex >= 0 && !control.matches(":disabled") && control.getClientRects().length > 0;
  return controls.filter((control) => isFocused(control) || takesFocus(control));
}
