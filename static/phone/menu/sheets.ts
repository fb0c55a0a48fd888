// The sheets that are fetched when first opened, to keep them off the way to a first hand.

import { lazy } from "../../common/ui/lazy";

const PEOPLE = { styles: ["phone/menu/people.css"], text: ["setup"] };

export const InviteSheet = lazy(() => import("./invite").then((module) => module.InviteSheet));

export const SoundSheet = lazy(() => import("./sound").then((module) => module.SoundSheet), {
  text: ["setup"],
});

export const PeopleSheet = lazy(
  () => import("./people").then((module) => module.PeopleSheet),
  PEOPLE,
);

export const PersonSheet = lazy(
  () => import("./person").then((module) => module.PersonSheet),
  PEOPLE,
);

export const YourselfSheet = lazy(
  () => import("./yourself").then((module) => module.YourselfSheet),
  PEOPLE,
);
