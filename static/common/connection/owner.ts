// The owner's key. It arrives in a link, after the #, and leaves the address bar at once.

import { recall, remember } from "../ui/storage";

const IN_THE_LINK = /^#key=([\w%.~-]+)/;

function takeFromTheAddress() {
  const key = IN_THE_LINK.exec(location.hash)?.[1];
  if (!key) return null;
  remember("ownerKey", key);
  history.replaceState(history.state, "", location.pathname + location.search);
  return key;
}

export const ownerKey = takeFromTheAddress() ?? recall("ownerKey");

// A link to the page that is already open loads nothing by itself.
window.addEventListener("hashchange", () => takeFromTheAddress() && location.reload());
