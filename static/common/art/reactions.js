// The reactions that a phone can send to the TV. Each emoji is old enough for a TV's font.

/** @type {Record<string, string>} */
export const REACTIONS = {
  laugh: "😂",
  gasp: "😱",
  suspicious: "🤔",
  clap: "👏",
  angel: "😇",
  cry: "😭",
};
