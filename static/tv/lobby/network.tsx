// How guests reach the server, kept up to date, and the panel in which the owner changes it.

import { useEffect, useState } from "preact/hooks";
import { getJson, postJson } from "../../common/connection/requests";
import type { Network, Refusal } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import { refusalText } from "../../common/text/words";
import { Panel, Switch } from "../controls/panel";
import type { ChangeNetwork, Show } from "../types";

const POLL_MS = 3000;

export function useNetwork(): [Network | null, ChangeNetwork] {
  const [network, setNetwork] = useState<Network | null>(null);
  // An unchanged answer redraws nothing.
  const take = (now: Network) =>
    setNetwork((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
  useEffect(() => {
    // The socket reports a server that has gone.
    const poll = () => getJson<Network>("network", POLL_MS).then(take, () => {});
    const timer = setInterval(poll, POLL_MS);
    poll();
    return () => clearInterval(timer);
  }, []);

  const change: ChangeNetwork = async (wish) => {
    const changed = await postJson<Network>("network", wish);
    if ("error" in changed) return changed;
    take(changed);
    return null;
  };
  return [network, change];
}

export const NetworkButton = ({ show: { network, open } }: { show: Show }) =>
  network &&
  network.local && (
    <button class="tv-button" onClick={() => open(NetworkPanel)}>
      {t("tv.network")}
    </button>
  );

export function NetworkPanel({
  show: { network, changeNetwork },
  onClose,
}: {
  show: Show;
  onClose: () => void;
}) {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  if (!network) return null;
  const current = new URL(network.origin).hostname;
  /** Resolves to whether it was granted. */
  const change = async (wish: object) => {
    const refused = await changeNetwork(wish);
    setRefusal(refused);
    return !refused;
  };

  return (
    <Panel title={t("tv.network")} onClose={onClose}>
      <h3>{t("tv.network.address")}</h3>
      <div class="tv-choices tv-addresses">
        {network.choices.map(({ address, adapter }) => (
          <button
            class="tv-button"
            aria-pressed={address === current}
            onClick={() => change({ address })}
          >
            {address} · {adapter}
          </button>
        ))}
      </div>
      {network.bookmark && <p>{t("tv.network.bookmark", { address: network.bookmark })}</p>}
      <h3>{t("tv.network.wifi")}</h3>
      <WifiForm
        key={network.wifi}
        network={network}
        show={async (wifi: object) => (await change({ wifi })) && onClose()}
        remove={() => change({ wifi: null })}
      />
      <p class="tv-refusal tv-beside-close" role="alert">
        {refusal && whyRefused(refusal)}
      </p>
    </Panel>
  );
}

function whyRefused(refusal: Refusal) {
  const field = refusal.details?.field;
  const isOfTheWifi = field === "name" || field === "password";
  return isOfTheWifi ? t(`tv.network.bad_${field}`) : refusalText(refusal);
}

/** The server keeps its password unless it is sent one, so a new name has to come with its own. */
function WifiForm({
  network,
  show,
  remove,
}: {
  network: Network;
  show: (wifi: object) => void;
  remove: () => void;
}) {
  const [name, setName] = useState(network.wifi || "");
  const [isOpen, setOpen] = useState(network.wifi !== null && !network.wifi_locked);
  const [hidden, setHidden] = useState(network.wifi_hidden);
  const [wantsWpa3, setWpa3] = useState(network.wifi_wpa3);
  const wpa3 = wantsWpa3 && !isOpen;
  const toggleWpa3 = () => {
    setWpa3(!wpa3);
    setOpen(false);
  };
  const keepsPassword = network.wifi_locked && name === network.wifi && !isOpen;

  const submit = (event: Event) => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    show({ name, hidden, wpa3, password: isOpen ? "" : form.get("wifi-password") || undefined });
  };

  return (
    <form class="tv-wifi-form" onSubmit={submit}>
      <label>
        {t("tv.network.name")}
        <input
          name="wifi-name"
          required
          maxlength={32}
          pattern=".*\S.*"
          autocomplete="off"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <label>
        {t("tv.network.password")}
        <input
          name="wifi-password"
          type="password"
          maxlength={64}
          autocomplete="off"
          disabled={isOpen}
          required={!keepsPassword}
          placeholder={keepsPassword ? t("tv.network.kept") : ""}
        />
      </label>
      <div class="tv-wifi-kinds">
        <Switch label={t("tv.network.open")} on={isOpen} onClick={() => setOpen(!isOpen)} />
        <Switch label={t("tv.network.hidden")} on={hidden} onClick={() => setHidden(!hidden)} />
        <Switch label={t("tv.network.wpa3")} on={wpa3} onClick={toggleWpa3} />
      </div>
      <button class="tv-button">{t("tv.network.show")}</button>
      {network.wifi !== null && (
        <button class="tv-button" type="button" onClick={remove}>
          {t("tv.network.hide")}
        </button>
      )}
    </form>
  );
}
