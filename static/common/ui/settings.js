// What this device remembers. Some QR scanners' browsers forbid storage, so it may be nothing.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`cheat-party.${name}`);
  } catch (_forbidden) {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`cheat-party.${name}`, value);
  } catch (_forbidden) {
    // The setting still holds until the page closes.
  }
}
