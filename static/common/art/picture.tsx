// The frame round every piece of art, which keeps its colours under a browser's own dark mode.
//
// Such a mode, as in Samsung Internet, ignores the page's `color-scheme`. It darkens pale backgrounds,
// so art has none. It also takes a small SVG for an icon and lightens its ink, which leaves a card
// blank. So there, and only there, art is drawn large and scaled down.

const MAGNIFIED = 50;

let darkened: boolean | undefined;

/** An SVG that a screen reader passes over. Other props become its attributes. */
export function Picture({ children, ...attributes }: { viewBox?: string; children?: unknown }) {
  if (darkened === undefined) darkened = noteDarkening();
  const content = darkened ? magnified(children, attributes.viewBox) : children;
  return (
    <svg {...attributes} aria-hidden="true">
      {content}
    </svg>
  );
}

function magnified(children: unknown, viewBox?: string): unknown {
  const corner = viewBox ? viewBox.split(" ", 2) : [0, 0];
  const size = `${MAGNIFIED * 100}%`;
  const style = { display: "block", width: "100%", height: "100%", margin: 0, overflow: "visible" };
  return (
    <foreignObject
      width={size}
      height={size}
      overflow="visible"
      transform={`translate(${corner.join(" ")}) scale(${1 / MAGNIFIED})`}
    >
      <svg viewBox={viewBox} style={style}>
        {children}
      </svg>
    </foreignObject>
  );
}

/** The one sign of it is that a light scheme's own paper is no longer white. */
function noteDarkening() {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.cssText = "color-scheme: light; color: white; color: Canvas";
  const found = getComputedStyle(probe).color !== "rgb(255, 255, 255)";
  probe.remove();
  const isForced = found && !matchMedia("(forced-colors: active)").matches;
  document.documentElement.classList.toggle("darkened", isForced);
  return isForced;
}
