// The host's sheets for setting up the next game, each fetched when it is first opened.

import { lazy } from "../../common/ui/lazy";

const NEEDS = { styles: ["phone/setup/setup.css"], text: ["setup"] };

export const GamesSheet = lazy(() => import("./rules").then((module) => module.GamesSheet), NEEDS);

export const PaceSheet = lazy(() => import("./rules").then((module) => module.PaceSheet), NEEDS);

export const PlanSheet = lazy(
  () => import("./length").then((module) => module.PlanSheet),
  NEEDS,
);

export const AddSheet = lazy(() => import("./add").then((module) => module.AddSheet), {
  styles: NEEDS.styles,
  text: ["setup", "cast"],
});
