// Deleting the history, or forgetting one member. Either takes a second, deliberate tap.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fetchOnce } from "../common/connection/requests";
import type { Ack } from "../common/generated/types";
import { t } from "../common/text/i18n";
import { about } from "../common/text/names";
import { refusalText } from "../common/text/words";

type Asker = { onDeleted: () => void };
type Props = Asker & {
  path: string;
  ask: ComponentChildren;
  sure: ComponentChildren;
  yes: string;
  no: string;
};

/** The question scrolls into view, which can bring "yes" under the second half of a double tap. */
const SECOND_THOUGHTS_MS = 800;
const SCRUBBING_MS = 20000;

export const DeleteHistory = ({ total, ...asker }: Asker & { total: number }) => (
  <Delete
    {...asker}
    path="history"
    ask={t("history.delete")}
    sure={t("history.delete.sure", { count: total })}
    yes={t("history.delete.yes")}
    no={t("history.delete.no")}
  />
);

export const ForgetMember = ({
  member: { id, name },
  ...asker
}: Asker & { member: { id: string | null; name: string } }) => (
  <Delete
    {...asker}
    path={`members/${id}`}
    ask={about("member.forget", name)}
    sure={t("member.forget.sure")}
    yes={t("member.forget.yes")}
    no={t("member.forget.no")}
  />
);

function Delete(props: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <div class="delete">
      <button class="button" aria-expanded={asking} onClick={() => setAsking(!asking)}>
        <span>{asking ? props.no : props.ask}</span>
      </button>
      {asking && (
        <Question
          sure={[props.sure, " ", t("history.delete.backups")]}
          yes={props.yes}
          act={() => remove(props.path)}
          onDone={props.onDeleted}
        />
      )}
    </div>
  );
}

/** Asks before something that cannot be undone. */
export function Question({
  sure,
  yes,
  act,
  onDone,
}: {
  sure: ComponentChildren;
  yes: string;
  act: () => Promise<Ack>;
  onDone: () => void;
}) {
  const [armed, setArmed] = useState(false);
  const [problem, setProblem] = useState("");
  const box = useRef<HTMLDivElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    box.current!.focus();
    const timer = setTimeout(() => setArmed(true), SECOND_THOUGHTS_MS);
    return () => clearTimeout(timer);
  }, []);

  async function confirm() {
    const answer = await act();
    if (answer.ok) onDone();
    else setProblem(refusalText(answer));
  }

  return (
    <div class="delete-question" role="group" aria-labelledby={id} tabindex={-1} ref={box}>
      <p id={id}>{sure}</p>
      <button class="button is-danger" aria-disabled={!armed} onClick={() => armed && confirm()}>
        {yes}
      </button>
      <p role="alert">{problem}</p>
    </div>
  );
}

const remove = (path: string): Promise<Ack> =>
  fetchOnce(path, { method: "DELETE" }, SCRUBBING_MS)
    .then((response) => response.json() as Promise<Ack>)
    .catch(() => ({ ok: false, error: "no_answer" }));
