// Whether this screen has said that it is the TV, so that the bare address leads to the table.

import { recall, remember } from "./storage";

export const isTheTv = () => recall("isTheTv") === "true";

export const setIsTheTv = (is: boolean) => remember("isTheTv", String(is));
