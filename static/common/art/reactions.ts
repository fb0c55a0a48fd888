// The reactions that a phone can send to the TV. Each emoji is old enough for a TV's font.

export const REACTIONS: Record<string, string> = {
  laugh: "😂",
  gasp: "😱",
  suspicious: "🤔",
  clap: "👏",
  angel: "😇",
  cry: "😭",
};
