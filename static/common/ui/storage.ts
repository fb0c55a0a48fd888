// What this device remembers. Some QR scanners' browsers forbid storage, so it may be nothing.

export function recall(name: string) {
  try {
    return localStorage.getItem(`cheat-party.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string) {
  try {
    localStorage.setItem(`cheat-party.${name}`, value);
  } catch {
    // The setting still holds until the page closes.
  }
}
