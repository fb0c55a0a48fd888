// Getting a seat back on a device that does not hold it: asking, waiting, and answering.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Character } from "../../common/art/character";
import type { View } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { Fit } from "../../common/ui/fit";
import { useSettled } from "../../common/ui/taps";
import { Icon, Section } from "../parts/controls";
import type { Person, Phone } from "../types";

type SeatAsked = View["requests"][number];

/** For a device without a seat. Approval gives it one, and so takes this off the screen. */
export function Recovery({ phone }: { phone: Phone }) {
  const { view } = phone;
  const request = view.requests.find(({ id }) => id === view.asking);
  // A locked door has no name field, by which a watcher would otherwise find their place.
  const watchers = view.locked && !view.you ? view.watchers : [];
  const away = [...view.seats, ...watchers.map((each) => ({ ...each, character: null }))].filter(
    ({ online, standing }) => !online && standing !== "removed",
  );
  const [declined, setDeclined] = useState(false);
  const awaited = useRef(false);

  useLayoutEffect(() => {
    setDeclined(awaited.current && !request);
    awaited.current = Boolean(request);
  }, [view.asking]);

  const cancel = () => {
    awaited.current = false;
    phone.send({ do: "decline", request: view.asking! });
  };

  if (request) return <Waiting phone={phone} request={request} onCancel={cancel} />;
  return (
    <>
      {declined && (
        <p class="notice alarm" role="alert">
          {t("ask.declined")}
        </p>
      )}
      {away.length > 0 && (
        <Section title={t("ask.title")}>
          {away.map(({ id, name, character }) => (
            <button
              key={id}
              class="button with-face"
              onClick={() => phone.send({ do: "ask_seat", player: id })}
            >
              {character && <Character character={character} mood="asleep" />}
              <span class="grows">{named(["ask.me", { name }])}</span>
            </button>
          ))}
        </Section>
      )}
    </>
  );
}

function Waiting({
  phone: { view },
  request,
  onCancel,
}: {
  phone: Phone;
  request: SeatAsked;
  onCancel: () => void;
}) {
  const ref = useRef<HTMLDivElement>(null);
  // Focus also scrolls the number into sight, and has it read out.
  useLayoutEffect(() => ref.current!.focus(), []);
  return (
    <div class="waiting" tabindex={-1} ref={ref}>
      <Section title={named(["ask.waiting", { name: request.name }])}>
        <p class="request-number shout">{request.id}</p>
        <p>{named([whoAnswers(view, request), { name: view.host }])}</p>
        <button class="button" onClick={onCancel}>
          {t("cancel")}
        </button>
      </Section>
    </div>
  );
}

function whoAnswers({ host, you }: View, { name, unattended }: SeatAsked) {
  if (unattended) return "ask.by_tv";
  const hostIsImpartial = host !== null && host !== name && !you?.host;
  return hostIsImpartial ? "ask.by_host" : "ask.by_player";
}

/** One tap answers it. It can appear under a finger, so at first it does not listen. */
export function SeatRequest({
  phone,
  request: { id, name },
}: {
  phone: Person;
  request: SeatAsked;
}) {
  const settled = useSettled();
  const reply = (answer: "approve" | "decline") => ({
    "aria-disabled": !settled,
    onClick: () => settled && phone.send({ do: answer, request: id }),
  });
  return (
    <div class="notice asks request">
      <Fit>{named(["request", { name, number: id }])}</Fit>
      <button class="button decline" aria-label={t("request.decline")} {...reply("decline")}>
        <Icon name="close" />
      </button>
      <button class="button gold" {...reply("approve")}>
        <Fit as="span">{t("request.approve")}</Fit>
      </button>
    </div>
  );
}
