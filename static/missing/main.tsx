// The page for an address that leads nowhere: a closed table, an unknown game, or a slip of the thumb.

import "../common/ui/base.css";
import "../common/art/art.css";
import { CardFace } from "../common/art/card";
import { Character } from "../common/art/character";
import { pathOf } from "../common/page";
import { t } from "../common/text/i18n";
import { JOKER } from "../common/text/words";
import { startPage } from "../common/ui/start";
import "./missing.css";

const [section, code, screen] = pathOf(location.href).split("/");
const KINDS = new Map<string, "table" | "game">([
  ["t", "table"],
  ["games", "game"],
]);
const kind = KINDS.get(section) || "page";
/** A TV that asked for the wrong table still wants a TV's page. */
const isTv = kind === "table" && screen === "tv";

function Missing() {
  return (
    <main class="missing">
      <Character character="raccoon" mood="caught" />
      <div class="missing-hand">
        {["4S", JOKER, "4H"].map((card) => (
          <div>
            <CardFace card={card} />
          </div>
        ))}
      </div>
      <h1 class="shout">{t(`missing.${kind}.title`)}</h1>
      <p>{t(`missing.${kind}.why`)}</p>
      {kind === "table" && <CodeForm />}
      {kind === "game" && (
        <a class="missing-way first" href="history">
          {t("missing.history")}
        </a>
      )}
      <a class={kind === "page" ? "missing-way first" : "missing-way"} href={isTv ? "tv" : "."}>
        {t("missing.main")}
      </a>
    </main>
  );
}

function CodeForm() {
  const go = (event: SubmitEvent) => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    location.assign(`t/${String(fields.get("code")).toUpperCase()}${isTv ? "/tv" : ""}`);
  };
  return (
    <form class="missing-code" onSubmit={go}>
      <label for="code">{t("missing.code")}</label>
      <input
        id="code"
        name="code"
        class="shout"
        defaultValue={/^[a-z]+$/i.test(code || "") ? code : ""}
        required
        pattern="[A-Za-z]{4}"
        title={t("missing.codeHint")}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <button class="missing-way first">{t("missing.go")}</button>
    </form>
  );
}

startPage(<Missing />, ["archive"]).then(() => {
  document.title = `${t(`missing.${kind}.title`)} · ${document.title}`;
});
