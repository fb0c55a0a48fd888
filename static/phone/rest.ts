// All that a first hand does not need. It is one file, which background.ts fetches after the door.

export { Over } from "./ending/over";
export { AnotherTable } from "./join/other-tables";
export { MixedNext } from "./match/next-game";
export { Points } from "./match/points";
export { InviteSheet } from "./menu/invite";
export { Menu } from "./menu/menu";
export { personSheet } from "./menu/person";
export { YourselfSheet } from "./menu/yourself";
export { Demonstration } from "./no-tv/demonstration";
export { LidWarning } from "./no-tv/lid";
export { LiveReveal } from "./no-tv/reveals";
export { Cheers, Remark, TableSound } from "./no-tv/room";
export { Spotlight, Tell } from "./no-tv/spotlight";
export { TurnsSheet } from "./no-tv/turns";
export { AddSheet } from "./setup/add";
export { PlanSheet } from "./setup/length";
export { GamesSheet } from "./setup/rules";
export { SharedPhone } from "./sharing/shared-phone";
export { SharersSheet } from "./sharing/sharers";
export { SHOWDOWN_SCREENS } from "./showdown/showdown";
