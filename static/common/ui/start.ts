// How every page starts.

import { render, type ComponentChildren } from "preact";
import { root } from "../page";
import { loadText, type CatalogueName } from "../text/i18n";
import { hearEveryFinger } from "./fingers";

export async function startPage(page: ComponentChildren, catalogues: CatalogueName[]) {
  hearEveryFinger();
  await loadText(catalogues);
  render(page, root);
}
